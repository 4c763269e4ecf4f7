#include "app/debugger/inspection.hpp"

#include <algorithm>

#include "ai/trace/wording.hpp"

namespace hopscope::app {
namespace {

constexpr std::string_view search_node_label = "Search node";

}  // namespace

Inspection::Inspection(Cursor& cursor, const Preferences& preferences, Workers& workers, Notices& notices,
                       ai::Trace trace)
    : cursor_(cursor),
      preferences_(preferences),
      workers_(workers),
      notices_(notices),
      trace_(std::move(trace)),
      notation_(preferences.notation(trace_.history().game())) {
  outline_.start_at(trace_, trace_.deciding_root());
}

void Inspection::update() {
  if (const Notation now = preferences_.notation(trace_.history().game());
      std::exchange(notation_, now) != now)
    rewrite();
  finder_.update();
  auto finding = job_.take();
  if (!finding) return;
  if (!finding->trace) return notices_.tell(finding->complaint);
  trace_ = std::move(*finding->trace);
  // A trace that has grown too large forgets what was opened earlier.
  if (moment_ && selected() == nullptr) moment_ = ai::Moment{trace_.nearest(moment_->node)->id};
  rewrite();
  if (finding->moment) arrive(*finding->moment, true);
}

bool Inspection::has_the_board() const {
  const auto& selection = cursor_.selection();
  return moment_ && selection && selection->label == search_node_label;
}

void Inspection::go_to(ai::Moment moment) {
  if (trace_.find(moment.node) != nullptr) return arrive(moment, false);
  record(moment.node, [moment](const ai::Trace&) { return moment; });
}

void Inspection::deselect() {
  if (has_the_board()) cursor_.clear_selection();
  moment_.reset();
  crumbs_.clear();
}

void Inspection::preview(const OutlineRow& row) { cursor_.point_at(location_of(row)); }

void Inspection::show_unsearched(const OutlineRow& row) {
  deselect();
  cursor_.visit(location_of(row));
}

void Inspection::choose_root(ai::TraceNodeId root) {
  deselect();
  outline_.start_at(trace_, trace_.find(root));
  chart_.clear();
}

void Inspection::set_open(ai::TraceNodeId node, bool open) {
  outline_.set_open(node, open);
  if (open && trace_.has_unrecorded_children(*trace_.find(node)) && trace_.can_be_repeated()) record(node);
}

void Inspection::select_next(int rows) {
  std::vector<ai::TraceNodeId> nodes{outline_.root()};
  for (const OutlineRow& row : outline_.rows(trace_)) {
    if (row.node != ai::no_node) nodes.push_back(row.node);
  }
  const auto here =
      std::ranges::find(nodes, moment_.value_or(ai::Moment{outline_.root()}).node) - nodes.begin();
  go_to(nodes[std::clamp<std::ptrdiff_t>(here + rows, 0, std::ssize(nodes) - 1)]);
}

void Inspection::select_inward() {
  const ai::TraceNode& node = *selected();
  if (!node.is_root() && !outline_.is_open(node.id)) return set_open(node.id, Outline::can_open(node));
  if (const auto children = trace_.children(node); !children.empty())
    go_to(node.best_child != ai::no_node ? node.best_child : children.front()->id);
}

void Inspection::select_outward() {
  const ai::TraceNode& node = *selected();
  if (node.is_root()) return;
  outline_.is_open(node.id) ? set_open(node.id, false) : go_to(node.parent);
}

void Inspection::step(ai::StepKind stride) {
  if (!moment_) return go_to(outline_.root());
  const auto stepped = [from = *moment_, stride](const ai::Trace& trace) {
    return ai::moment_after(trace, from, stride);
  };
  if (ai::needs_opening(trace_, *moment_, stride)) return record(moment_->node, stepped);
  if (const auto next = stepped(trace_)) arrive(*next, true);
}

void Inspection::run_to(const ai::Breakpoint& breakpoint) {
  const ai::Moment from = moment_.value_or(ai::Moment{outline_.root()});
  job_ = {workers_, [trace = trace_, from, breakpoint](auto& control) {
            const auto moment = ai::run_to(trace, from, breakpoint, control.stop_token());
            if (!moment)
              return Finding{.complaint = "The search does not meet that breakpoint after this point."};
            return Finding{trace.find(moment->node) != nullptr
                               ? trace
                               : trace.opened(moment->node, control.stop_token()),
                           moment, "The search could not be repeated."};
          }};
}

std::vector<IcicleCell>& Inspection::chart() {
  const ai::TraceNode* root = trace_.find(outline_.root());
  if (root == nullptr || !chart_.empty()) return chart_;
  chart_ = icicle(trace_, root->contains(zoomed_) ? *trace_.nearest(zoomed_) : *root);
  return chart_;
}

void Inspection::zoom_to(ai::TraceNodeId node) {
  zoomed_ = node;
  chart_.clear();
  if (trace_.has_unrecorded_children(*trace_.find(node)) && trace_.can_be_repeated()) record(node);
}

std::string Inspection::title_of(const ai::TraceNode& node) const {
  if (!ai::is_long_chain(node.move)) return ai::node_title(trace_, node, notation_);
  const Position before = trace_.position_at(*trace_.find(node.parent));
  return write_move(before, routes_.of(before, node.move), notation_);
}

const std::string& Inspection::title_of_row(std::size_t row) {
  OutlineRow& shown = outline_.row(row);
  if (shown.title.empty()) {
    const ai::TraceNode* node = trace_.find(shown.node);
    shown.title = title_of(
        node != nullptr ? *node : ai::TraceNode{.move = shown.move, .parent = shown.parent, .ply = 1});
  }
  return shown.title;
}

void Inspection::record(ai::TraceNodeId node,
                        std::function<std::optional<ai::Moment>(const ai::Trace&)> destination) {
  job_ = {workers_, [trace = trace_, node, destination = std::move(destination)](auto& control) {
            Finding finding{
                .trace = trace.opened(node, control.stop_token()),
                .complaint = "That node is not in this trace, and its search cannot be repeated here."};
            if (finding.trace && destination) finding.moment = destination(*finding.trace);
            return finding;
          }};
}

void Inspection::mark(ai::Moment moment, bool close_the_rest) {
  const ai::TraceNode& node = *trace_.find(moment.node);
  const ai::TraceNodeId old_root = outline_.root();
  moment_ = moment;
  ++moves_made_;
  outline_.reveal(trace_, node, close_the_rest);
  if (outline_.root() != old_root) chart_.clear();
  list_crumbs();
}

void Inspection::arrive(ai::Moment moment, bool close_the_rest) {
  mark(moment, close_the_rest);
  cursor_.visit(location_of(*selected()));
}

// Refreshes every text that comes from the trace.
void Inspection::rewrite() {
  outline_.refresh();
  chart_.clear();
  list_crumbs();
}

void Inspection::list_crumbs() {
  crumbs_.clear();
  if (!moment_) return;
  for (const ai::StackFrame& frame : ai::frames_at(trace_, *moment_))
    crumbs_.push_back({frame.node->id, title_of(*frame.node), frame.window});
}

// A history has no way to hold a pass, so after one the line starts anew.
LineLocation Inspection::location_of(const ai::TraceNode& node) const {
  History line = trace_.history();
  for (const ai::TraceNode* step : trace_.path_to(node)) {
    if (step->is_pass()) {
      line = History(line.position().after_pass());
    } else if (step->has_move()) {
      line.play(routes_.of(line.position(), step->move));
    }
  }
  LineLocation location = LineLocation::at_end(std::move(line), std::string(search_node_label));
  location.first_ply = std::min(trace_.history().plies(), std::max(location.ply - 1, 0));
  return location;
}

LineLocation Inspection::location_of(const OutlineRow& row) const {
  if (row.node != ai::no_node) return location_of(*trace_.find(row.node));
  const History before = location_of(*trace_.find(row.parent)).line;
  return LineLocation::at_end(before.then(routes_.of(before.position(), row.move)), "Never searched");
}

}  // namespace hopscope::app
