#include "app/learn/attempt.hpp"

#include <utility>

namespace hopscope::app {

Attempt::Attempt(const Task& task)
    : history_(task.start),
      learner_(task.learner()),
      opponent_(task.opponent),
      any_route_will_do_(task.asks(Goal::Type::Answer)),
      first_balance_(position().placement().balance(learner_)) {
  for (const Square square : squares_of(position().occupied())) origins_[index(square)] = bit(square);
}

void Attempt::play(const Move& legal_move) {
  const auto carry = [&](Square from, Square to) {
    origins_[index(to)] = std::exchange(origins_[index(from)], 0);
  };
  if (position().side_to_move() == learner_) credit(legal_move);
  for (const Hop& hop : legal_move.hops)
    fallen_ |= std::exchange(origins_[index(position().victim_of(hop))], 0);
  if (position().is_castling(legal_move)) {
    const auto rook = chesskers::castling_rook_step(legal_move.to);
    carry(rook.from, rook.to);
  }
  carry(legal_move.from, legal_move.to);
  played_.push_back(legal_move);
  history_.play(legal_move);
}

void Attempt::credit(const Move& move) {
  ++own_moves_;
  reached_ |= bit(move.to);
  longest_chain_ = std::max(longest_chain_, static_cast<int>(move.hops.size()));
  castled_ |= position().is_castling(move);
  const Kind arrives_as = position().after(move).at(move.to)->kind;
  if (arrives_as != position().at(move.from)->kind) promotions_.push_back(arrives_as);
  if (!move.is_step() && move.hops.back().wraps()) {
    const Hop& hop = move.hops.back();
    const Edge single = hop.crosses_side_edge() ? Edge::Side : Edge::Far;
    crossed_[static_cast<std::size_t>(hop.crosses_side_edge() && hop.crosses_end_edge() ? Edge::Corner
                                                                                        : single)] = true;
  }
}

void Attempt::pass_if_still() {
  if (opponent_ == Opponent::Still && position().side_to_move() != learner_ && !history_.outcome())
    history_ = History(position().after_pass());
}

bool Attempt::is_lost() const {
  const auto outcome = history_.outcome();
  return outcome && outcome->winner == opponent(learner_);
}

bool Attempt::meets(const Goal& goal) const {
  const auto covers = [&](Bitboard done) {
    return goal.any ? (done & goal.squares) != 0 : (done & goal.squares) == goal.squares;
  };
  const std::optional<Outcome> outcome = history_.outcome();
  switch (goal.type) {
    case Goal::Type::Reach: return covers(reached_);
    case Goal::Type::Take: return covers(fallen_);
    case Goal::Type::Keep: return covers(~fallen_);
    case Goal::Type::Hops: return longest_chain_ >= goal.number;
    case Goal::Type::Cross: return crossed_[static_cast<std::size_t>(goal.edge)];
    case Goal::Type::Promote:
      return goal.promotion ? std::ranges::count(promotions_, *goal.promotion) > 0 : !promotions_.empty();
    case Goal::Type::Castle: return castled_;
    case Goal::Type::Play: return !played_.empty() && played_.front() == goal.move;
    // Winning the game is worth any material.
    case Goal::Type::Gain: return gain() >= goal.number || (outcome && outcome->winner == learner_);
    case Goal::Type::Win: return outcome && outcome->winner == learner_;
    case Goal::Type::Draw: return outcome.has_value() && !is_lost();
    case Goal::Type::AvoidDraw: return !outcome || outcome->winner.has_value();
    case Goal::Type::FollowSearch:
    case Goal::Type::Best:
    case Goal::Type::Answer:
    case Goal::Type::KeepWin:
    case Goal::Type::Hold: break;
  }
  return true;
}

Bitboard Attempt::targets(const Goal& goal) const {
  if (meets(goal)) return 0;
  if (goal.type == Goal::Type::Reach) return goal.squares & ~reached_;
  if (goal.type != Goal::Type::Take) return 0;
  Bitboard squares = 0;
  for (const Square square : squares_of(position().occupied()))
    squares |= (origins_[index(square)] & goal.squares) != 0 ? bit(square) : 0;
  return squares;
}

std::size_t Attempt::plies_along(const Answer& answer) const {
  const auto is_same = [&](std::size_t ply) {
    if (played_[ply] == answer.moves[ply]) return true;
    if (!any_route_will_do_) return false;
    const Position& before = history_.position(history_.plies() - static_cast<int>(played_.size() - ply));
    return before.effect_of(played_[ply]) == before.effect_of(answer.moves[ply]);
  };
  std::size_t plies = 0;
  while (plies < std::min(played_.size(), answer.moves.size()) && is_same(plies)) ++plies;
  return plies;
}

const Answer* Attempt::solution(const Task& task) const {
  const auto found =
      std::ranges::find_if(task.solutions, [&](const Answer& each) { return rest_of(each).has_value(); });
  return found == task.solutions.end() ? nullptr : &*found;
}

std::optional<std::span<const Move>> Attempt::rest_of(const Answer& answer) const {
  if (plies_along(answer) < played_.size()) return std::nullopt;
  return std::span(answer.moves).subspan(played_.size());
}

std::optional<Move> Attempt::next_in(std::span<const Answer> answers) const {
  for (const Answer& answer : answers) {
    if (const auto rest = rest_of(answer); rest && !rest->empty()) return rest->front();
  }
  return std::nullopt;
}

}  // namespace hopscope::app
