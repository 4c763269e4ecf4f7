// The debugger's tabs. Those that take an inspection are drawn only while there is a search on show.
#pragma once

#include <cstdint>
#include <string>

#include "imgui_layer/debugger/compare_menu.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {

// Whether the window being drawn is too narrow for full rows.
inline bool is_narrow() {
  constexpr float narrow_width = 340;
  return ImGui::GetWindowWidth() < px(narrow_width);
}

class TreeTab {
 public:
  void draw(const DebuggerDeps& deps);
  // Gives the search box the keyboard.
  void start_finding() { is_asked_to_find_ = true; }

 private:
  void draw_search_box(const DebuggerDeps& deps);
  void draw_rows(app::Inspection& inspection, const app::TraceFile* file);

  std::string query_;
  bool is_asked_to_find_ = false;
  bool is_typing_ = false;
  std::uint64_t scrolled_to_ = 0;  // the selection's count of moves
};

// The nodes that the search box has found, in place of the tree.
void draw_found_nodes(app::Inspection& inspection);

// What is known of the selected node, under the tree or beside it.
void draw_breadcrumb(app::Inspection& inspection);
void draw_node_details(const DebuggerDeps& deps);

void draw_chart_tab(app::Inspection& inspection);

class StepTab {
 public:
  void draw(const DebuggerDeps& deps, app::Inspection& inspection);

 private:
  void draw_breakpoints(const DebuggerDeps& deps, app::Inspection& inspection);

  std::uint64_t scrolled_to_ = 0;
  std::string target_;
  std::string complaint_;
};

class WhyNotTab {
 public:
  void draw(const DebuggerDeps& deps);

 private:
  void draw_question(const DebuggerDeps& deps);

  std::string typed_;
  std::string complaint_;
};

void draw_analysis_tab(const DebuggerDeps& deps, app::Analysis& analysis);
// In a solved ending, sets the search on show beside the exact result.
void draw_proof_of_search(const DebuggerDeps& deps);
void draw_terms_tab(const DebuggerDeps& deps);
void draw_compare_tab(const DebuggerDeps& deps, CompareMenu& menu);

}  // namespace hopscope::ui
