// Study mode: a tree of moves to explore for both sides, annotate and save.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/board/cursor.hpp"
#include "app/board/preferences.hpp"
#include "app/interfaces/interfaces.hpp"
#include "app/study/document.hpp"
#include "app/study/filing.hpp"
#include "app/study/game_list.hpp"
#include "app/study/position_editor.hpp"

namespace hopscope::app {

// The kind of piece whose hops the position editor shows, if one has been chosen.
using WatchedKind = std::function<std::optional<Kind>()>;

class Study final : public Mode, public StudiedGame {
 public:
  Study(Cursor& cursor, Clock& clock, const Preferences& preferences, Workers& workers, Files& files,
        Storage& storage, Notices& notices, WatchedKind watched_kind);

  [[nodiscard]] ModeId id() const override { return ModeId::Study; }
  [[nodiscard]] const History& history() const override {
    if (editor_) return editor_->history();
    return trial_ ? trial_->line : document_.history();
  }
  [[nodiscard]] Side near_side() const override;
  void enter(Game game) override;
  void choose_game(Game game) override;
  [[nodiscard]] bool may_move() const override { return !editor_ && document_.is_editable(); }
  void play(const Move& legal_move) override;
  [[nodiscard]] Drawings drawings() const override;
  bool keep_drawings(const Drawings& drawings) override;
  void update() override;
  void decorate(Scene& scene) const override;
  bool click(Square square) override;
  void drag(Point point) override;
  void release(std::optional<Square> square) override;

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] Filing& filing() { return filing_; }
  [[nodiscard]] GameList& list() { return list_; }

  // Takes a game from elsewhere in the program, at its last move. Unsaved work is asked about first.
  void open(const History& history) { open(Record(history)); }
  void open(Record record);
  void open_unsaved(Record record) override;
  void replace_document(Document document);
  // An empty game at the end of the open file, which the next paste or set-up fills.
  void add_game() { add_game(Record(Position::start(record().game()))); }
  void add_game(Record game);
  // A FEN, a list of moves or whole games, of either kind. Moves that fit the position shown go on from it.
  void paste(const std::string& text);
  // The numbered moves that lead to the position shown.
  [[nodiscard]] std::string moves_text() const;

  void show_game(std::size_t game);
  void go_to(NodeId node);
  void go_back();
  void go_forward();
  // To another move in place of this one, `steps` down the list of them.
  void go_sideways(int steps);

  // While this is on, a move that the game lacks is only tried: the board shows it, and the game is as it
  // was.
  void allow_trials(bool allowed);
  [[nodiscard]] int plies_on_trial() const {
    return trial_ ? trial_->line.plies() - trial_->from.plies() : 0;
  }

  // Whether a line, such as one from the engine, starts where this game does and has moves that it lacks.
  [[nodiscard]] bool can_keep(const History& line) const;
  void keep(const History& line) override { follow(Record::root, line.moves()); }
  [[nodiscard]] const Record& record() const override { return document_.record(); }
  [[nodiscard]] bool holds(const History& line) const override { return document_.holds(line); }
  [[nodiscard]] std::optional<History> editable_line(bool main_line) const override;
  [[nodiscard]] bool is_in_variation() const {
    return record().variation_start(document_.node()).has_value();
  }
  // Swaps the innermost variation with the line that it leaves.
  void promote_variation();
  void make_main_line();
  void delete_variation();
  // Takes out the move shown and all that follows it.
  void delete_move();
  // Giving a move the mark that it has takes that mark away.
  void toggle_mark(const std::string& mark);
  void set_comment(std::vector<Comment> Annotation::* where, const std::string& text);
  void set_tag(const std::string& name, const std::string& value);
  void annotate(const std::function<void(Record&)>& add) override;
  [[nodiscard]] bool can_undo() const { return editor_ ? editor_->can_undo() : document_.can_undo(); }
  [[nodiscard]] bool can_redo() const { return editor_ ? editor_->can_redo() : document_.can_redo(); }
  void undo() { editor_ ? editor_->undo() : document_.undo(); }
  void redo() { editor_ ? editor_->redo() : document_.redo(); }

  // Nothing unless a position is being set up.
  [[nodiscard]] PositionEditor* editor() { return editor_ ? &*editor_ : nullptr; }
  void set_up_position(const Position& from) { editor_.emplace(from); }
  // Starts a new study from the set-up, if it is possible, or fills the empty game that was added for it.
  void finish_setting_up();
  // Whether there are open games that the set-up could follow, in their kind of file.
  [[nodiscard]] bool can_add_set_up() const;
  void add_set_up();
  void cancel_setting_up() { editor_.reset(); }

 private:
  struct Trial {
    History from;
    History line;
  };

  [[nodiscard]] bool game_is_blank() const;
  [[nodiscard]] bool has_room_for_a_game() const;
  void follow(NodeId from, std::span<const Move> moves);
  // `change` returns the node to show afterwards.
  void edit(const std::function<NodeId(Record&)>& change, const std::string& run = {});
  void remove(NodeId node);

  Cursor& cursor_;
  const Preferences& preferences_;
  Notices& notices_;
  WatchedKind watched_kind_;
  Document document_;
  Filing filing_;
  GameList list_;
  std::optional<PositionEditor> editor_;
  bool allows_trials_ = false;
  std::optional<Trial> trial_;
};

}  // namespace hopscope::app
