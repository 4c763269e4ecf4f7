#include "imgui_layer/picture/tree_pane.hpp"

#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_width_for_level_names = 560;
constexpr float zoom_of_a_wheel_step = 1.25F;
constexpr float pan_of_a_wheel_step = 60;

// Names the nodes by their moves from the top, as "node 11-15 22-18".
void leave_node_landmarks(const TreeScene& scene, const TreeFrame& frame) {
  std::vector<std::string> names(static_cast<std::size_t>(scene.picture.plies()) + 1, "node");
  for (const app::PictureNode& node : scene.picture.nodes()) {
    if (node.level > 0) names[node.level] = names[node.level - 1] + ' ' + node.title;
    if (const ImVec2 centre = node_centre(node, frame);
        node.entered <= scene.step && frame.rect.Contains(centre))
      landmark(names[node.level], centred(centre, {2, 2}));
  }
}

}  // namespace

std::optional<TreePane::Touched> TreePane::draw(std::string_view name, const TreeScene& scene, Rect rect) {
  const bool names_levels = rect.GetWidth() >= px(least_width_for_level_names);
  if (names_levels) rect.Min.x += px(level_names_width);
  camera_.frame(scene.picture, rect.GetWidth(), rect.GetHeight(), ui_scale());
  const TreeFrame frame{rect, camera_, ui_scale(), colours(), colours().panel};
  move_cursor(rect.Min);
  const Press press = pressable(name, rect.GetSize());
  claim_drags(Drags::AnyAndPinches);

  const ImGuiIO& io = ImGui::GetIO();
  const ImVec2 pointer = io.MousePos - rect.Min;
  if (ImGui::IsItemActivated()) {
    has_dragged_ = false;
  } else if (press.held && fingers().pinch) {
    // The pointer stays where the first finger was.
    has_dragged_ = true;
    camera_.zoom(fingers().pinch->zoom, pointer.x, pointer.y);
    camera_.pan(fingers().pinch->shift.x, fingers().pinch->shift.y);
  } else if (press.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    const ImVec2 way = std::exchange(has_dragged_, true) ? io.MouseDelta : ImGui::GetMouseDragDelta();
    camera_.pan(way.x, way.y);
  } else if (press.hovered && (io.MouseWheel != 0 || io.MouseWheelH != 0)) {
    camera_.zoom(std::pow(zoom_of_a_wheel_step, io.MouseWheel), pointer.x, pointer.y);
    camera_.pan(io.MouseWheelH * px(pan_of_a_wheel_step), 0);
  }
  if (const auto factor = std::exchange(asked_zoom_, std::nullopt)) {
    const ImVec2 about =
        ImClamp(node_centre(scene.picture.node(scene.focus.value_or(0)), frame), rect.Min, rect.Max) -
        rect.Min;
    camera_.zoom(*factor, about.x, about.y);
  }
  if (std::exchange(followed_, scene.focus) != scene.focus && scene.focus)
    camera_.bring_into_view(scene.picture.node(*scene.focus));

  ScreenCanvas canvas;
  if (names_levels) paint_level_names(canvas, scene, frame);
  paint_tree(canvas, scene, frame);
  if (recording_landmarks()) leave_node_landmarks(scene, frame);

  if (has_dragged_ && (press.held || press.clicked)) return std::nullopt;
  const std::optional<int> place =
      press.hovered || press.clicked ? node_near(io.MousePos, scene, frame) : std::nullopt;
  if (press.hovered && (place || !is_fitted()))
    ImGui::SetMouseCursor(place ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeAll);
  if (!place) return std::nullopt;
  // The node stays under the pointer, for a second click.
  if (press.clicked) followed_ = place;
  return Touched{*place, press.clicked, ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
}

}  // namespace hopscope::ui
