#include "app/debugger/tree_picture.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include "ai/trace/queries.hpp"
#include "ai/trace/wording.hpp"

namespace hopscope::app {
namespace {

constexpr std::size_t most_pruned_drawn = 4;
constexpr float family_gap = 0.3F;
constexpr float least_parent_width = 2;  // for its window, even over a forced move

bool prunes_moves(const ai::TraceNode& node) {
  using enum ai::NodeEnd;
  return is_cutoff(node) || node.end == ReverseFutility || node.end == Futility ||
         node.end == LateMovePruning;
}

}  // namespace

// Each node with nothing below it takes the next place from the left, and a parent stands over the middle of
// its children. So no two subtrees overlap, and left to right is the order of the search.
class TreePicture::Builder {
 public:
  Builder(TreePicture& picture, int plies, Notation notation, const std::stop_token& stop)
      : picture_(picture), plies_(plies), notation_(notation), stop_(stop) {}

  void add_visit(const ai::TraceNode& visit, const Position& before, int parent) {
    const int place =
        add({.visit = &visit, .move = visit.move, .title = title_of(before, visit), .parent = parent});
    nodes_[place].entered = next_step();
    const float left = picture_.width_;
    const bool is_open =
        nodes_[place].level < plies_ && !trace_.has_unrecorded_children(visit) && !stop_.stop_requested();
    const Position position = visit.played_on(before);
    std::vector<const ai::TraceNode*> children;
    if (is_open) children = trace_.children(visit);
    if (!children.empty()) add_step(place, false, visit.id + 1);
    for (const ai::TraceNode* child : children) add_visit(*child, position, place);
    if (is_open && prunes_moves(visit)) add_pruned(place, position, children);
    nodes_[place].returned = next_step();
    add_step(place, true, visit.end_id());
    picture_.is_whole_ = picture_.is_whole_ && (is_open || visit.size == 1);
    settle(place);
    if (picture_.has_children(place)) widen(place, left + least_parent_width - picture_.width_);
  }

  void measure_rooms() {
    std::vector<PictureNode*> last(static_cast<std::size_t>(picture_.plies_) + 1);
    for (PictureNode& node : nodes_) {
      node.room = std::numeric_limits<float>::infinity();
      if (PictureNode* left = std::exchange(last[node.level], &node)) {
        node.room = node.x - left->x;
        left->room = std::min(left->room, node.room);
      }
    }
  }

 private:
  [[nodiscard]] int next_step() const { return picture_.last_step() + 1; }

  void add_step(int place, bool returning, ai::TraceNodeId next_to_enter) {
    picture_.steps_.push_back({place, returning, {next_to_enter - picture_.top().id, pruned_}});
  }

  int add(PictureNode node) {
    node.level = node.parent < 0 ? 0 : nodes_[node.parent].level + 1;
    picture_.plies_ = std::max(picture_.plies_, node.level);
    nodes_.push_back(std::move(node));
    return static_cast<int>(nodes_.size()) - 1;
  }

  void settle(int place) {
    PictureNode& node = nodes_[place];
    node.end = static_cast<int>(nodes_.size());
    if (picture_.has_children(place)) {
      int last = place + 1;
      while (nodes_[last].end < node.end) last = nodes_[last].end;
      node.x = (nodes_[place + 1].x + nodes_[last].x) / 2;
      return;
    }
    if (std::exchange(last_family_, node.parent) != node.parent && picture_.width_ > 0)
      picture_.width_ += family_gap;
    node.x = picture_.width_ + 0.5F;
    picture_.width_ += 1;
  }

  void widen(int place, float extra) {
    if (extra <= 0) return;
    for (int below = place; below < nodes_[place].end; ++below) nodes_[below].x += extra / 2;
    picture_.width_ += extra;
  }

  void add_pruned(int place, const Position& position, const std::vector<const ai::TraceNode*>& children) {
    ai::ListedMoves unsearched =
        ai::unsearched_moves(lister_, position, children, std::numeric_limits<std::size_t>::max());
    std::vector<Effect>& moves = unsearched.moves;
    // Past the horizon the quiet moves would not have been searched anyway.
    if (nodes_[place].visit->stand_pat_score())
      std::erase_if(moves, [](const Effect& move) { return move.taken == 0; });
    picture_.has_counted_all_pruned_ = picture_.has_counted_all_pruned_ && unsearched.is_all;
    nodes_[place].pruned = static_cast<int>(moves.size());
    pruned_ += moves.size();
    const auto add_branch = [&](const Effect& move, std::string title, std::size_t count) {
      settle(add({.move = move,
                  .title = std::move(title),
                  .parent = place,
                  .entered = next_step(),
                  .returned = next_step(),
                  .pruned = static_cast<int>(count)}));
    };
    const std::size_t singly = moves.size() <= most_pruned_drawn ? moves.size() : most_pruned_drawn / 2;
    for (std::size_t i = 0; i < singly; ++i)
      add_branch(moves[i], title_of(position, {.move = moves[i], .ply = 1}), 1);
    if (const std::size_t rest = moves.size() - singly; rest > 0)
      add_branch({}, fmt::format("{} more", rest), rest);
  }

