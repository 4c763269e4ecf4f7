// Stepping through the cursor's line, one hop at a time.
#pragma once

#include <optional>
#include <vector>

#include "app/board/board_state.hpp"
#include "app/services/clock.hpp"
#include "app/stepper/jump_path.hpp"

namespace hopscope::app {

class MoveEntry;

class Stepper final : public Feature {
 public:
  Stepper(BoardState& board, Clock& clock, const Preferences& preferences, MoveEntry& entry)
      : board_(board), clock_(clock), preferences_(preferences), entry_(entry) {}

  // The cursor's most specific part, unless that is a hovered move which is being stepped through.
  [[nodiscard]] const LineLocation& location() const;
  // The chain in hand, or else the move on show. There is none at the start of a game.
  [[nodiscard]] std::optional<JumpPath> path() const;

  [[nodiscard]] bool can_go_back() const;
  [[nodiscard]] bool can_go_forward() const;
  // One hop, on into the next move of the line or back into the one before.
  void back();
  void forward();
  // To that end of the move, and from there to that end of the line.
  void to_start();
  void to_end();
  // Both are kept within the line.
  void go_to(int ply, int hop);

  // Plays on to the end of the line. At the end, it plays the last move again.
  void play();
  void pause() { playing_ = false; }
  [[nodiscard]] bool is_playing() const { return playing_; }

  // Forks and blocked hops could give away the answer to a lesson or puzzle.
  [[nodiscard]] bool may_show_forks() const { return !board_.mode().hides_answers(); }
  [[nodiscard]] bool shows_blocked_hops() const;
  // Turns off by one of the path's branches. With a chain in hand, it makes that hop.
  void follow(Hop branch);
  // Turns off by another choice of promotion, in a move that has one.
  void promote_to(Kind kind);
  // Picks out one branch or blocked hop on the board, for this frame.
  void point_at(Hop hop) { pointed_at_ = hop; }
  // The place at which a branch that is on show left the line that was being stepped through.
  [[nodiscard]] const std::optional<LineLocation>& trunk() const { return trunk_; }
  void return_to_trunk();

  void update() override;
  void decorate(Scene& scene) const override;
  bool click(Square square) override;

 private:
  [[nodiscard]] bool has_chain_in_hand() const;
  [[nodiscard]] bool is_stepping() const { return placed_ && placed_ == board_.cursor().selection(); }
  [[nodiscard]] std::vector<Hop> branches_on_board(const JumpPath& path) const;
  [[nodiscard]] double glide_seconds() const;
  void place(int ply, int hop);
  void select(LineLocation location);
  void advance();
  void start_glide();
  void turn_off(Hop branch);
  void hop_in_hand(Hop hop);
  void add_forks(Scene& scene, const JumpPath& path) const;

  BoardState& board_;
  Clock& clock_;
  const Preferences& preferences_;
  MoveEntry& entry_;
  std::optional<LineLocation> placed_;  // the selection as the stepper last left it
  std::optional<LineLocation> trunk_;
  std::optional<Hop> pointed_at_;
  std::optional<double> glide_started_;  // the piece is on its way to the selected place
  bool playing_ = false;
  double next_hop_at_ = 0;
};

}  // namespace hopscope::app
