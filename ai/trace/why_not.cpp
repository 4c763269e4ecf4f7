#include "ai/trace/why_not.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

// As deep as the original search. A poor move costs far more to score than it did to refute.
SearchSettings settings_for_one(const Trace& trace, const Move& move) {
  constexpr std::uint64_t fewest_nodes = 20'000;
  constexpr std::uint64_t most_nodes = 20'000'000;
  constexpr std::uint64_t times_the_original = 20;
  return {.nodes = std::clamp(times_the_original * trace.result().nodes, fewest_nodes, most_nodes),
          .depth = std::max(trace.result().depth, 1),
          .techniques = trace.settings().techniques,
          .noise = trace.settings().noise,
          .seed = trace.settings().seed,
          .only_moves = {move},
          .weights = trace.settings().weights};
}

// Two engines' scores are set side by side, but nothing is concluded from them.
std::string verdict_on_another(const WhyNot& why, const Trace& trace, Notation notation) {
  const Position& root = trace.history().position();
  std::string choice = fmt::format("{} chose {}, which by its own search {}.", trace.engine().name,
                                   write_move(root, why.best.moves.front(), notation), worth_of(why.best));
  if (why.was_chosen) return choice;
  return fmt::format(
      "Searched alone by this Hopscope to depth {}, {} {}. {} The two engines' scores may not be on one "
      "scale.",
      why.depth, write_move(root, why.move(), notation), worth_of(why.line), choice);
}

std::string verdict_on(const WhyNot& why, const Trace& trace, Notation notation) {
  if (!trace.can_be_repeated()) return verdict_on_another(why, trace, notation);
  const Position& root = trace.history().position();
  const std::string move = write_move(root, why.move(), notation);
  if (why.was_chosen)
    return fmt::format("This search chose {}: it {} at depth {}, and nothing searched did better.", move,
                       worth_of(why.line), why.depth);
  std::string scores = fmt::format(
      "Searched alone to depth {}, {} {}. The original search chose {}, which {}.", why.depth, move,
      worth_of(why.line), write_move(root, why.best.moves.front(), notation), worth_of(why.best));
  if (why.line.score == why.best.score) return scores + " Of equal moves it keeps the first that it finds.";
  if (why.line.score > why.best.score)
    return scores + " So the move may be better than the original search saw.";
  return scores;
}

// The last visit to a move that got as far as a score, in the iterations that counted.
const TraceNode* last_visit_to(const Trace& trace, const Effect& move) {
  const TraceNode* last = nullptr;
  for (const TraceNode* root : trace.roots()) {
    for (const TraceNode* child : trace.children(*root)) {
      if (child->move == move && child->end != NodeEnd::Interrupted) last = child;
    }
    if (root == trace.deciding_root()) break;
  }
  return last;
}

std::string treatment_of(const Trace& trace, const TraceNode& visit, const WhyNot& why) {
  std::string treatment =
      fmt::format("The original search last looked at it at depth {}, and spent {} on it.",
                  trace.find(visit.parent)->depth, text::counted(static_cast<long long>(visit.size), "node"));
  if (visit.reduction > 0)
    treatment +=
        fmt::format(" As a late move it was reduced by {}.", text::counted(visit.reduction, "ply", "plies"));
  if (visit.again) treatment += " A quicker look had passed it, so this was a second one.";
  if (visit.end == NodeEnd::TableHit) treatment += " Its score came from the table.";
  if (!visit.score()) return treatment;
  if (visit.bound() != Bound::AtLeast)
    return treatment + fmt::format(" Its score there was {}.", node_score_text(visit));
  treatment += fmt::format(" It stopped once the move looked no better than the best so far ({}).",
                           node_score_text(visit));
  if (!trace.can_be_repeated() || why.line.score <= -visit.returned) return treatment;
  return treatment + fmt::format(" {} misjudged it, since searched alone it {}.",
                                 visit.reduction > 0 ? "That reduced search" : "That look",
                                 worth_of(why.line));
}

std::string why_unsearched(const Trace& trace, const Move& move) {
  const Position& root = trace.history().position();
  const auto outcome = root.after(move).outcome();
  if (!trace.can_be_repeated()) return "The trace has no node for it.";
  if (outcome && outcome->ending == Ending::OwnKingTaken)
    return "The engine never takes its own king while it has another move.";
  if (!trace.settings().only_moves.empty()) return "It was not among the moves that the search was given.";
  if (!trace.nodes().empty() && trace.nodes().front().capped && !move.is_step()) {
    return "The position has too many chains, and the original search left this one out.";
  }
  return "The original search ended before it came to this move.";
}

}  // namespace

std::string worth_of(const ScoredLine& line) {
  return (is_decisive(line.score) ? "" : "scores ") + score_text(line.score) +
         (line.incomplete ? " (incomplete)" : "");
}

WhyNot why_not(const Trace& trace, const Move& move, Notation notation, std::stop_token stop) {
  const Position& root = trace.history().position();
  const SearchResult& original = trace.result();
  WhyNot why{.was_chosen = root.effect_of(move) == root.effect_of(original.move.value())};
  const SearchResult own =
      why.was_chosen ? original : search(trace.history(), settings_for_one(trace, move), std::move(stop));
  why.line = own.lines.front();
  why.line.moves.front() = move;
  why.best = original.lines.front();
  why.depth = own.depth;
  why.verdict = verdict_on(why, trace, notation);
  if (!why.was_chosen && own.interrupted)
    why.verdict += fmt::format(" The move's own search ran out of nodes before it had finished depth {}.",
                               own.depth + 1);

  const TraceNode* visit = last_visit_to(trace, root.effect_of(move));
  why.last_visit = visit != nullptr ? visit->id : no_node;
  why.treatment = visit != nullptr ? treatment_of(trace, *visit, why) : why_unsearched(trace, move);
  return why;
}

}  // namespace hopscope::ai
