// The size of a search: as a person types it, as it is shown, and as it is stored.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "ai/search/settings.hpp"

namespace hopscope::app {

enum class BudgetKind : std::uint8_t { Nodes, Depth, Level, Milliseconds };

// What an outside engine may spend on a search. It has no levels.
struct Budget {
  BudgetKind kind = BudgetKind::Milliseconds;
  int amount = 1000;

  // `amount` may have commas between its thousands.
  static Result<Budget> read(BudgetKind kind, std::string_view amount);
  // From the one of "nodes", "depth" and "milliseconds" that an object has.
  static Budget from_json(const nlohmann::json& object);
  void add_to(nlohmann::json& object) const;

  [[nodiscard]] ai::SearchSettings settings(Game game) const;
  // "20,000 nodes", "depth 8" or "0.1 s".
  [[nodiscard]] std::string text() const;

  friend bool operator==(const Budget&, const Budget&) = default;
};

}  // namespace hopscope::app
