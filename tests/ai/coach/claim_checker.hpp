// Checks the coach's claims by playing their line through. It asks only the rules, and shares no code with
// the coach: material is read off the boards, and safety is found by trying every move.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "ai/coach/claims.hpp"
#include "rules/history.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/play/chain.hpp"
#include "tests/support/legality.hpp"

namespace hopscope::test {

// A line of legal moves, and what it does.
class ReplayedLine {
 public:
  ReplayedLine(const History& before, std::span<const Move> line) : game_(before), start_(before.plies()) {
    for (const Move& next : line) {
      is_legal_ = is_legal_ && !game_.outcome() && !check_move(game_.position(), next);
      if (is_legal_) game_.play(next);
    }
  }

  [[nodiscard]] bool is_legal() const { return is_legal_ && plies() > 0; }
  [[nodiscard]] int plies() const { return game_.plies() - start_; }
  [[nodiscard]] const Position& at(int ply) const { return game_.position(start_ + ply); }
  [[nodiscard]] const Position& end() const { return game_.position(); }
  [[nodiscard]] const Move& move(int ply) const { return game_.move(start_ + ply); }
  [[nodiscard]] Side mover(int ply = 0) const { return at(ply).side_to_move(); }
  [[nodiscard]] std::optional<Outcome> outcome() const { return game_.outcome(); }

  [[nodiscard]] std::vector<Piece> victims(int ply) const {
    std::vector<Piece> pieces;
    for (const Hop hop : move(ply).hops) pieces.push_back(at(ply).at(at(ply).victim_of(hop)).value());
    return pieces;
  }
  [[nodiscard]] bool promotes(int ply) const {
    return at(ply).at(move(ply).from) != at(ply + 1).at(move(ply).to);
  }
  [[nodiscard]] bool leaves_back_row(int ply) const {
    return at(ply).at(move(ply).from)->kind == Kind::Man &&
           relative_rank(mover(ply), rank_of(move(ply).from)) == 0;
  }
  // In hundredths, with a checkers king at 1.3 men.
  [[nodiscard]] int gain(Side side) const { return worth(end(), side) - worth(at(0), side); }
  // Whether a move of `side` does something.
  [[nodiscard]] bool any(Side side, const auto& does) const {
    for (int ply = 0; ply < plies(); ++ply)
      if (mover(ply) == side && does(ply)) return true;
    return false;
  }

  static int worth(const Position& position, Side side) {
    int total = 0;
    for (const Square square : squares_of(position.occupied())) {
      const Piece piece = position.at(square).value();
      total += (piece.kind == Kind::KingedMan ? 130 : 100 * material_value(piece.kind)) *
               (piece.side == side ? 1 : -1);
    }
    return total;
  }

 private:
  History game_;
  int start_;
  bool is_legal_ = true;
};

// Each call says whether a claim holds. `other` is the line of the move that this one is compared with.
struct ClaimChecker {
  const ReplayedLine& line;
  const ReplayedLine& other;
  const ai::Grounds& others_grounds;

  bool operator()(const ai::claim::GameEnds& claim) const { return line.outcome() == claim.outcome; }

  bool operator()(const ai::claim::Exchange& claim) const {
    ai::MaterialChange counted;
    // The plies of the side's captures, of its promotions, and of the opponent's hops over its own.
    std::array<std::vector<int>, 3> deeds;
    for (int ply = 0; ply < line.plies(); ++ply) {
      const Side mover = line.mover(ply);
      for (const Piece victim : line.victims(ply)) {
        ++counted.lost[index(victim.side)][index(victim.kind)];
        if (victim.side == mover) ++counted.scaffolding[index(mover)][index(victim.kind)];
        if (victim.side != claim.side) deeds[mover == claim.side ? 0 : 2].push_back(ply);
      }
      if (!line.promotes(ply)) continue;
      ++counted.promoted[index(mover)][index(line.at(ply + 1).at(line.move(ply).to)->kind)];
      if (mover == claim.side) deeds[1].push_back(ply);
    }
    const auto named = std::ranges::find_if(deeds, [](const auto& plies) { return !plies.empty(); });
    return counted.lost == claim.material.lost && counted.scaffolding == claim.material.scaffolding &&
           counted.promoted == claim.material.promoted && line.gain(claim.side) >= 65 &&
           named != deeds.end() && named->back() == claim.ply &&
           (named->front() == claim.ply) == claim.in_one_move;
  }

