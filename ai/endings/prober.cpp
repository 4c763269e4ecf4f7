#include "ai/endings/prober.hpp"

#include <algorithm>

#include "rules/checkers/moves.hpp"
#include "rules/chesskers/moves.hpp"

namespace hopscope::ai::endings {
namespace {

template <class Board>
bool has_special_rights(const Board& board) {
  if constexpr (requires { board.en_passant(); }) return board.en_passant() || board.castling_rooks() != 0;
  return false;
}

std::vector<Position> positions_after(const Position& position) {
  std::vector<Position> after;
  position.visit([&](const auto& board) {
    for_each_move(board, [&](const Effect& move) { after.push_back(position.after(move)); });
  });
  return after;
}

}  // namespace

std::optional<Entry> Prober::entry_of(const Position& position) {
  return position.visit([&](const auto& board) -> std::optional<Entry> {
    const Material material = Material::of(board);
    if (has_special_rights(board) || !material.is_contested()) return std::nullopt;
    const auto [place, is_new] = in_use_.try_emplace(material);
    if (is_new) place->second = tables_.table(material, effort_);
    if (place->second) return place->second->entry_of(board);
    has_failed_ = true;
    return std::nullopt;
  });
}

int Prober::score_of(const Position& position) {
  if (const auto entry = entry_of(position)) return entry->score();
  const Side us = position.side_to_move();
  Question we_win{.goal = Goal::End, .winner = us};
  Question they_win{.goal = Goal::End, .winner = opponent(us)};
  for (int plies = 0; plies < never && !has_failed_; ++plies) {
    if (succeeds(we_win, position, plies, true)) return win_in(plies);
    if (succeeds(they_win, position, plies, true)) return loss_in(plies);
  }
  return draw_score;
}

// A winner who takes the shortest way never repeats a position, so only those that have stood twice already
// are barred.
std::optional<int> Prober::plies_to_reset(const History& history, Side winner) {
  const Position& position = history.position();
  Question question{.goal = Goal::Reset, .winner = winner};
  for (int ply = std::max(history.plies() - position.quiet_plies(), 0); ply <= history.plies(); ++ply) {
    const Position& earlier = history.position(ply);
    if (history.occurrences(earlier) < occurrences_to_draw - 1) continue;
    question.barred.insert(earlier.key());
    const auto entry = entry_of(earlier);
    if (entry && entry->is_won() == (earlier.side_to_move() == winner))
      question.clear_within = std::min<int>(question.clear_within, entry->to_reset);
  }
  // The way round a barred position is looked for only as far as the rule allows.
  const int most = question.barred.empty()
                       ? never - 1
                       : facts(position.game()).quiet_plies_to_draw - position.quiet_plies();
  for (int plies = 0; plies <= most && !has_failed_; ++plies) {
    if (succeeds(question, position, plies, true)) return plies;
  }
  return std::nullopt;
}

// `may_repeat` is false once a move has put the barred positions out of reach.
bool Prober::succeeds(Question& question, const Position& position, int plies, bool may_repeat) {
  if (const auto outcome = position.outcome()) return outcome->winner == question.winner;
  if (const auto entry = entry_of(position)) {
    const int needed = question.goal == Goal::End ? entry->to_end : entry->to_reset;
    if (needed > plies || entry->is_won() != (position.side_to_move() == question.winner)) return false;
    if (!may_repeat || needed <= question.clear_within) return true;
  }
  has_failed_ = has_failed_ || effort_.stop.stop_requested();
  if (plies == 0 || has_failed_) return false;

  Question::Known& known = question.known[position.key()];
  if (plies <= known.fails_within) return false;
  if (plies >= known.succeeds_within) return true;
  const bool success = succeeds_by_its_moves(question, position, plies, may_repeat);
  if (success) {
    known.succeeds_within = std::min(known.succeeds_within, plies);
  } else {
    known.fails_within = std::max(known.fails_within, plies);
  }
  return success;
}

bool Prober::succeeds_by_its_moves(Question& question, const Position& position, int plies, bool may_repeat) {
  const auto goes_on_to_win = [&](const Position& next) {
    if (question.goal == Goal::Reset && next.quiet_plies() == 0)
      return succeeds(question, next, facts(next.game()).quiet_plies_to_draw, false);
    return !question.barred.contains(next.key()) && succeeds(question, next, plies - 1, may_repeat);
  };
  const std::vector<Position> after = positions_after(position);
  return position.side_to_move() == question.winner ? std::ranges::any_of(after, goes_on_to_win)
                                                    : std::ranges::all_of(after, goes_on_to_win);
}

}  // namespace hopscope::ai::endings
