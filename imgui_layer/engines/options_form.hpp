// An engine's UCI options. Each change is remembered at once, and is sent before the engine's next search.
#pragma once

#include <string>
#include <vector>

#include "app/engines/engines.hpp"

namespace hopscope::ui {

class OptionsForm {
 public:
  OptionsForm(app::Engines& engines, std::string command, const ai::Introduction& introduction);

  [[nodiscard]] const std::string& command() const { return command_; }
  // The list scrolls if it has more rows.
  void draw(float most_rows);

 private:
  struct Row {
    ai::UciOption option;
    std::string value;  // as it is typed
  };

  void draw_row(Row& row);
  // Returns whether the value was changed.
  bool draw_control(Row& row);
  void remember(const Row& row);

  app::Engines& engines_;
  std::string command_;
  std::vector<Row> rows_;
};

}  // namespace hopscope::ui
