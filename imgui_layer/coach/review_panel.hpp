// The Review panel: the score graph, and the list of slips with the chosen one explained.
#pragma once

#include "imgui_layer/coach/coach_view.hpp"

namespace hopscope::ui {

class ReviewPanel {
 public:
  explicit ReviewPanel(const CoachDeps& deps) : deps_(deps) {}

  void draw();

 private:
  // Returns whether the review is still to be shown.
  bool draw_header(app::Review& review);
  void draw_slips(app::Review& review);
  void draw_row(app::Review& review, int ply) const;
  void draw_chosen(app::Review& review, int ply);

  const CoachDeps& deps_;
  std::optional<int> scrolled_to_;
};

}  // namespace hopscope::ui
