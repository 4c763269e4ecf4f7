#include "tests/support/positions.hpp"

#include <stdexcept>

#include "rules/checkers/squares.hpp"
#include "rules/legal_moves.hpp"
#include "rules/play/chain.hpp"

namespace hopscope::test {
namespace {

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  return std::move(*result);
}

std::vector<Square> listed_squares(Bitboard set) {
  std::vector<Square> squares;
  for (const Square square : squares_of(set)) squares.push_back(square);
  return squares;
}

std::vector<Move> quiet_steps(const Position& position) {
  std::vector<Move> steps;
  for (const Square from : squares_of(movable_pieces(position))) {
    for (const Square to : squares_of(Chain(position, from).steps())) {
      if (position.after(Move{from, to}).quiet_plies() > 0) steps.push_back({from, to});
    }
  }
  return steps;
}

}  // namespace

Square sq(std::string_view name) {
  if (const auto square = read_algebraic(name)) return *square;
  return checkers::read_square(name).value();
}

Position position(std::string_view fen) { return position(game_of_fen(fen), fen); }

Position position(Game game, std::string_view fen) { return or_throw(Position::from_fen(game, fen)); }

Move move(const Position& position, std::string_view text) {
  return or_throw(History::read(position, text)).move(0);
}

History history(std::string_view fen, std::string_view moves) {
  return or_throw(History::read(position(fen), moves));
}

History history(Game game, std::string_view moves) {
  return or_throw(History::read(Position::start(game), moves));
}

Move random_move(const Position& position, Random& random, std::size_t step_bias) {
  if (random.below(100) < step_bias) {
    if (const auto steps = quiet_steps(position); !steps.empty()) return random.pick(steps);
  }
  Chain chain(position, random.pick(listed_squares(movable_pieces(position))));
  const auto choice_on = [&](Square square) {
    return chain.promotes_on(square) ? std::optional(random.pick(promotion_kinds)) : std::nullopt;
  };
  const std::vector<Square> steps = listed_squares(chain.steps());
  if (const std::size_t pick = random.below(steps.size() + chain.next_hops().size()); pick < steps.size()) {
    return chain.step(steps[pick], choice_on(steps[pick])).value();
  }
  while (!chain.may_stop() || (!chain.next_hops().empty() && !random.one_in(3))) {
    chain.push(random.pick(chain.next_hops()));
  }
  return chain.finish(choice_on(chain.at())).value();
}

}  // namespace hopscope::test
