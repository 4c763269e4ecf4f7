// A move and the play that follows it, with the position at each ply.
#pragma once

#include "ai/coach/forecast.hpp"

namespace hopscope::ai {

class Continuation {
 public:
  // The forecast's line as it stands.
  Continuation(const History& before, const Forecast& forecast);
  // Follows a line beyond what its search saw, by searching again every few moves.
  static Continuation followed(const History& before, const ScoredLine& found, const SearchBudget& budget);

  [[nodiscard]] int plies() const { return played_.plies() - start_; }
  [[nodiscard]] Side mover() const { return before(0).side_to_move(); }
  [[nodiscard]] const Move& move(int ply) const { return played_.move(start_ + ply); }
  [[nodiscard]] const Position& before(int ply) const { return played_.position(start_ + ply); }
  [[nodiscard]] const Position& after(int ply) const { return before(ply + 1); }
  [[nodiscard]] std::span<const Move> first(int plies) const;
  [[nodiscard]] MaterialChange material(int plies) const { return material_change(before(0), first(plies)); }
  // By the last search along the line.
  [[nodiscard]] int score_for(Side side) const { return side == mover() ? score_ : -score_; }
  [[nodiscard]] std::optional<Outcome> outcome() const { return played_.outcome(); }
  [[nodiscard]] bool incomplete() const { return incomplete_; }

  // The fewest plies, and at least so many, after which no capture is due; or else all of them.
  [[nodiscard]] int at_rest(int plies) const;

 private:
  Continuation(const History& before, int score, bool incomplete);
  void play(std::span<const Move> moves);

  History played_;
  int start_;
  int score_;
  bool incomplete_;
};

}  // namespace hopscope::ai
