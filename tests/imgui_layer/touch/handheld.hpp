// The whole program on a touch screen.
#pragma once

#include <initializer_list>
#include <string>

#include "tests/imgui_layer/support/program.hpp"

namespace hopscope::test {

inline const ImVec2 small_phone{360, 640};
inline const ImVec2 phone{390, 844};
inline const ImVec2 phone_on_its_side{844, 390};
inline const ImVec2 tablet{820, 1180};

struct Handheld {
  explicit Handheld(const ui::Launch& request, ImVec2 size = phone, ui::Insets insets = {},
                    ui::Graphics graphics = ui::Graphics::None)
      : program(world, request, size, graphics) {
    window.device.touch = true;
    window.device.insets = insets;
    window.advance(0.1);
    window.settle();
  }

  void tap(std::initializer_list<std::string> names) {
    for (const std::string& name : names) window.tap(name);
  }

  World world;
  Program program;
  ui::Driver& window = program.window;
  app::Application& app = program.app;
};

}  // namespace hopscope::test
