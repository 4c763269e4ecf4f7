#include "app/debugger/comparison.hpp"

#include <algorithm>

namespace hopscope::app {
namespace {

ai::SearchSettings experiment_settings(const ai::Trace& original, ai::Techniques techniques) {
  // Minimax would take years to reach a depth that the full search reaches at once.
  constexpr std::uint64_t most_nodes_for_a_depth = 10'000'000;
  ai::SearchSettings settings{.depth = std::max(original.result().depth, 1)};
  if (original.can_be_repeated()) settings = ai::repeating(original.settings(), original.result());
  settings.techniques = techniques;
  // A file's count of nodes is only its own claim.
  const std::uint64_t spent = original.can_be_repeated() ? original.result().nodes : 0;
  if (!settings.nodes) settings.nodes = std::max(most_nodes_for_a_depth, 2 * spent);
  return settings;
}

Comparison::Pair compared(NamedTrace first, NamedTrace second, const std::stop_token& stop) {
  Comparison::Pair pair{{std::move(first), std::move(second)}};
  auto& [one, other] = pair.searches;
  if (one.name == other.name) {
    one.name += " (first)";
    other.name += " (second)";
  }
  if (!one.trace.has_same_root(other.trace)) return pair;
  pair.difference = ai::first_difference(one.trace, other.trace, stop);
  for (const std::size_t side : {first_search, second_search}) {
    ai::Trace& trace = pair.searches[side].trace;
    if (trace.deciding_root() != nullptr)
      trace = trace.opened(trace.deciding_root()->id, stop).value_or(trace);
    if (pair.difference) trace = trace.opened(pair.difference->nodes[side], stop).value_or(trace);
  }
  pair.moves = ai::differences_by_move(one.trace, other.trace);
  return pair;
}

}  // namespace

std::string search_name(const ai::Trace& trace) {
  const ai::Techniques techniques = trace.settings().techniques.in_effect();
  if (trace.can_be_repeated() && techniques == ai::Techniques::plain_minimax()) return "Minimax";
  if (trace.can_be_repeated() && techniques == ai::Techniques::plain_alpha_beta()) return "Alpha-beta";
  return trace.engine().name;
}

void Comparison::update() {
  files_.update();
  std::optional<TraceFile> file = files_.take_opened();
  if (file) files_.watch(*file);
  if (!file) file = files_.take_reloaded();
  if (file) {
    techniques_.reset();
    kept_ = {file_name(file->path), file->trace};
    start();
  }
  if (auto pair = job_.take()) pair_ = std::move(pair);
}

void Comparison::set_first(std::optional<NamedTrace> first) {
  first_ = std::move(first);
  techniques_.reset();
  start();
}

void Comparison::run_with(ai::Techniques techniques) {
  close();
  if (can_try(techniques)) techniques_ = techniques;
  start();
}

void Comparison::keep() {
  close();
  kept_ = first_;
  if (kept_) kept_->name = "Kept: " + kept_->name;
}

void Comparison::close() {
  files_.stop_opening();
  files_.stop_watching();
  techniques_.reset();
  kept_.reset();
  start();
}

void Comparison::start() {
  pair_.reset();
  job_ = {};
  if (first_ && kept_ && !kept_->trace.is_same_search(first_->trace)) {
    job_ = {workers_, [first = *first_, second = *kept_](auto& control) {
              return compared(first, second, control.stop_token());
            }};
  } else if (techniques_) {
    job_ = {workers_,
            [first = *first_, settings = experiment_settings(first_->trace, *techniques_)](auto& control) {
              const ai::Trace second =
                  ai::trace_search(first.trace.history(), settings, control.stop_token());
              const std::string name = search_name(second);
              const bool is_altered =
                  name == second.engine().name && settings.techniques != ai::Techniques::standard();
              return compared(first, {is_altered ? "Experiment" : name, second}, control.stop_token());
            }};
  }
}

}  // namespace hopscope::app
