// The board as a sheet in space, folded from flat through a cylinder into a torus, and seen from one side.
#pragma once

#include <optional>
#include <vector>

#include "app/board/scene.hpp"
#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/graphics/model.hpp"
#include "imgui_layer/torus/path_painter.hpp"

namespace hopscope::ui {

// x runs to the right, y up and z toward the eye. Lengths are in squares of the flat board.
struct Vector3 {
  float x = 0;
  float y = 0;
  float z = 0;
};

struct Pose {
  // From 0 to 1 the board curls until rank 8 meets rank 1, and from 1 to 2 it bends until file a meets file
  // h.
  float fold = 2;
  app::Point focus{board_size / 2.0F, board_size / 2.0F};  // The point that is turned to face the eye.
  float spin = 0;                                          // What dragging has added, in radians.
  float tilt = 0;
  float zoom = 1;  // What pinching has; at 1 the whole sheet is seen.
  Side near_side = Side::First;

  [[nodiscard]] bool ranks_are_joined() const { return fold >= 1; }
  [[nodiscard]] bool files_are_joined() const { return fold >= 2; }

  friend bool operator==(const Pose&, const Pose&) = default;
};

class Surface {
 public:
  // As large as fits in `rect`.
  Surface(const Pose& pose, const Rect& rect);

  [[nodiscard]] const Pose& pose() const { return pose_; }
  [[nodiscard]] const Rect& rect() const { return rect_; }
  // The pixels that a square of the flat board would span.
  [[nodiscard]] float square_size() const { return scale_; }

  // A point past an edge comes in at the opposite one. `height` lifts it off the surface.
  [[nodiscard]] Spot spot(app::Point point, float height = 0) const;
  // The square in view that is nearest to a pixel, if any is near.
  [[nodiscard]] std::optional<Square> square_at(ImVec2 where) const;
  // Its skin is the flat board with a1 at the bottom left.
  [[nodiscard]] Model model() const;

  // As in a Spot. It is far quicker than making the surface, but does not know what hides what.
  [[nodiscard]] static float facing(const Pose& pose, app::Point point) {
    return patch(pose, point).normal.z;
  }

 private:
  struct Patch {
    Vector3 position;
    Vector3 normal;
  };

  [[nodiscard]] static Patch patch(const Pose& pose, app::Point point);
  [[nodiscard]] ImVec2 pixel(Vector3 position) const;
  // The column and row of `nearest_` that a position lies in, before rounding down.
  [[nodiscard]] ImVec2 depth_cell(Vector3 position) const;
  void record_depth(Vector3 a, Vector3 b, Vector3 c);
  [[nodiscard]] bool is_covered(Vector3 position) const;

  Pose pose_;
  Rect rect_;
  std::vector<float> nearest_;  // A coarse depth buffer, to find what the sheet hides.
  Rect bounds_{FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
  float scale_ = 1;
};

}  // namespace hopscope::ui
