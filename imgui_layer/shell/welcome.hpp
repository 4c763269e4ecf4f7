// The first start's one question: which game, and whether you know it. The window works on behind it.
#pragma once

#include "app/application.hpp"
#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

class Welcome {
 public:
  explicit Welcome(app::Application& app) : app_(app) {}

  // Does nothing for somebody who has been here before.
  void open() { is_open_ = app_.is_first_start(); }
  void close();
  // It keeps to the foot of the room, so that the board is seen to play.
  void draw(const Rect& room);

 private:
  void draw_choices(Game game, std::string_view summary);

  app::Application& app_;
  bool is_open_ = false;
};

}  // namespace hopscope::ui
