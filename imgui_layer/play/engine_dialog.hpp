// The dialog that gives a seat to somebody else's UCI engine.
#pragma once

#include <optional>

#include "app/table/table.hpp"
#include "imgui_layer/engines/budget_field.hpp"
#include "imgui_layer/engines/command_field.hpp"
#include "imgui_layer/engines/options_form.hpp"

namespace hopscope::ui {

class EngineDialog {
 public:
  EngineDialog(app::Table& table, app::Engines& engines, app::Settings& settings)
      : table_(table), engines_(engines), settings_(settings) {}

  void open();
  void draw();

 private:
  void choose_level();
  void choose_place();
  void seat(const ai::Introduction& introduction);

  app::Table& table_;
  app::Engines& engines_;
  app::Settings& settings_;
  bool open_ = false;
  CommandField command_{engines_};
  int seat_ = 1;
  BudgetField budget_;
  int level_ = 0;  // pinned, or 0
  bool takes_over_ = false;
  bool wants_options_ = false;  // in place of the seat, once the engine has answered
  std::optional<OptionsForm> options_;
};

}  // namespace hopscope::ui
