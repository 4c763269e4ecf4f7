// Names, and the sentences for moves and endings. Refusals are worded in refusal_wording.cpp.
#include "rules/wording.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/checkers/squares.hpp"
#include "rules/play/chain.hpp"

namespace hopscope {
namespace {

std::string_view crossing_phrase(Hop hop) {
  if (hop.crosses_side_edge())
    return hop.crosses_end_edge() ? ", crosses the corner" : ", crosses the side edge";
  return hop.crosses_end_edge() ? ", crosses the far edge" : "";
}

}  // namespace

std::string_view Wording::side(Side side) const {
  const GameFacts& game = facts(game_);
  if (game.emblem != Kind::Man) return game.side_names[index(side)];
  const bool is_as_in_books = colours_ == DiscColours::BlackAndWhite ||
                              (colours_ == DiscColours::RedAndWhite && side == Side::Second);
  return (is_as_in_books ? game.player_tags : game.side_names)[index(side)];
}

std::string_view Wording::kinds(Kind kind) {
  constexpr std::array<std::string_view, kind_count> names{"pawns",  "knights", "bishops", "rooks",
                                                           "queens", "kings",   "men",     "kings"};
  return names[index(kind)];
}

std::string Wording::piece(Piece piece) const {
  return fmt::format("{}'s {}", side(piece.side), kind(piece.kind));
}

std::string Wording::square(Square square) const {
  if (!facts(game_).numbers_its_squares) return algebraic(square);
  return is_dark(square) ? std::to_string(checkers::number_of(square)) : "a light square";
}

std::optional<Square> Wording::read_square(std::string_view name) const {
  return facts(game_).numbers_its_squares ? checkers::read_square(name) : read_algebraic(text::lower(name));
}

std::string Wording::squares(Bitboard squares, std::string_view conjunction) const {
  std::vector<std::string> names;
  for (const Square each : squares_of(squares)) names.push_back(square(each));
  std::ranges::sort(names, {},
                    [](const std::string& name) { return std::pair(name.size(), std::string_view(name)); });
  return text::listed(names, conjunction);
}

std::string Wording::balance(const Placement& pieces) const {
  const int lead = pieces.balance(Side::First);
  if (lead == 0) return "even";
  return fmt::format("{} +{}", side(lead > 0 ? Side::First : Side::Second), std::abs(lead));
}

std::string Wording::stage(const Position& position, const Move& move, int stage) const {
  const Piece mover = *position.at(move.from);
  const Kind arrives_as =
      position.placement_during(move, stage + 1)[move.is_step() ? move.to : move.hops[stage].to]->kind;
  std::string change;
  if (arrives_as != mover.kind) change = fmt::format(", where it becomes a {}", kind(arrives_as));

  if (position.is_castling(move)) {
    return fmt::format("{} castles: the king goes to {} and the rook to {}.", side(mover.side),
                       square(move.to), square(chesskers::castling_rook_step(move.to).to));
  }
  if (move.is_step()) {
    return fmt::format("{} steps from {} to {}{}.", piece(mover), square(move.from), square(move.to), change);
  }
  const Hop hop = move.hops[stage];
  const Square victim_square = position.victim_of(hop);
  const Piece victim = *position.at(victim_square);
  return fmt::format("{} on {} takes {} on {}{}{} and lands on {}{}.", piece(mover), square(hop.from),
                     victim.side == mover.side ? fmt::format("its own {}", kind(victim.kind)) : piece(victim),
                     square(victim_square), victim_square != hop.over ? " en passant" : "",
                     crossing_phrase(hop), square(hop.to), change);
}

std::string Wording::chain_end(ChainEnd end) {
  switch (end) {
    case ChainEnd::Kinged: return "The man is kinged, which ends the move.";
    case ChainEnd::Promoted: return "The pawn promotes, which ends the move.";
    case ChainEnd::CrossedEdge: return "The hop crossed an edge, which ends the move.";
    case ChainEnd::TookKing: return "A king is taken, which ends the move and the game.";
    case ChainEnd::NothingLeft: return "The chain ends: there is nothing left to take.";
    case ChainEnd::StoppedByChoice: break;
  }
  return "The chain stops here by choice, though it could go on.";
}

std::vector<std::string> Wording::explanation(const Position& position, const Move& move) const {
  if (move.is_step()) return {stage(position, move, 0)};
  std::vector<std::string> sentences;
  sentences.reserve(move.hops.size() + 1);
  for (int hop = 0; hop < move.length(); ++hop) {
    sentences.push_back(fmt::format("Hop {}: {} Material: {}.", hop + 1, stage(position, move, hop),
                                    balance(position.placement_during(move, hop + 1))));
  }
  sentences.push_back(chain_end(Chain::along(position, move, move.length()).end()));
  return sentences;
}

std::string Wording::verdict(const Outcome& outcome) const {
  return outcome.winner ? fmt::format("{} wins", side(*outcome.winner)) : "Draw";
}

std::string Wording::cause(const Outcome& outcome) const {
  const std::string_view loser = side(opponent(outcome.winner.value_or(Side::First)));
  switch (outcome.ending) {
    case Ending::NoPiecesLeft: return fmt::format("{} has no pieces left.", loser);
    case Ending::Blocked: return fmt::format("{} is blocked and has no move.", loser);
    case Ending::KingTaken: return fmt::format("{}'s king was taken.", loser);
    case Ending::OwnKingTaken: return fmt::format("{} took their own king.", loser);
    case Ending::Resignation: return fmt::format("{} resigned.", loser);
    case Ending::Repetition: return "The same position stood for the third time.";
    case Ending::QuietPlies:
      return fmt::format("{} plies went by {}.", facts(game_).quiet_plies_to_draw, quiet_rule());
    case Ending::Stalemate: return "The side to move has no move.";
    case Ending::Agreement: break;
  }
  return "The players agreed to a draw.";
}

std::string Wording::warning(const DrawWarning& warning) const {
  std::string sentences;
  if (warning.repetition)
    sentences = "Repetition rule: this move or the reply could bring a position up a third time, and draw.";
  if (warning.moves_left) {
    sentences += fmt::format("{}Quiet-move rule: {} left before a draw for {} plies {}.",
                             sentences.empty() ? "" : " ", text::counted(*warning.moves_left, "move"),
                             facts(game_).quiet_plies_to_draw, quiet_rule());
  }
  return sentences;
}

std::string Wording::brief_warning(const DrawWarning& warning) {
  if (warning.repetition) return "Draw near: repetition";
  return fmt::format("Draw in {}: quiet moves", *warning.moves_left);
}

}  // namespace hopscope
