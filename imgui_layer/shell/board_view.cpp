#include "imgui_layer/shell/board_view.hpp"

#include <algorithm>

#include "app/stepper/stepper.hpp"
#include "imgui_layer/board/painter.hpp"
#include "imgui_layer/board/pen_tools.hpp"
#include "imgui_layer/torus/unrolled.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"

namespace hopscope::ui {
namespace {

// In squares.
constexpr float longest_overrun = 2;

}  // namespace

void BoardView::draw(const Rect& rect, float border, bool mover_sits_opposite) {
  shape_ = app::board_shape(app_.preferences(), app_.board().game());
  rect_ = rect;
  if (shape_ != app::JumpPathView::Unrolled) frame_.rect = rect;
  take_pointer();
  take_stroke();
  question_.draw(frame_, app_.preferences().wording(app_.board().game()), mover_sits_opposite);

  app::Scene scene = app_.scene();
  frame_.near_side = scene.near_side;
  if (ring_shown_) scene.marks.push_back({app::Mark::Kind::KeyboardRing, ring_});
  ScreenCanvas().box(inset(rect, -border), colours().board_frame, px(size::rounding));
  paint(scene);
  leave_landmarks(scene.game);
}

void BoardView::paint(const app::Scene& scene) {
  ScreenCanvas canvas;
  if (shape_ == app::JumpPathView::Hops) return paint_scene(canvas, scene, frame_);
  const std::optional<app::JumpPath> path = app_.stepper().path();
  const std::optional<Chain>& in_hand = app_.entry().hand().chain();
  const std::optional<Hop> hop = path && !in_hand ? path->current_hop() : std::nullopt;
  if (shape_ == app::JumpPathView::Unrolled) {
    frame_ = unrolled_frame(scene, rect_);
    return paint_unrolled(canvas, scene, hop, rect_);
  }
  Sight sight = sight_of(path);
  // The squares that a person is about to choose from matter more than the last move.
  if (!path) sight.focus = app::centre_of(square_at(board_size / 2, relative_rank(scene.near_side, 1)));
  if (in_hand) sight = {.focus = app::centre_of(in_hand->at())};
  if (ring_shown_) sight = {.focus = app::centre_of(ring_)};
  torus_.draw(scene, hop, sight, Pose{}.fold, rect_);
}

std::optional<Square> BoardView::square_under(ImVec2 pointer) const {
  if (!rect_.Contains(pointer)) return std::nullopt;
  if (shape_ == app::JumpPathView::Torus)
    return torus_.surface() ? torus_.surface()->square_at(pointer) : std::nullopt;
  return shape_ == app::JumpPathView::Unrolled ? wrapped(Square{}, frame_.cell_at(pointer))
                                               : frame_.square_at(pointer);
}

void BoardView::click(Square square) {
  ring_ = square;
  app_.press(square);
  app_.release(square);
}

void BoardView::take_pointer() {
  // A drag turns the torus, so moves are made on it by clicks.
  if (shape_ == app::JumpPathView::Torus && !app_.pen().is_in_hand()) {
    if (const std::optional<Square> square = torus_.take_pointer(rect_)) {
      ring_shown_ = false;
      click(*square);
    }
    return;
  }
  move_cursor(rect_.Min);
  ImGui::InvisibleButton("board", rect_.GetSize());
  claim_drags(Drags::Any);
  const ImVec2 pointer = ImGui::GetMousePos();
  const std::optional<Square> square = square_under(pointer);
  // The ring is the keyboard's, and goes as soon as the mouse is used.
  const float reach = px(size::drag_threshold);
  if (!ring_shown_) pointer_at_rest_ = pointer;
  if (ImGui::IsAnyMouseDown() || ImLengthSqr(pointer - pointer_at_rest_) > reach * reach) ring_shown_ = false;
  if (ImGui::IsItemActivated() && square && !app_.pen().is_in_hand()) {
    pressed_ = true;
    ring_ = *square;
    app_.press(*square);
  }
  if (!pressed_) return;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    pressed_ = false;
    app_.release(square);
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left) && ImGui::IsMousePosValid()) {
    app_.drag(frame_.point_at(ImClamp(pointer, rect_.Min, rect_.Max)));
  }
}

