// The list of a file's games, to search, sort and choose from.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "app/study/study.hpp"

namespace hopscope::ui {

class GamesPanel {
 public:
  explicit GamesPanel(app::Study& study) : study_(study) {}

  void draw();
  void start_search() { focus_search_ = true; }

 private:
  void draw_query();
  void draw_order_menu();
  void draw_rows();
  void draw_row(std::size_t game, float number_width);
  // Finding a fault means reading its game again, so each is kept.
  const std::string& fault_of(std::size_t game);

  app::Study& study_;
  std::optional<std::size_t> row_scrolled_to_;
  bool focus_search_ = false;
  std::map<std::size_t, std::string> faults_;
  std::weak_ptr<const Collection> faults_of_;
};

}  // namespace hopscope::ui
