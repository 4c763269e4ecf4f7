#include "app/explorer/move_explorer.hpp"

#include <algorithm>
#include <utility>

namespace hopscope::app {
namespace {

using CountControl = Job<std::vector<BranchTally>>::Control;

// Each branch first gets this much, so that the small ones do not wait behind a huge one.
constexpr std::uint64_t links_in_first_round = 4000;
constexpr int questions_between_reports = 64;

std::vector<BranchTally> count_branches(const History& history, const survey::MoveFilter& filter,
                                        const std::vector<Move>& starts, CountControl& control) {
  survey::MoveCounter counter(history, filter);
  std::vector<BranchTally> tallies;
  tallies.reserve(starts.size());
  for (const Move& start : starts) {
    if (control.stop_requested()) return tallies;
    tallies.push_back({start, counter.count(start, {.links = links_in_first_round})});
  }
  const auto is_large = [](const BranchTally& branch) { return !branch.tally.complete; };
  const auto large = static_cast<std::size_t>(std::ranges::count_if(tallies, is_large));
  int questions = 0;
  for (std::size_t done = 0; BranchTally & branch : tallies) {
    if (!is_large(branch) || control.stop_requested()) continue;
    const survey::ProgressRange range = survey::ProgressRange{}.part(done++, large);
    const auto go_on = [&](const survey::Progress& progress) {
      branch.tally.moves = std::max(branch.tally.moves, progress.found);
      control.set_progress(range.start + range.width * progress.share);
      if (questions++ % questions_between_reports == 0) control.report(tallies);
      return !control.stop_requested();
    };
    branch.tally = counter.count(branch.start, {.go_on = go_on});
  }
  return tallies;
}

}  // namespace

void MoveExplorer::decorate(Scene& scene) const {
  const Cursor& cursor = board_.cursor();
  const bool current = revision_ == cursor.described_revision() && !board_.mode().hides_answers();
  if (current && filter_.victim && !cursor.preview() && !cursor.selection())
    scene.marks.push_back({Mark::Kind::Goal, *filter_.victim});
}

bool MoveExplorer::click(Square square) {
  if (!std::exchange(picking_victim_, false)) return false;
  if (board_.cursor().described().position().at(square)) {
    survey::MoveFilter filter = filter_;
    filter.victim = square;
    set_filter(filter);
  }
  return true;
}

const MoveTree& MoveExplorer::tree() {
  follow_cursor();
  if (!tree_) tree_.emplace(board_.cursor().described());
  tree_->set_filter(filter_);
  tree_->sort_by_gain(preferences_.get(sorted_by_gain));
  if (const auto tallies = count_.take()) tree_->learn(*tallies);
  if (tree_->rebuild() || !count_.pending()) count_the_rest();
  return *tree_;
}

const std::vector<survey::DrawGroup>& MoveExplorer::draw_groups() {
  follow_cursor();
  if (!draw_groups_) draw_groups_ = survey::draw_groups(board_.cursor().described());
  return *draw_groups_;
}

void MoveExplorer::set_open(const Move& start, bool open) {
  if (tree_) tree_->set_open(start, open);
}

void MoveExplorer::set_filter(const survey::MoveFilter& filter) {
  if (std::exchange(filter_, filter) != filter) drop_count();
}

std::optional<float> MoveExplorer::progress() const {
  return count_.pending() && !stopped_ ? std::optional(count_.progress()) : std::nullopt;
}

void MoveExplorer::stop_counting() {
  stopped_ = true;
  count_.stop();
}

void MoveExplorer::follow_cursor() {
  const Cursor& cursor = board_.cursor();
  if (std::exchange(revision_, cursor.described_revision()) == cursor.described_revision()) return;
  drop_count();
  tree_.reset();
  draw_groups_.reset();
  picking_victim_ = false;
  filter_.from.reset();
  filter_.victim.reset();
  if (std::exchange(game_, cursor.described().game()) != cursor.described().game()) filter_ = {};
}

void MoveExplorer::drop_count() {
  count_ = {};
  stopped_ = false;
}

void MoveExplorer::count_the_rest() {
  const std::vector<Move>& starts = tree_->uncounted();
  if (stopped_) return;
  if (starts.empty()) {
    drop_count();
    return;
  }
  const auto is_in_hand = [&](const Move& start) { return std::ranges::count(being_counted_, start) > 0; };
  if (count_.pending() && std::ranges::all_of(starts, is_in_hand)) return;
  being_counted_ = starts;
  count_ = {workers_, [history = tree_->history(), filter = filter_, starts](CountControl& control) {
              return count_branches(history, filter, starts, control);
            }};
  clock_.wake();
}

}  // namespace hopscope::app
