// The ways to set a second search beside the one on show.
#pragma once

#include "imgui_layer/debugger/debugger_view.hpp"
#include "imgui_layer/widgets/file_picker.hpp"

namespace hopscope::ui {

class CompareMenu {
 public:
  explicit CompareMenu(const DebuggerDeps& deps) : deps_(deps), picker_(deps.files) {}

  void items();
  void draw_dialog();

 private:
  const DebuggerDeps& deps_;
  FilePicker picker_;
};

}  // namespace hopscope::ui
