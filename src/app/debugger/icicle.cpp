#include "app/debugger/icicle.hpp"

namespace hopscope::app {

std::vector<IcicleCell> icicle(const ai::Trace& trace, const ai::TraceNode& top) {
  constexpr std::uint64_t most_cells_in_a_row = 160;
  constexpr int most_rows = 14;
  const auto share = [&](ai::TraceNodeId id) {
    return static_cast<float>(static_cast<double>(id - top.id) / static_cast<double>(top.size));
  };

  std::vector<IcicleCell> cells{{top.id, 0, 0, 1, true}};
  for (std::size_t next = 0; next < cells.size() && cells[next].row + 1 < most_rows; ++next) {
    const ai::TraceNode& parent = *trace.find(cells[next].node);
    for (const ai::TraceNode* child : trace.children(parent)) {
      if (child->size * most_cells_in_a_row < top.size) continue;
      cells.push_back({child->id, cells[next].row + 1, share(child->id), share(child->end_id()),
                       cells[next].on_best_line && child->id == parent.best_child});
    }
  }
  return cells;
}

}  // namespace hopscope::app
