// The Jump path panel: the move on show as a list of hops, on the unrolled board, or on the torus.
#pragma once

#include "app/stepper/jump_path_settings.hpp"
#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/stepper/hop_rows.hpp"
#include "imgui_layer/stepper/stepper_view.hpp"
#include "imgui_layer/torus/torus_picture.hpp"

namespace hopscope::ui {

class JumpPathPanel {
 public:
  explicit JumpPathPanel(const StepperDeps& deps) : deps_(deps), rows_(deps.preferences, deps.stepper) {}

  void draw();

 private:
  app::JumpPathView draw_choices();
  void draw_rows(const std::optional<app::JumpPath>& path, const Rect& rect);
  // Returns the room that is left for the picture.
  Rect draw_words_by_picture(const std::optional<app::JumpPath>& path, Rect room);
  void draw_picture(app::JumpPathView view, const std::optional<app::JumpPath>& path, const Rect& rect);
  void draw_fold_slider(const Rect& picture);

  const StepperDeps& deps_;
  HopRows rows_;
  TorusPicture torus_;
};

}  // namespace hopscope::ui
