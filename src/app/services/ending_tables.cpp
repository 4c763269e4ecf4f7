#include "app/services/ending_tables.hpp"

#include <algorithm>

namespace hopscope::app {
namespace {

using ai::endings::Material;
using ai::endings::reach_of;

Material ending_of(const Material& material) { return std::min(material, material.after_pass()); }
Material ending_of(const Position& position) { return ending_of(Material::of(position)); }

bool is_solved_at_once(const Material& ending) { return ending.pieces() <= reach_of[ending.game].at_once; }

// Whether play can turn the one ending into the other, so that solving the first solves the second.
bool ending_leads_to(const Material& from, const Material& to) {
  std::set<Material> seen{from};
  for (std::vector<Material> open{from}; !open.empty() && !seen.contains(to);) {
    const Material ending = open.back();
    open.pop_back();
    for (const Material& either : {ending, ending.after_pass()}) {
      for (const Material& next : either.successors()) {
        if (next.pieces() >= to.pieces() && seen.insert(ending_of(next)).second)
          open.push_back(ending_of(next));
      }
    }
  }
  return seen.contains(to);
}

}  // namespace

EndingTables::EndingTables(Workers& workers, Notices& notices, const SolvingMeans& means)
    : workers_(workers),
      notices_(notices),
      has_cache_(means.cache != nullptr),
      cores_(std::max(means.cores, 1)),
      tables_(std::make_shared<ai::endings::Tablebase>(means.cache)) {}

void EndingTables::update() {
  take_results();
  drop_abandoned_work();
}

// Somebody who leafs through many endings does not leave a trail of work behind.
void EndingTables::drop_abandoned_work() {
  std::vector<Material> in_view;
  for (const auto& [ending, solve] : solving_) {
    if (solve.was_met && !is_solved_at_once(ending)) in_view.push_back(ending);
  }
  std::erase_if(solving_, [&](const auto& each) {
    const auto is_related = [&](const Material& ending) {
      return ending_leads_to(each.first, ending) || ending_leads_to(ending, each.first);
    };
    return !in_view.empty() && !each.second.was_met && !each.second.was_requested &&
           std::ranges::none_of(in_view, is_related);
  });
  for (auto& [ending, solve] : solving_) solve.was_met = false;
}

void EndingTables::take_results() {
  for (auto each = solving_.begin(); each != solving_.end();) {
    const std::optional<bool> is_solved = each->second.job.take();
    if (!is_solved) {
      ++each;
      continue;
    }
    (*is_solved ? solved_ : declined_).insert(each->first);
    ++revision_;
    each = solving_.erase(each);
  }
  if (const auto fault = tables_->take_fault())
    notices_.report("Solved endings could not be kept, and will be solved again next time: " + fault->cause);
}

EndingTables::State EndingTables::state(const Position& position) const {
  if (count(position.occupied()) > most_on_request(position.game()) || position.is_practice_diagram())
    return State::OutOfReach;
  const Material ending = ending_of(position);
  // Where a side has nothing left, the result needs no table.
  if (solved_.contains(ending) || !ending.is_contested()) return State::Solved;
  return solving_.contains(ending) ? State::Solving : State::Unsolved;
}

EndingTables::State EndingTables::meet(const Position& position) {
  if (state(position) == State::Solving) solving_.at(ending_of(position)).was_met = true;
  if (state(position) != State::Unsolved) return state(position);
  const Material ending = ending_of(position);
  const bool is_at_hand = !declined_.contains(ending) && tables_->has(ending);
  if (is_at_hand || (ending.pieces() <= most_unasked(ending.game) && !is_declined(ending)))
    start(ending, false);
  return state(position);
}

EndingTables::State EndingTables::request(const Position& position) {
  if (state(position) == State::Unsolved) {
    const Material ending = ending_of(position);
    std::erase_if(declined_, [&](const Material& other) { return ending_leads_to(ending, other); });
    start(ending, true);
  }
  return state(position);
}

// A solved ending may still lack a table that it leads to, if that was damaged or let go.
ai::endings::Lookup EndingTables::lookup(const Position& position) {
  const State met = meet(position);
  const bool is_near =
      met == State::Solved || (met == State::Solving && is_solved_at_once(ending_of(position)));
  return is_near ? ai::endings::Lookup{tables_, {.solves_up_to = count(position.occupied())}}
                 : ai::endings::Lookup{};
}

std::optional<ai::endings::Lookup> EndingTables::awaited_lookup(const Position& position) {
  return meet(position) == State::Solving ? std::nullopt : std::optional(lookup(position));
}

std::optional<EndingTables::Progress> EndingTables::progress() const {
  const auto largest =
      std::ranges::max_element(solving_, {}, [](const auto& each) { return each.first.pieces(); });
  if (largest == solving_.end()) return std::nullopt;
  return Progress{largest->first, largest->second.job.progress()};
}

void EndingTables::cancel() {
  for (const auto& [ending, solve] : solving_) declined_.insert(ending);
  solving_.clear();
  ++revision_;
}

int EndingTables::most_unasked(Game game) const {
  return has_cache_ ? reach_of[game].when_met : reach_of[game].at_once;
}

int EndingTables::most_on_request(Game game) const {
  return has_cache_ ? reach_of[game].on_request : reach_of[game].when_met;
}

std::optional<std::uint64_t> EndingTables::cache_bytes() const {
  return has_cache_ ? std::optional(tables_->stored_bytes()) : std::nullopt;
}

void EndingTables::clear() {
  cancel();
  // The ending on the board must not fill the cache again at once.
  declined_.merge(solved_);
  solved_.clear();
  if (const Result<void> cleared = tables_->clear(); !cleared)
    notices_.report("The solved endings could not be cleared: " + cleared.error().message());
}

void EndingTables::start(const Material& ending, bool requested) {
  // Work that nobody asked for leaves a core to the window and the engine.
  const int threads = requested ? cores_ : std::max(cores_ - 1, 1);
  const int most = requested ? ending.pieces() : most_unasked(ending.game);
  const auto work = [tables = tables_, ending, threads, most](Job<bool>::Control& control) {
    const ai::endings::Effort effort{.solves_up_to = most,
                                     .stop = control.stop_token(),
                                     .progress = [&](float share) { control.set_progress(share); },
                                     .threads = threads};
    return tables->table(ending, effort) && tables->table(ending.after_pass(), effort);
  };
  solving_[ending] = {{workers_, work}, requested};
  take_results();
}

// To cancel an ending is also to cancel the slow ones that it leads to.
bool EndingTables::is_declined(const Material& ending) const {
  if (is_solved_at_once(ending)) return declined_.contains(ending);
  return std::ranges::any_of(declined_,
                             [&](const Material& other) { return ending_leads_to(other, ending); });
}

}  // namespace hopscope::app
