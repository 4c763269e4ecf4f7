// Choosing what an outside engine may spend on a search.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/engines/budget.hpp"
#include "imgui_layer/widgets/item.hpp"

namespace hopscope::ui {

class BudgetField {
 public:
  void show(const app::Budget& budget);
  // Returns whether it was changed. It says what is wrong with the amount, if anything is.
  bool draw(float width = full_width);
  [[nodiscard]] Result<app::Budget> read() const;

 private:
  int kind_ = 0;
  std::array<std::string, 3> amounts_{"1,000", "8", "100,000"};
};

}  // namespace hopscope::ui