  [[nodiscard]] std::string title_of(const Position& before, const ai::TraceNode& visit) const {
    return ai::brief_title(trace_, before, visit, notation_);
  }

  TreePicture& picture_;
  const ai::Trace& trace_ = picture_.trace_;
  std::vector<PictureNode>& nodes_ = picture_.nodes_;
  ai::MoveLister lister_ = ai::move_lister(trace_.history().game());
  int plies_;
  Notation notation_;
  const std::stop_token& stop_;
  std::uint64_t pruned_ = 0;
  int last_family_ = -1;
};

TreePicture::TreePicture(ai::Trace trace, ai::TraceNodeId top, int plies, Notation notation,
                         const std::stop_token& stop)
    : trace_(std::move(trace)) {
  const ai::TraceNode& visit = *trace_.find(top);
  const int most_plies = plies_within(trace_, visit, most_nodes);
  can_deepen_ = plies < most_plies;
  Builder builder(*this, std::min(plies, most_plies), notation, stop);
  builder.add_visit(visit, trace_.position_before(visit), -1);
  builder.measure_rooms();
}

std::optional<int> TreePicture::place_of(ai::TraceNodeId id) const {
  std::optional<int> found;
  for (int place = 0; place < node(found.value_or(0)).end;) {
    const bool holds_it = !node(place).is_pruned() && node(place).visit->contains(id);
    if (holds_it) found = place;
    place = holds_it ? place + 1 : node(place).end;
  }
  return found;
}

ai::Moment TreePicture::moment_at(int step) const {
  return {node(steps_[step].place).visit->id, steps_[step].returning};
}

int TreePicture::step_after(std::uint64_t visits) const {
  const auto later =
      std::ranges::upper_bound(steps_, visits, {}, [](const Step& step) { return step.tally.visited; });
  return std::max(static_cast<int>(later - steps_.begin()) - 1, 0);
}

std::optional<int> TreePicture::next_cutoff(int after_step) const {
  for (int number = after_step + 1; number <= last_step(); ++number) {
    const PictureNode& at = node(step(number).place);
    if (step(number).returning && at.pruned > 0 && is_cutoff(*at.visit)) return number;
  }
  return std::nullopt;
}

NodeProgress TreePicture::progress(int place, int step) const {
  const PictureNode& parent = node(place);
  NodeProgress progress{parent.visit->window(), parent.visit->stand_pat_score()};
  for (int child = place + 1; child < parent.end && node(child).returned <= step; child = node(child).end) {
    if (node(child).is_pruned() || !node(child).visit->score()) continue;
    // Of several searches of one move, only the last counts.
    const int next = node(child).end;
    if (next < parent.end && node(next).move == node(child).move && node(child).visit->has_move()) continue;
    const int score = -*node(child).visit->score();
    if (progress.best && score <= *progress.best) continue;
    progress.best = score;
    progress.best_child = child;
  }
  if (!has_children(place) && step >= parent.returned && parent.visit->score())
    progress.best = parent.visit->score();
  progress.window.alpha = std::max(progress.window.alpha, progress.best.value_or(-ai::infinite_score));
  return progress;
}

bool is_cutoff(const ai::TraceNode& node) {
  if (node.end != ai::NodeEnd::Unknown) return node.end == ai::NodeEnd::Cutoff;
  return node.size > 1 && !node.own_end && node.score() && node.bound() == ai::Bound::AtLeast;
}

int plies_within(const ai::Trace& trace, const ai::TraceNode& top, std::size_t nodes) {
  std::array<std::size_t, std::numeric_limits<std::uint8_t>::max() + 2> at_level{};
  for (const ai::TraceNode& node :
       trace.nodes().subspan(static_cast<std::size_t>(&top - trace.nodes().data()))) {
    if (!top.contains(node.id)) break;
    ++at_level[node.ply - top.ply];
  }
  int plies = 1;
  for (std::size_t total = at_level[0] + at_level[1]; at_level[plies + 1] > 0; ++plies) {
    total += at_level[plies + 1];
    if (total > nodes) break;
  }
  return plies;
}

}  // namespace hopscope::app
