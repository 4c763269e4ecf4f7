// What Study has open: some games, a place in one of them, the edits that can be undone, and the file behind
// it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/services/files.hpp"
#include "rules/records/edited_collection.hpp"
#include "rules/wording.hpp"

namespace hopscope::app {

// A file as it was when it was last read or written.
struct Origin {
  std::string path;
  FileStamp stamp;
  std::string encoding{utf8_encoding};
};

class Document {
 public:
  // One game, at its last move. There is nothing to save until it is edited.
  explicit Document(Record record);
  explicit Document(Games games, std::optional<Origin> origin = {});

  [[nodiscard]] const Games& games() const { return now_.games; }
  [[nodiscard]] std::size_t game() const { return now_.game; }
  [[nodiscard]] const Record& record() const { return *record_; }
  // A new pointer whenever the record is another, or has been edited.
  [[nodiscard]] const std::shared_ptr<const Record>& shared_record() const { return record_; }
  // How the game came from its file, with its fault and notes. Nothing once it has been edited.
  [[nodiscard]] const Reading* reading() const { return reading_.get(); }
  [[nodiscard]] bool has_position() const { return !reading_ || reading_->has_position; }
  // Another game's record can be looked through as far as it keeps our rules, but is never rewritten as ours.
  [[nodiscard]] bool is_editable() const {
    return !reading_ || (reading_->has_position && reading_->other_game.empty());
  }
  // What the game called its sides when it was turned to. They do not change under the hand that edits it.
  [[nodiscard]] DiscColours colours() const { return colours_; }
  [[nodiscard]] NodeId node() const { return now_.node; }
  [[nodiscard]] const History& history() const { return history_; }

  // Whether the game on show starts where this line does, and has all of its moves.
  [[nodiscard]] bool holds(const History& line) const;

  void show_game(std::size_t game);
  void go_to(NodeId node);

  // Edits in a row with the same `run`, such as the letters of one comment, are undone together.
  void change_game(Record changed, NodeId node, const std::string& run = {});
  void add_game(Record record);
  [[nodiscard]] bool is_being_typed_in() const { return !run_.empty(); }
  [[nodiscard]] bool can_undo() const { return !undone_by_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redone_by_.empty(); }
  void undo() { step(undone_by_, redone_by_); }
  void redo() { step(redone_by_, undone_by_); }

  [[nodiscard]] const std::optional<Origin>& origin() const { return origin_; }
  // The file's name without its folder, or "Untitled".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] const Games& saved_games() const { return saved_; }
  [[nodiscard]] bool is_modified() const { return now_.games != saved_; }
  void mark_saved(Games saved, Origin origin);
  // For a game that has not been edited, but is in no file either.
  void mark_unsaved() { saved_ = {}; }

 private:
  struct State {
    Games games;
    std::size_t game = 0;
    NodeId node = Record::root;
  };
  // An edit, with the place at which it was made and the one that it led to.
  struct Step {
    State from;
    State to;
  };

  void commit(State next, const std::string& run);
  void step(std::vector<Step>& source, std::vector<Step>& sink);
  void show(State state);

  State now_;
  std::shared_ptr<const Record> record_;
  std::shared_ptr<const Reading> reading_;
  History history_{Game::Checkers};
  DiscColours colours_{};
  std::vector<Step> undone_by_;
  std::vector<Step> redone_by_;
  std::string run_;
  Games saved_;
  std::optional<Origin> origin_;
};

}  // namespace hopscope::app