void BoardView::take_stroke() {
  app::Pen& pen = app_.pen();
  const ImVec2 pointer = ImGui::GetMousePos();
  const bool by_pen = pen.is_in_hand() && ImGui::IsItemActivated();
  const bool by_right_button =
      !pressed_ && ImGui::IsItemHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (by_pen || by_right_button) {
    stroke_ = {.button = by_pen ? ImGuiMouseButton_Left : ImGuiMouseButton_Right,
               .start = pointer,
               .ink = ink_of_held_keys(pen.is_in_hand() ? pen.ink() : Ink::Green)};
  }
  if (!stroke_) return;
  const std::optional<Drawing> drawing = ImGui::IsMousePosValid() ? drawing_to(pointer) : std::nullopt;
  const bool is_finished = !ImGui::IsMouseDown(stroke_->button);
  if (drawing) is_finished ? pen.draw(*drawing) : pen.try_out(*drawing);
  if (is_finished) stroke_.reset();
}

std::optional<Drawing> BoardView::drawing_to(ImVec2 pointer) const {
  const Game game = app_.board().game();
  const std::optional<Square> from = square_under(stroke_->start);
  // A stroke that runs a little way off a board that wraps comes in at the edge opposite.
  const float overrun =
      facts(game).wraps && shape_ == app::JumpPathView::Hops ? longest_overrun * frame_.square_size() : 0;
  if (!from || !inset(rect_, -overrun).Contains(pointer)) return std::nullopt;
  Offset reach = {frame_.cell_at(pointer).files - frame_.cell_at(stroke_->start).files,
                  frame_.cell_at(pointer).ranks - frame_.cell_at(stroke_->start).ranks};
  if (shape_ == app::JumpPathView::Torus) {
    const std::optional<Square> to = square_under(pointer);
    if (!to) return std::nullopt;
    reach = offset_on_torus(*from, *to);
  }
  const Drawing drawing = Drawing::reaching(stroke_->ink, *from, reach);
  return is_playable(game, drawing.from) && is_playable(game, drawing.to) ? std::optional(drawing)
                                                                          : std::nullopt;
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
    click(ring_);
  }
  if (take_once(Key::S)) app_.entry().stop_chain();
}

std::vector<KeyHelp> BoardView::key_help() {
  return {{"Moving", "Arrows", "Move the ring over the squares (with Shift in Study)"},
          {"Moving", "Enter, Space", "Lift or place"},
          {"Moving", "S", "Stop a chesskers chain here"},
          {"Moving", "Escape", "Cancel the move in hand, mid-chain too"},
          {"Drawing", "Right click, drag", "Mark a square, or draw an arrow"},
          {"Drawing", "With Shift, Alt, both", "In red, blue or yellow"}};
}

void BoardView::move_ring(Offset on_screen) {
  ring_shown_ = true;
  const int sign = forward(frame_.near_side);
  ring_ = shifted(ring_, {on_screen.files * sign, on_screen.ranks * sign}).value_or(ring_);
}

void BoardView::leave_landmarks(Game game) const {
  if (!recording_landmarks()) return;
  landmark("board", rect_);
  if (shape_ == app::JumpPathView::Unrolled) landmark("unrolled board", rect_);
  if (ring_shown_) landmark("Keyboard ring", frame_.rect_of(ring_));
  for (const Square square : all_squares) {
    if (!is_playable(game, square)) continue;
    const std::string name = "square " + Wording(game).square(square);
    if (shape_ != app::JumpPathView::Torus) {
      landmark(name, frame_.rect_of(square));
    } else if (const Spot spot = torus_.surface()->spot(app::centre_of(square)); spot.visible) {
      landmark(name, centred(spot.pixel, px(2, 2)));
    }
  }
}

}  // namespace hopscope::ui
