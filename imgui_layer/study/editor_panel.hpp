// The tools for setting up a position.
#pragma once

#include <string>

#include "app/study/study.hpp"

namespace hopscope::ui {

class EditorPanel {
 public:
  EditorPanel(app::Study& study, app::Preferences& preferences) : study_(study), preferences_(preferences) {}

  void draw();

 private:
  void draw_palette(app::PositionEditor& editor) const;
  void draw_tools(app::PositionEditor& editor);
  void draw_rights(app::PositionEditor& editor) const;
  void draw_fen(app::PositionEditor& editor);

  app::Study& study_;
  app::Preferences& preferences_;
  std::string typed_fen_;
  std::string fen_shown_;  // the editor's own when the field last agreed with it
  std::string typing_fault_;
};

}  // namespace hopscope::ui
