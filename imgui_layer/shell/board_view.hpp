// The board in the window: it draws the application's scene, and passes on the pointer and the keys.
#pragma once

#include <optional>

#include "app/application.hpp"
#include "imgui_layer/board/question_card.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

class BoardView {
 public:
  explicit BoardView(app::Application& app) : app_(app), question_(app.entry()) {}

  // `rect` holds the 64 squares. Questions are turned for a mover who sits opposite.
  void draw(const Rect& rect, float border, bool mover_sits_opposite);
  void take_keys();
  [[nodiscard]] static std::vector<KeyHelp> key_help();

 private:
  void take_pointer();
  void move_ring(Offset on_screen);
  void leave_landmarks(Game game) const;

  app::Application& app_;
  QuestionCard question_;
  BoardFrame frame_;
  bool pressed_ = false;
  Square ring_ = square_at(4, 2);
  bool ring_shown_ = false;
};

}  // namespace hopscope::ui