  bool operator()(const ai::claim::TradeDown& claim) const {
    const auto lost = [&](Side side) {
      return count(line.at(0).pieces(side)) - count(line.end().pieces(side));
    };
    return lost(claim.side) > 0 && lost(claim.side) == lost(opponent(claim.side)) &&
           claim.pieces > claim.against && claim.pieces == count(line.end().pieces(claim.side)) &&
           claim.against == count(line.end().pieces(opponent(claim.side)));
  }

  bool operator()(const ai::claim::KingAttacked& claim) const {
    const ReplayedLine threat = after_a_pass(claim.ply + 1, claim.capture);
    return threat.is_legal() && threat.outcome() == Outcome{Ending::KingTaken, line.mover(claim.ply)};
  }

  bool operator()(const ai::claim::Threat& claim) const {
    const ReplayedLine threat = after_a_pass(claim.ply + 1, claim.capture);
    return threat.is_legal() && threat.gain(line.mover(claim.ply)) >= 65;
  }

  bool operator()(const ai::claim::Parries& claim) const {
    const ReplayedLine threat = after_a_pass(0, claim.capture);
    return threat.is_legal() && (threat.gain(threat.mover()) >= 65 || threat.outcome()) &&
           check_move(line.at(1), claim.capture);
  }

  bool operator()(const ai::claim::Trapped& claim) const {
    const std::optional<Piece> piece = line.at(claim.ply + 1).at(claim.square);
    if (!piece) return false;
    for (int ply = claim.ply + 1; ply < line.plies(); ++ply) {
      if (line.mover(ply) == piece->side && can_escape(line.at(ply), claim.square)) return false;
      if (line.at(ply + 1).at(claim.square) != piece)
        return claim.is_taken && line.move(ply).from != claim.square;
    }
    return !claim.is_taken;
  }

  bool operator()(const ai::claim::Breakthrough& claim) const {
    Square square = claim.from;
    for (int ply = 0; ply < claim.ply; ++ply) {
      if (line.move(ply).from == square) square = line.move(ply).to;
      if (line.at(ply + 1).at(square) != line.at(0).at(claim.from)) return false;
    }
    return line.move(claim.ply).from == square && line.promotes(claim.ply);
  }

  bool operator()(const ai::claim::BackRowOpened& claim) const {
    const Position& position = line.at(claim.ply);
    return line.leaves_back_row(claim.ply) &&
           pieces_where(position, opponent(position.side_to_move()),
                        [](Square, Kind kind) { return kind == Kind::Man; }) > 0;
  }

  bool operator()(const ai::claim::MovesRunOut& claim) const {
    const Position& position = line.at(claim.ply + 1);
    const auto offers_no_jump = [&](const Move& move) {
      return std::ranges::all_of(legal_moves(position.after(move), 1), &Move::is_step);
    };
    return std::ranges::count_if(legal_moves(position, 100), offers_no_jump) == claim.safe_moves;
  }

  // The mover has it if the pieces, paired off in any way, are an odd number of rows apart in all.
  bool operator()(const ai::claim::Opposition& claim) const {
    int rows = 0;
    for (const Square square : squares_of(line.end().occupied()))
      rows += rank_of(square) * forward(line.end().at(square)->side);
    return count(line.end().pieces(Side::First)) == count(line.end().pieces(Side::Second)) &&
           (rows % 2 != 0) == (claim.side == line.end().side_to_move());
  }

  bool operator()(const ai::claim::Lead& claim) const {
    const auto pieces = [&](const Position& position, Side side) {
      return pieces_where(position, side, [&](Square square, Kind kind) {
        if (claim.field == ai::claim::Field::Centre)
          return std::abs(2 * file_of(square) - 7) <= 3 && std::abs(2 * rank_of(square) - 7) == 1;
        return material_value(kind) >= 4 && relative_rank(side, rank_of(square)) > 0;
      });
    };
    const Side rival = opponent(claim.side);
    return claim.pieces == pieces(line.end(), claim.side) && claim.against == pieces(line.end(), rival) &&
           claim.pieces - claim.against >
               std::max(0, pieces(line.at(0), claim.side) - pieces(line.at(0), rival));
  }

