// The Torus view: the folded board, which turns to face the current hop and can be turned by dragging.
#pragma once

#include <optional>
#include <vector>

#include "app/board/scene.hpp"
#include "imgui_layer/graphics/renderer.hpp"
#include "imgui_layer/theme/palette.hpp"
#include "imgui_layer/torus/surface.hpp"

namespace hopscope::ui {

class TorusPicture {
 public:
  // Fills `rect`. `focus` is the point of the board to face, and `fold` is as in a Pose.
  void draw(const app::Scene& scene, std::optional<Hop> hop, app::Point focus, float fold, const Rect& rect);

 private:
  // Everything that the rendered picture depends on. It is rendered again only when one of these changes.
  struct Look {
    Pose pose;
    std::vector<app::Mark> marks;
    Shade shade{};
    int width = 0;
    int height = 0;
    bool moving = false;
    int renderer_generation = 0;

    friend bool operator==(const Look&, const Look&) = default;
  };

  void take_drag(const Rect& rect);
  void turn_to_focus();
  void render(const Look& look);

  Pose pose_;
  std::optional<app::Point> focus_;
  bool turning_ = false;
  std::optional<Surface> surface_;
  Image skin_{0, 0};
  std::optional<Look> rendered_;
  std::optional<Texture> picture_;
};

}  // namespace hopscope::ui
