#include "imgui_layer/engines/budget_field.hpp"

#include <algorithm>

#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr std::array engine_budget_kinds{app::BudgetKind::Milliseconds, app::BudgetKind::Depth,
                                         app::BudgetKind::Nodes};

}  // namespace

void BudgetField::show(const app::Budget& budget) {
  kind_ = static_cast<int>(std::ranges::find(engine_budget_kinds, budget.kind) - engine_budget_kinds.begin());
  amounts_.at(kind_) = hopscope::text::grouped(budget.amount);
}

bool BudgetField::draw(float width) {
  constexpr float kinds_share = 0.55F;
  const float whole = chosen_width(width, 0);
  bool changed = segmented({"Time", "Depth", "Nodes"}, kind_, std::floor(whole * kinds_share));
  ImGui::SameLine();
  const float rest = std::floor(whole * (1 - kinds_share)) - measure("nodes", Font::Body).x -
                     2 * ImGui::GetStyle().ItemSpacing.x;
  changed |= text_field("Budget", amounts_[kind_], {.width = rest}).changed;
  ImGui::SameLine();
  muted(std::array{"ms", "plies", "nodes"}[kind_]);
  if (const auto budget = read(); !budget)
    wrapped(budget.error().message(), {Font::Small, Tone::Danger}, whole);
  return changed;
}

Result<app::Budget> BudgetField::read() const {
  return app::Budget::read(engine_budget_kinds[kind_], amounts_[kind_]);
}

}  // namespace hopscope::ui
