// File > Export diagram: asks where, and writes the board as it stands.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "app/services/notices.hpp"
#include "app/services/settings.hpp"
#include "imgui_layer/export/diagram.hpp"
#include "imgui_layer/widgets/file_picker.hpp"

namespace hopscope::ui {

class DiagramExport {
 public:
  using CurrentDiagram = std::function<Diagram(DiagramStyle)>;

  DiagramExport(app::Files& files, app::Notices& notices, app::Settings& settings,
                CurrentDiagram current_diagram)
      : files_(files),
        notices_(notices),
        settings_(settings),
        current_diagram_(std::move(current_diagram)),
        picker_(files) {}

  void menu();
  // Once a frame, outside any menu.
  void draw_dialog();

 private:
  enum class Format : std::uint8_t { Png, Svg };

  void ask(Format format);
  void write(const std::string& path);

  app::Files& files_;
  app::Notices& notices_;
  app::Settings& settings_;
  CurrentDiagram current_diagram_;
  FilePicker picker_;
  Format format_{};
  Diagram diagram_;  // as it was when asked for: the game may move on while the picker is open
};

}  // namespace hopscope::ui
