// The Review panel: the score graph, and the list of slips with the chosen one explained.
#pragma once

#include "app/coach/coach.hpp"
#include "imgui_layer/view.hpp"

namespace hopscope::ui {

class ReviewPanel {
 public:
  explicit ReviewPanel(Stage& stage) : stage_(stage), app_(stage.app()), workspace_(app_.workspace()) {}

  void draw();

 private:
  // Returns whether the review is still to be shown.
  bool draw_header(app::Review& review);
  void draw_slips(app::Review& review);
  void draw_row(app::Review& review, int ply);
  void draw_chosen(app::Review& review, int ply);

  Stage& stage_;
  app::Application& app_;
  app::Workspace& workspace_;
  std::optional<int> scrolled_to_;
};

}  // namespace hopscope::ui
