// One tree on the screen, which a mouse or fingers pan, zoom and point at.
#pragma once

#include <optional>

#include "imgui_layer/picture/tree_painter.hpp"

namespace hopscope::ui {

class TreePane {
 public:
  // What the pointer did to a node.
  struct Touched {
    int place = 0;
    bool clicked = false;  // as opposed to pointed at
    bool twice = false;
  };

  // `name` is its landmark. The view follows the scene's focus when that moves.
  std::optional<Touched> draw(std::string_view name, const TreeScene& scene, Rect rect);

  [[nodiscard]] bool is_fitted() const { return camera_.is_fitted(); }
  void fit() { camera_.fit(); }
  // About the focus, or else the top.
  void zoom(float factor) { asked_zoom_ = factor; }

 private:
  app::PictureCamera camera_;
  std::optional<int> followed_;
  std::optional<float> asked_zoom_;
  bool has_dragged_ = false;
};

}  // namespace hopscope::ui
