#include "app/debugger/requests.hpp"

#include <array>
#include <string>

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {

Result<ai::SearchSettings> read_budget(Game game, BudgetKind kind, std::string_view amount) {
  constexpr int largest = 999'999'999;
  const int most =
      std::array{largest, ai::deepest_iteration, ai::highest_level, largest}[static_cast<std::size_t>(kind)];
  std::string digits(text::trimmed(amount));
  std::erase(digits, ',');
  const int number = text::whole_number(digits).value_or(0);
  if (number < 1 || number > most)
    return fail("", fmt::format("Give a whole number from 1 to {}.", text::grouped(most)));
  switch (kind) {
    case BudgetKind::Nodes: return ai::SearchSettings{.nodes = number};
    case BudgetKind::Depth: return ai::SearchSettings{.depth = number};
    case BudgetKind::Level: return ai::level_settings(game, number);
    case BudgetKind::Milliseconds: break;
  }
  return ai::SearchSettings{.time = std::chrono::milliseconds(number)};
}

Result<ai::Breakpoint> read_breakpoint(const Position& root, std::string_view written) {
  if (written.find_first_of(":/") != std::string_view::npos) {
    return Position::from_fen(root.game(), written).map([](const Position& position) {
      return ai::Breakpoint(ai::AtPosition{position.key()});
    });
  }
  const auto line = History::read(root, written);
  if (!line) return fail(line.error());
  if (line->plies() == 0) return fail("", "Type some moves from the root, or a FEN.");
  ai::AtLine breakpoint;
  for (int ply = 0; ply < line->plies(); ++ply)
    breakpoint.moves.push_back(line->position(ply).effect_of(line->move(ply)));
  return breakpoint;
}

}  // namespace hopscope::app
