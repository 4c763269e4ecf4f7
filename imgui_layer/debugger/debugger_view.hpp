// The Search tree panel, with its menu items and keys.
#pragma once

#include "app/debugger/debugger.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

inline constexpr std::string_view search_tree_panel = "search";
inline constexpr std::string_view search_picture_panel = "picture";

struct DebuggerDeps {
  app::Debugger& debugger;
  app::Proofs& proofs;
  app::BoardState& board;
  app::Preferences& preferences;
  app::Notices& notices;
  app::Files& files;
  app::Navigation& navigation;
  ViewHost& shell;
};

std::unique_ptr<View> make_debugger_view(const DebuggerDeps& deps);

}  // namespace hopscope::ui
