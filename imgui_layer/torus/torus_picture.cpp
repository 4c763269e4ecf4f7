#include "imgui_layer/torus/torus_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/torus/surface_painter.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"

namespace hopscope::ui {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
// In seconds: the time in which a turn covers about two thirds of what is left of it.
constexpr float turning_time = 0.11F;
constexpr float longest_turning_frame = 0.05F;
constexpr float as_good_as_there = 0.004F;
// At rest, a picture up to this wide is rendered at twice its size, which smooths its edges.
constexpr float widest_smoothed_picture = 1400;
constexpr float closest_zoom = 3;
constexpr float least_width_for_seam_key = 380;

// Moves `value` part of the way to `goal`, the short way round if it comes back to itself after `period`.
// Returns whether there is further to go.
bool ease_toward(float& value, float goal, float share, float period) {
  const float gap = period > 0 ? std::remainder(value - goal, period) : value - goal;
  const float left = gap * (1 - share);
  value = std::abs(left) < as_good_as_there ? goal : goal + left;
  return value != goal;
}

bool is_same_rect(const Rect& a, const Rect& b) { return a.Contains(b) && b.Contains(a); }

}  // namespace

void TorusPicture::draw(const app::Scene& scene, std::optional<Hop> hop, const Sight& sight, float fold,
                        const Rect& rect) {
  // All pictures are rendered into one texture, which another may have had since.
  if (std::exchange(drawn_in_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1) rendered_.reset();
  if (sight_ != sight || goal_.near_side != scene.near_side) {
    goal_ = pose_showing(sight, scene.near_side);
    if (!sight_) pose_ = goal_;
    sight_ = sight;
    turning_ = true;
  }
  pose_.fold = fold;
  pose_.near_side = scene.near_side;
  if (turning_) turn_to_focus();

  const bool held_still = rendered_ && rendered_->moving && ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const bool moving = held_still || (rendered_ && rendered_->pose != pose_);
  if (moving || turning_) want_frame_in(0);
  const ImVec2 pixels = rect.GetSize() * (moving || rect.GetWidth() > widest_smoothed_picture ? 1 : 2);
  const Look look{pose_,
                  scene.marks,
                  current_shade(),
                  static_cast<int>(pixels.x),
                  static_cast<int>(pixels.y),
                  moving,
                  Renderer::current().generation()};
  if (!surface_ || surface_->pose() != pose_ || !is_same_rect(surface_->rect(), rect))
    surface_.emplace(pose_, rect);
  if (look != rendered_) render(look);
  if (!picture_) {
    move_cursor(rect.Min);
    wrapped("The graphics driver cannot draw the torus. The Unrolled view shows the same path.",
            {.tone = Tone::Muted}, rect.GetWidth());
    return;
  }
  ScreenCanvas canvas;
  draw_texture(ImGui::GetWindowDrawList(), *picture_, rect);
  if (pose_.zoom > 1) ImGui::PushClipRect(rect.Min, rect.Max, true);
  paint_on_surface(canvas, scene, hop, *surface_);
  if (pose_.zoom > 1) ImGui::PopClipRect();
  if (rect.GetWidth() >= px(least_width_for_seam_key) && pose_.files_are_joined())
    paint_seam_key(canvas, rect.Min + px(size::gap, size::gap));
  if (const Spot spot = surface_->spot(sight.focus); spot.visible)
    landmark("torus focus", centred(spot.pixel, px(2, 2)));
}

std::optional<Square> TorusPicture::take_pointer(const Rect& rect) {
  move_cursor(rect.Min);
  const Press press = pressable("torus", rect.GetSize(), {.overlappable = true});
  claim_drags(Drags::AnyAndPinches);
  if (press.hovered || press.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (press.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    turning_ = true;
    pose_.zoom = 1;
  }
  const Pinch pinch = press.held ? fingers().pinch.value_or(Pinch{}) : Pinch{};
  pose_.zoom = std::clamp(pose_.zoom * pinch.zoom, 1.0F, closest_zoom);
  const ImVec2 turn = (ImGui::GetIO().MouseDelta + pinch.shift) *
                          (half_turn / pose_.zoom / std::min(rect.GetWidth(), rect.GetHeight() * 2)) -
                      ImVec2{pinch.twist, 0};
  const float slack = px(for_touch() ? size::finger_drag_threshold : size::drag_threshold);
  const bool has_travelled = ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > slack * slack;
  if (ImGui::IsItemActivated()) {
    was_turned_ = false;
  } else if (press.held && (has_travelled || fingers().pinch)) {
    was_turned_ = true;
    turning_ = false;
    pose_.spin += turn.x;
    pose_.tilt += turn.y;
  }
  return press.clicked && !was_turned_ && surface_ ? surface_->square_at(ImGui::GetMousePos()) : std::nullopt;
}

void TorusPicture::turn_to_focus() {
  const float seconds = std::min(ImGui::GetIO().DeltaTime, longest_turning_frame);
  const float share = appearance().reduced_motion ? 1 : 1 - std::exp(-seconds / turning_time);
  turning_ = ease_toward(pose_.focus.x, goal_.focus.x, share, pose_.files_are_joined() ? board_size : 0);
  turning_ |= ease_toward(pose_.focus.y, goal_.focus.y, share, pose_.ranks_are_joined() ? board_size : 0);
  turning_ |= ease_toward(pose_.spin, 0, share, 2 * half_turn);
  turning_ |= ease_toward(pose_.tilt, goal_.tilt, share, 2 * half_turn);
}

void TorusPicture::render(const Look& look) {
  if (!rendered_ || rendered_->marks != look.marks || rendered_->shade != look.shade)
    skin_ = paint_skin(look.marks);
  Model model = surface_->model();
  model.skin = skin_;
  model.back_colour = colours().wall;
  model.background = colours().panel;
  picture_ = Renderer::current().render(model, look.width, look.height);
  rendered_ = look;
}

}  // namespace hopscope::ui
