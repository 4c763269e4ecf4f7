// A partly played move. It answers the one question that input, move lists, the stepper and the notation
// readers all ask: which hops come next, and may the move stop here?
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "rules/board/hop_list.hpp"
#include "rules/play/position.hpp"

namespace hopscope {

class Chain {
 public:
  // Picks up a piece, unless it is not the mover's, a jump is forced elsewhere, or the game is over.
  static Result<Chain, Refusal> lift(const Position& position, Square from);
  // A legal move, wound back to its first `hops` hops.
  static Chain along(const Position& position, const Move& move, int hops);
  // Picks up a piece that is known to be the mover's.
  Chain(const Position& position, Square from);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Move& so_far() const { return so_far_; }
  [[nodiscard]] Piece piece() const { return *position_.at(so_far_.from); }
  [[nodiscard]] Square from() const { return so_far_.from; }
  [[nodiscard]] Square at() const { return so_far_.to; }
  [[nodiscard]] bool has_hopped() const { return !so_far_.hops.empty(); }
  // The board as it stands mid-chain, before any kinging or promotion.
  [[nodiscard]] Placement placement() const;

  // The legal steps: none after a hop, or while a jump is forced.
  [[nodiscard]] Bitboard steps() const;
  // The steps that only a forced jump forbids.
  [[nodiscard]] Bitboard forbidden_steps() const;
  [[nodiscard]] HopList next_hops() const;
  [[nodiscard]] std::vector<BlockedHop> blocked_hops() const;
  [[nodiscard]] bool may_stop() const;
  // Why the chain would end here; for a chain that has hopped.
  [[nodiscard]] ChainEnd end() const;
  // Whether finishing on this square needs a choice of promotion.
  [[nodiscard]] bool promotes_on(Square square) const;

  [[nodiscard]] std::optional<Refusal> check(Hop hop) const;
  // The likeliest reason why pointing at this square neither steps nor hops.
  [[nodiscard]] Refusal why_not(Square square) const;

  void push(Hop legal_hop);
  void pop();

  [[nodiscard]] Result<Move, Refusal> step(Square to, std::optional<Kind> promotion = {}) const;
  // The move that stops here; for a chain that has hopped.
  [[nodiscard]] Result<Move, Refusal> finish(std::optional<Kind> promotion = {}) const;

  // Visits the legal moves that begin this way, steps first and then depth first, until `visit` returns
  // false. Returns whether it saw them all.
  bool for_each_move(const std::function<bool(const Move&)>& visit);

 private:
  [[nodiscard]] Refusal refusal(Reason reason, Square square, Bitboard squares = 0) const;
  [[nodiscard]] std::optional<Refusal> refuse_after_the_end(Square square) const;
  [[nodiscard]] Result<Move, Refusal> with_promotion(Move move, std::optional<Kind> promotion) const;
  bool for_each_choice(const Move& move, const std::function<bool(const Move&)>& visit) const;

  Position position_;
  Move so_far_;
};

}  // namespace hopscope
