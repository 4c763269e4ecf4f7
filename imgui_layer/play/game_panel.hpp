// The moves of the game at the table, two to a row.
#pragma once

#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

class GamePanel {
 public:
  GamePanel(app::Cursor& cursor, const app::Preferences& preferences)
      : cursor_(cursor), preferences_(preferences) {}

  void draw(const std::optional<Outcome>& outcome);

 private:
  void keep_in_sight(int first_ply);
  void draw_row(int first_ply);
  void draw_move(int ply, const Rect& cell);

  app::Cursor& cursor_;
  const app::Preferences& preferences_;
  int scrolled_to_ = 0;
  int shown_ply_ = 0;
};

}  // namespace hopscope::ui
