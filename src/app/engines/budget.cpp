#include "app/engines/budget.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "ai/levels.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

struct BudgetFacts {
  const char* key;
  int most;
};

BudgetFacts budget_facts(BudgetKind kind) {
  constexpr int largest = 999'999'999;
  constexpr auto all = std::to_array<BudgetFacts>({{"nodes", largest},
                                                   {"depth", ai::deepest_iteration},
                                                   {"level", ai::highest_level},
                                                   {"milliseconds", largest}});
  return all[static_cast<std::size_t>(kind)];
}

}  // namespace

Result<Budget> Budget::read(BudgetKind kind, std::string_view amount) {
  const int most = budget_facts(kind).most;
  std::string digits(text::trimmed(amount));
  std::erase(digits, ',');
  const int number = text::whole_number(digits).value_or(0);
  if (number < 1 || number > most)
    return fail("", fmt::format("Give a whole number from 1 to {}.", text::grouped(most)));
  return Budget{kind, number};
}

Budget Budget::from_json(const nlohmann::json& object) {
  for (const BudgetKind kind : {BudgetKind::Nodes, BudgetKind::Depth, BudgetKind::Milliseconds}) {
    const auto [key, most] = budget_facts(kind);
    if (object.contains(key)) return {kind, static_cast<int>(std::clamp<double>(object[key], 1, most))};
  }
  return {};
}

void Budget::add_to(nlohmann::json& object) const { object[budget_facts(kind).key] = amount; }

ai::SearchSettings Budget::settings(Game game) const {
  switch (kind) {
    case BudgetKind::Nodes: return {.nodes = amount};
    case BudgetKind::Depth: return {.depth = amount};
    case BudgetKind::Level: return ai::level_settings(game, amount);
    case BudgetKind::Milliseconds: break;
  }
  return {.time = std::chrono::milliseconds(amount)};
}

std::string Budget::text() const {
  if (kind == BudgetKind::Nodes) return text::counted(amount, "node");
  if (kind == BudgetKind::Milliseconds) return fmt::format("{} s", amount / 1000.0);
  return fmt::format("{} {}", budget_facts(kind).key, amount);
}

}  // namespace hopscope::app
