#include "ai/puzzles/themes.hpp"

#include <algorithm>

#include "rules/history.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::ai {
namespace {

// What is taken in a solution, and how.
struct Deeds {
  int given = 0;
  int taken = 0;
  bool takes_after_giving = false;
  bool wraps = false;
  bool takes_own_piece = false;
  bool takes_king = false;
};

Deeds deeds_in(const History& line) {
  const Side solver = line.start().side_to_move();
  Deeds deeds;
  for (int ply = 0; ply < line.plies(); ++ply) {
    const Position& position = line.position(ply);
    for (const Hop hop : line.move(ply).hops) {
      const Piece victim = position.at(position.victim_of(hop)).value();
      if (position.side_to_move() != solver) {
        deeds.given += victim.side == solver ? 1 : 0;
        continue;
      }
      deeds.taken += victim.side != solver ? 1 : 0;
      deeds.takes_after_giving = deeds.given > 0;
      deeds.wraps |= hop.wraps();
      deeds.takes_own_piece |= victim.side == solver;
      deeds.takes_king |= victim.kind == Kind::King || victim.kind == Kind::KingedMan;
    }
  }
  return deeds;
}

// Being kinged ends a man's jump, which gives the solver a free move before the new king must jump out.
bool has_in_and_out(const History& line) {
  for (int ply = 1; ply + 3 < line.plies(); ply += 2) {
    const Move& in = line.move(ply);
    const Move& out = line.move(ply + 2);
    const bool is_kinged = line.position(ply).at(in.from)->kind == Kind::Man &&
                           line.position(ply + 1).at(in.to)->kind == Kind::KingedMan;
    if (is_kinged && !in.is_step() && out.from == in.to && !out.is_step() && !line.move(ply + 3).is_step())
      return true;
  }
  return false;
}

// The theme of a step that attacks something, which the same piece takes on its next move.
std::optional<PuzzleTheme> attack_at(const History& line, int ply) {
  const Move& step = line.move(ply);
  const Move& capture = line.move(ply + 2);
  if (!step.is_step() || capture.is_step() || capture.from != step.to) return std::nullopt;
  const Position again = line.position(ply + 1).after_pass();
  Bitboard attacked = 0;
  for (const Hop hop : Chain(again, step.to).next_hops()) attacked |= bit(hop.over);
  attacked &= again.pieces(opponent(again.side_to_move()));
  if (!has(attacked, capture.hops.front().over)) return std::nullopt;
  if (count(attacked) == 1) return PuzzleTheme::Squeeze;
  const Square victim = capture.hops.front().over;
  const std::optional<Square> opposite = shifted(step.to, step.to - victim);
  const bool is_between = again.at(step.to)->kind == Kind::KingedMan && opposite && has(attacked, *opposite);
  return is_between ? PuzzleTheme::Breeches : PuzzleTheme::Fork;
}

// Only in checkers, where pieces are worth much the same, is a shot named by their numbers.
PuzzleTheme shot_named(const Deeds& deeds, Game game) {
  if (!facts(game).jumps_are_forced) return PuzzleTheme::Shot;
  if (deeds.given == 1 && deeds.taken == 2) return PuzzleTheme::TwoForOne;
  if (deeds.given == 1 && deeds.taken == 3) return PuzzleTheme::ThreeForOne;
  return deeds.given == 2 && deeds.taken == 3 ? PuzzleTheme::ThreeForTwo : PuzzleTheme::Shot;
}

}  // namespace

std::vector<PuzzleTheme> themes_of(const Position& position, std::span<const Move> solution) {
  History line(position);
  for (const Move& move : solution) line.play(move);
  const Deeds deeds = deeds_in(line);
  std::vector<PuzzleTheme> themes;
  const auto note = [&](PuzzleTheme theme, bool applies) {
    if (applies && std::ranges::count(themes, theme) == 0) themes.push_back(theme);
  };
  for (int ply = 0; ply + 2 < line.plies(); ply += 2) {
    // A single threat is the idea only if it is all there is.
    if (const auto attack = attack_at(line, ply))
      note(*attack, attack != PuzzleTheme::Squeeze || (ply == 0 && deeds.given == 0));
  }
  note(PuzzleTheme::Trap, themes.empty() && solution.front().is_step() && !deeds.takes_after_giving);
  note(PuzzleTheme::InAndOut, has_in_and_out(line));
  note(shot_named(deeds, position.game()), deeds.takes_after_giving);
  note(PuzzleTheme::KingHunt, deeds.takes_king);
  note(PuzzleTheme::Wrap, deeds.wraps);
  note(PuzzleTheme::Scaffolding, deeds.takes_own_piece);
  note(PuzzleTheme::Chain, longest_chain(solution) >= 3);
  std::ranges::sort(themes);
  return themes;
}

int longest_chain(std::span<const Move> solution) {
  std::size_t longest = 0;
  for (std::size_t ply = 0; ply < solution.size(); ply += 2)
    longest = std::max(longest, solution[ply].hops.size());
  return static_cast<int>(longest);
}

}  // namespace hopscope::ai
