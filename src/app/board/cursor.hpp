// What the board and the panels show: a root, a selection and a preview. Changing a later part never changes
// an earlier one.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "rules/history.hpp"

namespace hopscope::app {

// A place in a line of play: one of its moves, and how much of that move has been played.
struct LineLocation {
  History line;
  int ply = 0;        // the move on show is the one that leads to `line.position(ply)`; at 0 there is none
  int hop = 0;        // from 0 to that move's length
  int first_ply = 0;  // stepping back goes no further than the move that starts at this ply
  std::string label;  // where the line comes from, such as "Refutation"

  // The move of a line that leads to the position at `ply`, played in full.
  static LineLocation at_ply(History line, int ply, std::string label = {});
  // Likewise its last move.
  static LineLocation at_end(History line, std::string label = {});
  // A move that could follow a line, with none of its hops played yet.
  static LineLocation on_move(const History& before, Move move, std::string label = {});
  // Some moves that could follow a line, with the first `played` of them played.
  static LineLocation in_sequel(const History& before, std::span<const Move> moves, int played,
                                std::string label);

  [[nodiscard]] bool has_move() const { return ply > 0; }
  [[nodiscard]] const Move& move() const { return line.move(ply - 1); }
  [[nodiscard]] const Position& before() const { return line.position(ply - 1); }
  [[nodiscard]] const Position& after() const { return line.position(ply); }
  [[nodiscard]] bool is_played_in_full() const { return !has_move() || hop == move().length(); }

  friend bool operator==(const LineLocation&, const LineLocation&) = default;
};

// Whether `later` is `earlier` and one move more.
bool is_one_move_on(const History& earlier, const History& later);

class Cursor {
 public:
  explicit Cursor(const History& root);

  // The game position.
  [[nodiscard]] const History& root() const { return root_.line; }
  // The position that lists and counters describe: the one being visited, or else the root.
  [[nodiscard]] const History& described() const { return visited_ ? *visited_ : root(); }
  [[nodiscard]] const std::optional<LineLocation>& selection() const { return selection_; }
  [[nodiscard]] const std::optional<LineLocation>& preview() const { return preview_; }
  // The selection, or else the last move of the root.
  [[nodiscard]] const LineLocation& selected() const { return selection_ ? *selection_ : root_; }
  // The most specific of the three, which is what the board shows.
  [[nodiscard]] const LineLocation& shown() const { return preview_ ? *preview_ : selected(); }
  [[nodiscard]] bool shows_root() const { return !preview_ && !selection_; }
  // Goes up whenever `described()` changes.
  [[nodiscard]] std::uint64_t described_revision() const { return described_revision_; }

  // Drops the selection and the preview too.
  void set_root(const History& root);
  // Puts a move on the board to step through. The other panels stay as they are.
  void select(LineLocation location);
  // Puts a position on the board, such as a search node or an earlier move, and has the other panels follow.
  void visit(LineLocation location);
  // Moves within the selected line, selecting the root's last move if nothing was. A visit stays a visit.
  void step_to(int ply, int hop);
  void clear_selection();

  // A preview is asked for in every frame, and lapses when the asking stops.
  void ask_preview(LineLocation location) { asked_preview_ = std::move(location); }
  // The same, for whatever the pointer is over. After the position changes it does nothing until the pointer
  // moves, or a row that has slid under the pointer would hide the move just played.
  void point_at(LineLocation location);
  [[nodiscard]] bool awaits_pointer() const { return pointed_revision_ != described_revision_; }
  void pointer_moved() { pointed_revision_ = described_revision_; }
  // Returns whether the preview changed.
  bool begin_frame();

 private:
  void describe(std::optional<History> visited);

  LineLocation root_;
  std::optional<LineLocation> selection_;
  std::optional<LineLocation> preview_;
  std::optional<LineLocation> asked_preview_;
  std::optional<History> visited_;
  bool selection_is_visit_ = false;
  std::uint64_t described_revision_ = 1;
  std::uint64_t pointed_revision_ = 1;
};

}  // namespace hopscope::app
