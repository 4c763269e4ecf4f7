// One trace being looked into: the moment that is selected, the tree as it stands open, and the repeats of
// the search that record whatever is asked for.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ai/trace/routes.hpp"
#include "ai/trace/stepping.hpp"
#include "app/board/cursor.hpp"
#include "app/board/preferences.hpp"
#include "app/debugger/icicle.hpp"
#include "app/debugger/node_finder.hpp"
#include "app/debugger/outline.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class Inspection {
 public:
  // A node on the way to the selected one.
  struct Crumb {
    ai::TraceNodeId node = ai::no_node;
    std::string title;
    ai::ScoreWindow window;  // as it stands at the selected moment
  };

  Inspection(Cursor& cursor, const Preferences& preferences, Workers& workers, Notices& notices,
             ai::Trace trace);

  void update();

  // Nodes do not outlive a call of `update`, which may bring a wider trace. Their ids do.
  [[nodiscard]] const ai::Trace& trace() const { return trace_; }
  [[nodiscard]] Notation notation() const { return notation_; }
  [[nodiscard]] bool is_working() const { return job_.pending(); }

  [[nodiscard]] const std::optional<ai::Moment>& moment() const { return moment_; }
  [[nodiscard]] const ai::TraceNode* selected() const {
    return moment_ ? trace_.find(moment_->node) : nullptr;
  }
  // From the root down to the selected node.
  [[nodiscard]] const std::vector<Crumb>& crumbs() const { return crumbs_; }
  // Whether the board is showing the selected node.
  [[nodiscard]] bool has_the_board() const;
  // Increases whenever the selection moves.
  [[nodiscard]] std::uint64_t moves_made() const { return moves_made_; }

  // Selects any node of the search, recording it first if need be, and puts its position on the board.
  void go_to(ai::TraceNodeId node) { go_to(ai::Moment{node}); }
  // The same for a moment.
  void go_to(ai::Moment moment);
  // Selects a recorded node, and leaves the board as it is.
  void select(const ai::TraceNode& node) { mark({node.id}, false); }
  void deselect();
  void preview(const OutlineRow& row);
  // Puts a move that was never searched on the board.
  void show_unsearched(const OutlineRow& row);

  [[nodiscard]] Outline& outline() { return outline_; }
  [[nodiscard]] NodeFinder& finder() { return finder_; }
  void choose_root(ai::TraceNodeId root);
  void set_open(ai::TraceNodeId node, bool open);
  // For the arrow keys.
  void select_next(int rows);
  void select_inward();
  void select_outward();

  void step(ai::StepKind stride);
  void run_to(const ai::Breakpoint& breakpoint);

  [[nodiscard]] std::vector<IcicleCell>& chart();
  void zoom_to(ai::TraceNodeId node);
  // The move that led to a recorded node.
  [[nodiscard]] std::string title_of(const ai::TraceNode& node) const;
  const std::string& title_of_row(std::size_t row);

 private:
  // What a job brings back: the trace with more recorded, and perhaps a moment to go to.
  struct Finding {
    std::optional<ai::Trace> trace;
    std::optional<ai::Moment> moment;
    std::string complaint;
  };

  void record(ai::TraceNodeId node,
              std::function<std::optional<ai::Moment>(const ai::Trace&)> destination = {});
  void mark(ai::Moment moment, bool close_the_rest);
  void arrive(ai::Moment moment, bool close_the_rest);
  void rewrite();
  void list_crumbs();
  [[nodiscard]] LineLocation location_of(const ai::TraceNode& node) const;
  [[nodiscard]] LineLocation location_of(const OutlineRow& row) const;

  Cursor& cursor_;
  const Preferences& preferences_;
  Workers& workers_;
  Notices& notices_;
  ai::Trace trace_;
  Notation notation_;
  mutable ai::Routes routes_;
  Outline outline_;
  std::optional<ai::Moment> moment_;
  std::vector<Crumb> crumbs_;
  std::uint64_t moves_made_ = 0;
  ai::TraceNodeId zoomed_ = ai::no_node;
  std::vector<IcicleCell> chart_;
  NodeFinder finder_{workers_};
  Job<Finding> job_;
};

}  // namespace hopscope::app
