#include "ai/evaluation.hpp"

#include "ai/checkers/exposure.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {
namespace {

// The same position for the other side: turned round in checkers, and reflected in chesskers.
Position with_sides_swapped(const Position& original) {
  Setup setup{.side_to_move = opponent(original.side_to_move())};
  for (const Square square : squares_of(original.occupied())) {
    const int file = original.game() == Game::Checkers ? board_size - 1 - file_of(square) : file_of(square);
    setup.pieces[square_at(file, board_size - 1 - rank_of(square))] =
        Piece{opponent(original.at(square)->side), original.at(square)->kind};
  }
  return Position::from_setup(original.game(), setup).value();
}

}  // namespace

TEST_CASE("the terms add up to the score, and so do the pieces' shares", "[evaluation]") {
  for (const Game game : all_games) {
    for (int seed = 1; seed <= 40; ++seed) {
      const Position here = random_history(game, seed, 3 * seed).position();
      const Side mover = here.side_to_move();
      const ai::Evaluation evaluation = ai::explain_evaluation(here);
      int by_term = 0;
      for (const ai::TermValue& term : evaluation.terms) by_term += term.value_for(mover);
      int by_piece = evaluation.unshared[index(mover)] - evaluation.unshared[index(opponent(mover))];
      for (const Square square : squares_of(here.occupied()))
        by_piece += evaluation.shares[index(square)] * (has(here.pieces(mover), square) ? 1 : -1);
      CAPTURE(here.fen());
      CHECK(evaluation.score == ai::evaluate(here));
      CHECK(by_term == evaluation.score);
      CHECK(by_piece == evaluation.score);
      CHECK(ai::evaluate(with_sides_swapped(here)) == evaluation.score);
    }
  }
}

TEST_CASE("a step is called safe exactly when the piece cannot be jumped at once", "[evaluation]") {
  int exposed = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Position here = random_history(Game::Checkers, seed, seed % 70).position();
    const auto& board = here.as<checkers::Board>();
    const ai::Exposure exposure(board, board.side_to_move());
    checkers::for_each_step(board, [&](const Effect& step) {
      bool is_jumped = false;
      for_each_legal_move(here.after(step), [&](const Move& reply) {
        is_jumped = is_jumped || (!reply.is_step() && reply.hops.front().over == step.to);
        return true;
      });
      CAPTURE(here.fen(), index(step.from), index(step.to));
      CHECK(exposure.is_safe(step) == !is_jumped);
      exposed += is_jumped ? 1 : 0;
    });
  }
  CHECK(exposed > 50);
}

}  // namespace hopscope::test
