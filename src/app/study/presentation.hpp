// Showing the game in Study to a room. Two keys walk through all of it: the pages of a comment, the hops of a
// move, the variations of a fork, and the games of the file. What comes next is kept back until it is asked
// for.
#pragma once

#include <set>

#include "ai/coach/judgement.hpp"
#include "app/board/move_entry.hpp"
#include "app/services/ending_tables.hpp"
#include "app/study/study.hpp"

namespace hopscope::app {

inline constexpr Switch presents_by_hop{"present.by_hop"};

class Presentation final : public Feature {
 public:
  // Plays the hop that leads to that place in the cursor's line.
  using PlayHop = std::function<void(int ply, int hop)>;

  Presentation(BoardState& board, MoveEntry& entry, const Preferences& preferences, Workers& workers,
               EndingTables& tables, Study& study, PlayHop play_hop);

  [[nodiscard]] bool is_on() const { return is_on_; }
  void turn(bool on);
  // In another mode, or while a position is set up, the board is shown and there is nothing to walk through.
  [[nodiscard]] bool shows_a_game() const;
  [[nodiscard]] bool is_blank() const { return is_blank_; }
  void set_blank(bool blank) { is_blank_ = blank; }

  void forward();
  void back();
  // Escape. Returns whether there was something to back out of.
  bool back_out();

  // Whether the board shows a line from a panel, and not the game.
  [[nodiscard]] bool is_elsewhere() const;
  [[nodiscard]] bool is_mid_move() const;
  // The words that go with the position, as paragraphs. A program's notes, which hold scores, are left out.
  [[nodiscard]] std::string comment() const;
  [[nodiscard]] int page() const { return page_; }
  // Only the window knows how many pages the comment fills.
  void set_pages(int pages);

  // The moves that the game has from here.
  [[nodiscard]] std::span<const NodeId> ways_on() const;
  // While a fork offers its ways, the place of the one that `forward` takes.
  [[nodiscard]] std::optional<std::size_t> choice() const { return choice_; }
  void move_choice(int steps);
  void take_way(std::size_t place);
  [[nodiscard]] bool has_shown(NodeId node) const { return shown_.contains(node); }
  // The nearest fork behind the position at which a way has not been shown yet.
  [[nodiscard]] std::optional<NodeId> open_fork() const;
  [[nodiscard]] std::optional<std::size_t> neighbouring_game(int rows) const;

  // It is hidden again at the next position.
  [[nodiscard]] bool shows_next_move() const { return shows_next_move_; }
  void show_next_move(bool shown) { shows_next_move_ = shown; }
  [[nodiscard]] bool shows_score() const { return shows_score_; }
  void show_score(bool shown) { shows_score_ = shown; }
  // "Black +1.20". It is empty until the engine has one.
  [[nodiscard]] std::string score() const;

  void update() override;
  // It takes away what others have drawn, so it comes after them.
  void decorate(Scene& scene) const override;

 private:
  [[nodiscard]] const Record& record() const { return study_.record(); }
  [[nodiscard]] NodeId node() const { return study_.document().node(); }
  void follow_study();
  void offer_ways();
  void leave_the_line();
  void keep_score();

  BoardState& board_;
  MoveEntry& entry_;
  const Preferences& preferences_;
  Workers& workers_;
  EndingTables& tables_;
  Study& study_;
  PlayHop play_hop_;
  bool is_on_ = false;
  bool is_blank_ = false;
  bool shows_next_move_ = false;
  bool shows_score_ = false;

  // The place that the members below are about.
  std::shared_ptr<const Collection> file_;
  std::size_t game_ = 0;
  std::optional<History> line_;
  int page_ = 0;
  int pages_ = 1;
  std::optional<std::size_t> choice_;
  std::set<NodeId> shown_;

  std::optional<std::uint64_t> scored_with_;  // the revision of the tables
  Job<std::optional<ai::Advice>> scoring_;
  std::optional<ai::Advice> advice_;
};

}  // namespace hopscope::app
