// Chesskers moves in UCN (a1e5tf6|f6e7td8) and CN (Bxe5tf6|Bxe7td8).
#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/chesskers/letters.hpp"
#include "rules/chesskers/move_text.hpp"
#include "rules/play/chain.hpp"
#include "rules/play/chesskers_referee.hpp"

namespace hopscope::chesskers {
namespace {

// The text's move, as made by the piece on `from`.
Result<Move, Refusal> played_from(const Position& position, Square from, const MoveText& written) {
  auto chain = Chain::lift(position, from);
  if (!chain) return tl::unexpected(chain.error());
  if (!written.parts.front().landing) return chain->step(written.parts.front().target, written.promotion);
  for (const MovePart& part : written.parts) {
    if (!part.describes(chain->piece(), chain->at())) {
      return tl::unexpected(Refusal{Reason::HopStartsElsewhere, chain->piece(), chain->at(), part.target});
    }
    const Hop hop{chain->at(), part.target, *part.landing};
    if (const auto refusal = chain->check(hop)) return tl::unexpected(*refusal);
    chain->push(hop);
  }
  return chain->finish(written.promotion);
}

// The squares of the pieces that the text may mean.
Bitboard described_pieces(const Position& position, const MovePart& part) {
  if (!part.kind) return bit(square_at(*part.file, *part.rank));
  Bitboard squares = 0;
  for (const Square square : squares_of(position.pieces(position.side_to_move()))) {
    if (part.describes(*position.at(square), square)) squares |= bit(square);
  }
  return squares;
}

// Among several pieces of one kind, the refusal names the one that came closest to making the move.
int closeness(const Refusal& refusal, Square from) {
  if (refusal.from != from) return 2;
  constexpr std::array far_off{Reason::NotItsStep, Reason::OutOfReach, Reason::WrongDirection,
                               Reason::ForwardOnly, Reason::PieceCannotMove};
  return std::ranges::find(far_off, refusal.reason) == far_off.end() ? 1 : 0;
}

bool lacks_a_landing(const MoveText& written) {
  return std::ranges::any_of(written.parts, [&](const MovePart& part) {
    return !part.landing && (part.marked_as_capture || written.parts.size() > 1);
  });
}

MoveFault no_such_piece(const Position& position, const MovePart& part) {
  std::string where;
  if (part.file) where = fmt::format(" on the {}-file", file_letter(*part.file));
  if (part.rank) where = fmt::format(" on rank {}", rank_digit(*part.rank));
  if (part.file && part.rank) where = " on " + algebraic(square_at(*part.file, *part.rank));
  return {.kind = MoveFault::Kind::Illegal,
          .cause = fmt::format("{} has no {}{}.",
                               facts(position.game()).side_names[index(position.side_to_move())],
                               name_of(*part.kind), where)};
}

// Disambiguates the piece by file, rank or both, as in SAN.
std::string disambiguation(const Position& position, const Move& move) {
  Bitboard rivals = 0;
  for (const Square square : squares_of(position.pieces(position.side_to_move()) ^ bit(move.from))) {
    if (position.at(square) != position.at(move.from)) continue;
    const Chain rival(position, square);
    if (move.is_step() ? has(rival.steps(), move.to)
                       : !rival.check({square, move.hops[0].over, move.hops[0].to})) {
      rivals |= bit(square);
    }
  }
  const std::string name = algebraic(move.from);
  if (rivals == 0) return "";
  if ((rivals & file_squares(file_of(move.from))) == 0) return name.substr(0, 1);
  return (rivals & rank_squares(rank_of(move.from))) == 0 ? name.substr(1) : name;
}

std::string ucn(const Move& move) {
  std::string written = move.is_step() ? algebraic(move.from) + algebraic(move.to) : "";
  for (const Hop& hop : move.hops) {
    written += fmt::format("{}{}{}t{}", written.empty() ? "" : "|", algebraic(hop.from), algebraic(hop.over),
                           algebraic(hop.to));
  }
  if (move.promotion) written += text::lower(letter_of(*move.promotion));
  return written;
}

std::string cn(const Position& position, const Move& move) {
  if (position.is_castling(move)) return move.to > move.from ? "O-O" : "O-O-O";
  const Kind kind = position.at(move.from)->kind;
  const bool pawn = kind == Kind::Pawn;
  const std::string lead = pawn ? "" : letter_of(kind) + disambiguation(position, move);
  std::string written = move.is_step() ? lead + algebraic(move.to) : "";
  for (const Hop& hop : move.hops) {
    const char mover = pawn ? file_letter(file_of(hop.from)) : letter_of(kind);
    if (!written.empty()) written += '|';
    written += written.empty() && !pawn ? lead : std::string(1, mover);
    written += fmt::format("x{}t{}", algebraic(hop.over), algebraic(hop.to));
  }
  if (move.promotion) written += {'=', letter_of(*move.promotion)};
  return written;
}

}  // namespace

Result<Move, MoveFault> ChesskersReferee::read_move(const Position& position, std::string_view text) const {
  const std::vector<MoveText> readings = readings_of(text, position.side_to_move());
  if (readings.empty())
    return malformed("It is not a chesskers move, which looks like e2e4, Nf3, e4d5tc6 or exd5tc6.");
  if (lacks_a_landing(readings.front())) {
    return malformed("A capture is a hop, and names its landing square after a t, as in exd5tc6.");
  }
  std::vector<Move> moves;
  std::optional<Refusal> closest;
  int how_close = -1;
  for (const MoveText& reading : readings) {
    for (const Square from : squares_of(described_pieces(position, reading.parts.front()))) {
      auto move = played_from(position, from, reading);
      if (move) {
        moves.push_back(std::move(*move));
      } else if (closeness(move.error(), from) > how_close) {
        closest = move.error();
        how_close = closeness(*closest, from);
      }
    }
  }
  if (moves.size() == 1) return std::move(moves.front());
  if (!moves.empty()) return ambiguous(std::move(moves));
  if (closest) return refused(*closest);
  return tl::unexpected(no_such_piece(position, readings.front().parts.front()));
}

std::string ChesskersReferee::write_move(const Position& position, const Move& move,
                                         Notation notation) const {
  return notation == Notation::Canonical ? ucn(move) : cn(position, move);
}

}  // namespace hopscope::chesskers
