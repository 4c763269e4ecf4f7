// The row above the debugger's tabs: which search is on show, which iteration of it, and the ways to get
// another.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "imgui_layer/debugger/debugger_view.hpp"
#include "imgui_layer/widgets/file_picker.hpp"

namespace hopscope::ui {

class SearchBar {
 public:
  SearchBar(const DebuggerDeps& deps, std::function<void()> find_nodes)
      : deps_(deps), find_nodes_(std::move(find_nodes)), picker_(deps.files) {}

  // The buttons for a new search and for files, at the right of `room`.
  void draw_buttons(Rect& room);
  // The search's result, and a choice of its iterations.
  void draw_summary();
  void file_menu_items();
  void draw_dialogs();

 private:
  enum class FileAction : std::uint8_t { Open, ExportJson, ExportDot };

  void draw_search_form();
  static void draw_iteration_choice(app::Inspection& inspection);

  const DebuggerDeps& deps_;
  std::function<void()> find_nodes_;
  FilePicker picker_;
  FileAction action_ = FileAction::Open;
  std::optional<ai::Trace> exported_;  // as it was when the dialog opened: in Play the game goes on behind it
  ai::TraceNodeId exported_top_ = ai::no_node;
  int budget_kind_ = 0;
  std::array<std::string, 4> amounts_{"1,000,000", "8", "12", "1000"};
  std::string complaint_;
};

}  // namespace hopscope::ui
