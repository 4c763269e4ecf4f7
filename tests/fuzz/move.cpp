// A FEN on the first line and a move on each line after it: every move is refused with a cause, or is legal
// and comes back from both notations.
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "tests/fuzz/property.hpp"
#include "tests/support/legality.hpp"

void hopscope::fuzz::check(const std::string& input) {
  const auto lines = text::split(input, '\n');
  for (const Game game : all_games) {
    Position position = Position::from_fen(game, lines.front()).value_or(Position::start(game));
    for (const std::string_view line : lines) {
      const auto move = read_move(position, line);
      if (!move) {
        require(!move.error().cause.empty(), "a refusal has a cause");
        continue;
      }
      require(!test::check_move(position, *move), "a move that is read is legal", line);
      for (const Notation notation : {Notation::Canonical, Notation::Casual}) {
        const std::string written = write_move(position, *move, notation);
        const auto again = read_move(position, written);
        require(again && *again == *move, "a move comes back from its notation", written);
      }
      position = position.after(*move);
    }
  }
}
