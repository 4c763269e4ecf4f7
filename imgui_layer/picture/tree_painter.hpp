// Draws a search as a textbook does: triangles for the two sides, values and windows on the nodes, and the
// pruned branches struck out.
#pragma once

#include <optional>

#include "ai/audit/findings.hpp"
#include "app/debugger/picture_camera.hpp"
#include "app/debugger/picture_words.hpp"
#include "imgui_layer/graphics/canvas.hpp"
#include "imgui_layer/theme/palette.hpp"

namespace hopscope::ui {

struct TreeScene {
  const app::TreePicture& picture;
  app::PictureWords words;
  int step = 0;
  std::optional<int> focus;  // the way to this node is lit, and labelled however small the rest is
  float rise = 1;            // of the value returned at this step
  const ai::audit::Findings* findings = nullptr;
};

// Where a tree lies on a canvas, and in what colours.
struct TreeFrame {
  Rect rect;
  const app::PictureCamera& camera;  // framed for `rect`
  float scale = 1;
  const Palette& colours;
  Colour paper = 0;
};

// What the names of the levels need, to the left of the frame.
inline constexpr float level_names_width = 64;

void paint_tree(Canvas& canvas, const TreeScene& scene, const TreeFrame& frame);
void paint_level_names(Canvas& canvas, const TreeScene& scene, const TreeFrame& frame);

// The middle of a node's triangle.
ImVec2 node_centre(const app::PictureNode& node, const TreeFrame& frame);
// The place of the node that a point is on or near, among those that have appeared.
std::optional<int> node_near(ImVec2 point, const TreeScene& scene, const TreeFrame& frame);

}  // namespace hopscope::ui
