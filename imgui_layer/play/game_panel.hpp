// The moves of the game at the table, two to a row.
#pragma once

#include "imgui_layer/view.hpp"

namespace hopscope::ui {

class GamePanel {
 public:
  explicit GamePanel(app::Workspace& workspace) : workspace_(workspace) {}

  void draw(const std::optional<Outcome>& outcome);

 private:
  void keep_in_sight(int first_ply);
  void draw_row(int first_ply);
  void draw_move(int ply, const Rect& cell);

  app::Workspace& workspace_;
  int scrolled_to_ = 0;
  int shown_ply_ = 0;
};

}  // namespace hopscope::ui
