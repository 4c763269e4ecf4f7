// The board in the window: it draws the application's scene, and passes on the pointer and the keys.
#pragma once

#include <optional>

#include "app/application.hpp"
#include "app/stepper/jump_path_settings.hpp"
#include "imgui_layer/board/question_card.hpp"
#include "imgui_layer/torus/torus_picture.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

class BoardView {
 public:
  explicit BoardView(app::Application& app) : app_(app), question_(app.entry()) {}

  // `rect` holds the 64 squares, flat or in another shape. Questions are turned for a mover who sits
  // opposite.
  void draw(const Rect& rect, float border, bool mover_sits_opposite);
  void take_keys();
  [[nodiscard]] static std::vector<KeyHelp> key_help();

 private:
  struct Stroke {
    ImGuiMouseButton button = 0;
    ImVec2 start;
    Ink ink{};
  };

  // On the unrolled board, a square of a copy stands for the square itself.
  [[nodiscard]] std::optional<Square> square_under(ImVec2 pointer) const;
  void take_pointer();
  // For the item that `take_pointer` has just placed.
  void take_stroke();
  [[nodiscard]] std::optional<Drawing> drawing_to(ImVec2 pointer) const;
  void click(Square square);
  void paint(const app::Scene& scene);
  void move_ring(Offset on_screen);
  void leave_landmarks(Game game) const;

  app::Application& app_;
  QuestionCard question_;
  app::JumpPathView shape_{};
  Rect rect_;
  BoardFrame frame_;  // of the flat board, or of the middle of the unrolled one
  TorusPicture torus_;
  std::optional<Stroke> stroke_;
  bool pressed_ = false;
  Square ring_ = square_at(4, 2);
  ImVec2 pointer_at_rest_;  // when the ring appeared
  bool ring_shown_ = false;
};

}  // namespace hopscope::ui
