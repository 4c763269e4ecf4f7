#include "imgui_layer/shell/board_view.hpp"

#include <algorithm>

#include "imgui_layer/board/painter.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"

namespace hopscope::ui {

void BoardView::draw(const Rect& rect, float border, bool mover_sits_opposite) {
  frame_.rect = rect;
  take_pointer();
  question_.draw(frame_, app_.preferences().wording(app_.board().game()), mover_sits_opposite);

  app::Scene scene = app_.scene();
  frame_.near_side = scene.near_side;
  if (ring_shown_) scene.marks.push_back({app::Mark::Kind::KeyboardRing, ring_});
  ScreenCanvas canvas;
  canvas.box(inset(rect, -border), colours().board_frame, px(size::rounding));
  paint_scene(canvas, scene, frame_);
  leave_landmarks(scene.game);
}

void BoardView::take_pointer() {
  move_cursor(frame_.rect.Min);
  ImGui::InvisibleButton("board", frame_.rect.GetSize());
  claim_drags(Drags::Any);
  const ImVec2 pointer = ImGui::GetMousePos();
  const std::optional<Square> square = frame_.square_at(pointer);
  if (ImGui::IsItemActivated() && square) {
    pressed_ = true;
    ring_shown_ = false;
    ring_ = *square;
    app_.press(*square);
  }
  if (!pressed_) return;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    pressed_ = false;
    app_.release(square);
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && ImGui::IsMousePosValid()) {
    app_.drag(frame_.point_at(ImClamp(pointer, frame_.rect.Min, frame_.rect.Max)));
  }
}

void BoardView::take_keys() {
  constexpr std::array<std::pair<Key, Offset>, 4> arrows{
      {{Key::Left, {-1, 0}}, {Key::Right, {1, 0}}, {Key::Up, {0, 1}}, {Key::Down, {0, -1}}}};
  for (const auto& [key, way] : arrows) {
    // Shift reaches the ring in modes that have their own use for the arrows.
    if (take(key) || take(key, with_shift)) move_ring(way);
  }
  if ((take_once(Key::Enter) || take_once(Key::Space)) && !pressed_) {
    ring_shown_ = true;
    app_.press(ring_);
    app_.release(ring_);
  }
  if (take_once(Key::S)) app_.entry().stop_chain();
}

std::vector<KeyHelp> BoardView::key_help() {
  return {{"Moving", "Arrows", "Move the ring over the squares (with Shift in Study)"},
          {"Moving", "Enter, Space", "Lift or place"},
          {"Moving", "S", "Stop a chesskers chain here"},
          {"Moving", "Escape", "Cancel the move in hand, mid-chain too"}};
}

void BoardView::move_ring(Offset on_screen) {
  ring_shown_ = true;
  const int sign = forward(frame_.near_side);
  ring_ = shifted(ring_, {on_screen.files * sign, on_screen.ranks * sign}).value_or(ring_);
}

void BoardView::leave_landmarks(Game game) const {
  if (!recording_landmarks()) return;
  landmark("board", frame_.rect);
  for (const Square square : all_squares) {
    if (is_playable(game, square)) landmark("square " + Wording(game).square(square), frame_.rect_of(square));
  }
}

}  // namespace hopscope::ui
