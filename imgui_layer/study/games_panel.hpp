// The list of a file's games, to search, sort and choose from.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "app/study/study.hpp"
#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

class GamesPanel {
 public:
  GamesPanel(app::Study& study, const app::Preferences& preferences)
      : study_(study), preferences_(preferences) {}

  void draw();
  void start_search() { focus_search_ = true; }

 private:
  void draw_query();
  void draw_order_menu();
  void draw_headings(const Rect& strip, bool is_wide);
  void draw_rows(bool is_wide);
  void draw_row(std::size_t game, bool is_wide);
  [[nodiscard]] float number_width() const;
  // Finding a fault means reading its game again, so each is kept.
  const std::string& fault_of(std::size_t game);

  app::Study& study_;
  const app::Preferences& preferences_;
  std::optional<std::size_t> row_scrolled_to_;
  bool focus_search_ = false;
  bool opens_best_ = false;  // Enter was pressed, perhaps before the search had finished
  std::map<std::size_t, std::string> faults_;
  std::weak_ptr<const Collection> faults_of_;
};

}  // namespace hopscope::ui
