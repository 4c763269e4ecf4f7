// What the audit found in the trace file on show: the list above the tree, and what is said of each node.
#pragma once

#include "app/debugger/debugger.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {

class FindingsList {
 public:
  // Draws nothing unless the tree shows a file.
  void draw(app::Debugger& debugger);

 private:
  bool is_open_ = true;
};

// Takes room from the left of a row for its mark: a warning for a finding at the node, a dot for one below
// it.
void draw_finding_mark(const app::TraceFile& file, const ai::TraceNode& node, Rect& room);
// What is wrong at the node, and its usual cause.
void draw_findings_at(const app::TraceFile& file, const ai::TraceNode& node);

}  // namespace hopscope::ui