  bool operator()(const ai::claim::Sidelined& /*claim*/) const {
    const Square to = line.move(0).to;
    const int ahead = forward(line.mover());
    return line.at(1).at(to)->kind == Kind::Man &&
           shifted(to, {1, ahead}).has_value() != shifted(to, {-1, ahead}).has_value();
  }

  bool operator()(const ai::claim::BacksUp& claim) const {
    const Offset way = claim.square - line.move(0).to;
    return line.at(1).at(claim.square) == Piece{line.mover(), Kind::Man} && is_diagonal_step(way) &&
           way.ranks == forward(line.mover());
  }

  bool operator()(const ai::claim::Frees& claim) const {
    const auto steps = [&](const Position& position) { return count(Chain(position, claim.square).steps()); };
    return steps(line.at(1).after_pass()) == claim.steps && steps(line.at(0)) < claim.steps;
  }

  // The other line's own claim is checked in its turn.
  bool operator()(const ai::claim::Misses& claim) const {
    using enum ai::claim::Stake;
    const Side mover = line.mover();
    switch (claim.stake) {
      case Win:
        return other.outcome() && other.outcome()->winner == mover &&
               !(line.outcome() && line.outcome()->winner == mover);
      case Material: return other.gain(mover) >= 65 && line.gain(mover) < 65;
      case MoreMaterial: return line.gain(mover) >= 65 && other.gain(mover) > line.gain(mover);
      case Kinging:
        return other.any(mover, [&](int ply) { return other.promotes(ply); }) &&
               !line.any(mover, [&](int ply) { return line.promotes(ply); });
      case KingAttack: return other_claims<ai::claim::KingAttacked>();
      case BackRow: return other.any(opponent(mover), [&](int ply) { return other.leaves_back_row(ply); });
      case Trap: return other_claims<ai::claim::Trapped>();
      case Moves: return other_claims<ai::claim::MovesRunOut>();
      default: return other_claims<ai::claim::Lead>();
    }
  }

  bool operator()(const ai::claim::Saves& claim) const {
    using enum ai::claim::Stake;
    const Side mover = line.mover();
    switch (claim.stake) {
      case Win: return !line.outcome() || line.outcome()->winner != opponent(mover);
      case Material: return line.gain(mover) > -65;
      case MoreMaterial: return line.gain(mover) > other.gain(mover);
      case Kinging: return !line.any(opponent(mover), [&](int ply) { return line.promotes(ply); });
      case KingAttack:
        return !line.any(opponent(mover), [&](int ply) { return attacks_king(line.at(ply + 1)); });
      case BackRow:
        return !line.any(mover, [&](int ply) {
          return line.leaves_back_row(ply) && file_of(line.move(ply).from) != relative_rank(mover, 0);
        });
      default: return false;
    }
  }

  bool operator()(const ai::claim::OnlyMove& /*claim*/) const {
    return legal_moves(line.at(0), 2).size() == 1;
  }

 private:
  template <class Kind>
  [[nodiscard]] bool other_claims() const {
    return !others_grounds.claims.empty() && std::holds_alternative<Kind>(others_grounds.claims.front());
  }

  [[nodiscard]] ReplayedLine after_a_pass(int ply, const Move& capture) const {
    return {History(line.at(ply).after_pass()), std::span(&capture, 1)};
  }

  static int pieces_where(const Position& position, Side side, const auto& holds) {
    int pieces = 0;
    for (const Square square : squares_of(position.pieces(side)))
      pieces += holds(square, position.at(square)->kind) ? 1 : 0;
    return pieces;
  }

  // Among the first moves of a position that may have millions.
  static bool can_take(const Position& position, const auto& is_prey) {
    return std::ranges::any_of(legal_moves(position, 20'000), [&](const Move& move) {
      return std::ranges::any_of(move.hops, [&](Hop hop) { return is_prey(hop.over); });
    });
  }

  static bool attacks_king(const Position& position) {
    return can_take(position.after_pass(), [&](Square square) {
      return position.at(square) == Piece{position.side_to_move(), Kind::King};
    });
  }

  static bool can_escape(const Position& position, Square square) {
    return std::ranges::any_of(legal_moves(position, 20'000), [&](const Move& move) {
      return move.from == square && (!move.is_step() || !can_take(position.after(move), [&](Square prey) {
               return prey == move.to;
             }));
    });
  }
};

}  // namespace hopscope::test
