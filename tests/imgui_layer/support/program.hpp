// The whole program under the headless driver.
#pragma once

#include <initializer_list>

#include "imgui_layer/shell/launch.hpp"
#include "tests/app/support/world.hpp"
#include "tests/imgui_layer/support/driver.hpp"

namespace hopscope::test {

struct Program {
  explicit Program(World& in, const ui::Launch& request = {}, ImVec2 size = {1600, 900},
                   ui::Graphics graphics = ui::Graphics::None)
      : world(in), window(size, 1, graphics), app(world.services()), shell(app, window) {
    world.workers.on_news = [this] { window.wake(); };
    ui::launch(shell, request);
    window.show(shell);
  }
  ~Program() { world.workers.on_news = nullptr; }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  // Squares go by their names in the game on show: "e4", or "18".
  void click_squares(std::initializer_list<std::string> squares) {
    for (const std::string& square : squares) window.click("square " + square);
  }
  void drag(const std::string& from, const std::string& to) { window.drag("square " + from, "square " + to); }

  [[nodiscard]] std::string moves() const { return app.board().cursor().root().written(); }

  World& world;
  ui::Driver window;
  app::Application app;
  ui::Shell shell;
};

}  // namespace hopscope::test
