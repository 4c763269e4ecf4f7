#include "app/proofs/ending_map.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace hopscope::app {
namespace {

// Where the piece on `square` is now, if that is plain.
std::optional<Square> followed_piece(const Position& before, const Position& now, Square square) {
  const Piece piece = before.at(square).value();
  if (now.at(square) == piece) return square;
  const Bitboard arrivals = now.pieces(piece.side) & ~before.pieces(piece.side);
  return count(arrivals) == 1 ? std::optional(lowest(arrivals)) : std::nullopt;
}

Mark result_mark(Square square, const ai::endings::Proof& proof) {
  using enum ai::endings::Value;
  if (proof.in_this_game() == Draw) return {Mark::Kind::Result, square, 0, proof.cut_short_by ? "=*" : "="};
  const bool wins = proof.value == Win;
  return {Mark::Kind::Result, square, wins ? 1.0F : -1.0F,
          fmt::format("{}{}", wins ? 'W' : 'L', (proof.plies + 1) / 2)};
}

}  // namespace

void EndingMap::close() {
  is_open_ = false;
  history_.reset();
  piece_.reset();
  swaps_turn_ = false;
  results_.clear();
  job_ = {};
}

void EndingMap::follow(const History& history, const ai::endings::Lookup& lookup) {
  if (history_ != history) {
    if (piece_) piece_ = followed_piece(history_.value().position(), history.position(), *piece_);
    history_ = history;
    lookup_ = lookup;
    swaps_turn_ = false;
    start();
  }
  if (auto results = job_.take()) results_ = std::move(*results);
}

void EndingMap::pick(Square square) {
  if (!history_ || !history_->position().at(square)) return;
  piece_ = square;
  start();
}

void EndingMap::swap_turn() {
  swaps_turn_ = !swaps_turn_;
  start();
}

Side EndingMap::to_move() const {
  const Side side = history_.value().position().side_to_move();
  return swaps_turn_ ? opponent(side) : side;
}

void EndingMap::start() {
  results_.clear();
  job_ = {};
  if (!piece_) return;
  job_ = {workers_,
          [lookup = lookup_, history = history_.value(), piece = *piece_, side = to_move()](auto& control) {
            return map_of_piece(lookup.stopped_by(control.stop_token()), history, piece, side);
          }};
}

std::string EndingMap::legend(const Wording& words) const {
  if (!piece_) return "Pick a piece, to see the result with it on each square.";
  const Piece piece = history_.value().position().at(*piece_).value();
  const bool has_cut =
      std::ranges::any_of(results_, [](const auto& each) { return each.second.cut_short_by.has_value(); });
  return fmt::format(
      "{} to move. With this {} there, {} wins (W) or loses (L) in so many moves, or draws (={}).",
      words.side(to_move()), Wording::kind(piece.kind), words.side(piece.side),
      has_cut ? "; * by a draw rule" : "");
}

void EndingMap::decorate(Scene& scene) const {
  if (!piece_) return;
  // Arrows and tints would hide the results.
  scene.arcs.clear();
  scene.marks.clear();
  for (const auto& [square, proof] : results_) scene.marks.push_back(result_mark(square, proof));
  scene.mark(Mark::Kind::Forced, bit(*piece_));
}

}  // namespace hopscope::app
