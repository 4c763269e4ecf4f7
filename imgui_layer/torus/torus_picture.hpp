// The Torus view: the folded board, which turns to show the move and can be turned by dragging.
#pragma once

#include <optional>
#include <vector>

#include "app/board/scene.hpp"
#include "imgui_layer/graphics/renderer.hpp"
#include "imgui_layer/theme/palette.hpp"
#include "imgui_layer/torus/sight.hpp"

namespace hopscope::ui {

class TorusPicture {
 public:
  // Lets the pointer turn it. Returns the square that was clicked without turning.
  std::optional<Square> take_pointer(const Rect& rect);
  // Fills `rect`. `fold` is as in a Pose.
  void draw(const app::Scene& scene, std::optional<Hop> hop, const Sight& sight, float fold,
            const Rect& rect);
  // As it was last drawn.
  [[nodiscard]] const std::optional<Surface>& surface() const { return surface_; }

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

  void turn_to_focus();
  void render(const Look& look);

  Pose pose_;
  std::optional<Sight> sight_;
  Pose goal_;
  int drawn_in_frame_ = 0;
  bool turning_ = false;
  bool was_turned_ = false;  // by the press that is held, or was last
  std::optional<Surface> surface_;
  Image skin_{0, 0};
  std::optional<Look> rendered_;
  std::optional<Texture> picture_;
};

}  // namespace hopscope::ui
