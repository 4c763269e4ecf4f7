#include "ai/trace/wording.hpp"

#include <vector>

#include <fmt/format.h>

#include "ai/trace/queries.hpp"
#include "ai/trace/routes.hpp"
#include "rules/basics/text.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {
namespace {

std::string_view why_it_ended(const Trace& trace, const TraceNode& node) {
  if (node.is_root() && node.end == NodeEnd::Cutoff) return "One move scored above the aspiration window.";
  const bool claims_all = node.end == NodeEnd::AllSearched && !trace.has_unrecorded_children(node);
  if (claims_all && (node.capped || !unsearched_moves(trace, node, 1).moves.empty()))
    return "There was no cutoff, but some legal moves were not searched.";
  return facts(node.end).explanation;
}

}  // namespace

Gloss node_type(const TraceNode& node) {
  if (node.size == 1) return {"leaf", "No move was searched from this position."};
  switch (node.bound()) {
    case Bound::AtLeast:
      return {"cut node", "One move was too good for the window, so the score is only a bound."};
    case Bound::AtMost:
      return {"all node", "No move was good enough to enter the window, so the score is only a bound."};
    case Bound::Exact: break;
  }
  return {"PV node", "Its score fell inside the window, so it is exact."};
}

std::string node_title(const Trace& trace, const Position& before, const TraceNode& node, Notation notation) {
  if (node.is_root()) return fmt::format("depth {}{}", node.depth, node.again ? ", again" : "");
  if (node.refused) return trace.notes().refused_moves.at(node.id);
  if (node.is_pass()) return "pass";
  return write_move(before, route_of(before, node.move).value(), notation);
}

std::string node_title(const Trace& trace, const TraceNode& node, Notation notation) {
  return node_title(trace, trace.position_before(node), node, notation);
}

std::string brief_title(const Trace& trace, const Position& before, const TraceNode& node,
                        Notation notation) {
  if (!is_long_chain(node.move)) return node_title(trace, before, node, notation);
  const Wording wording(before.game());
  return fmt::format("{}…{} ×{}", wording.square(node.move.from), wording.square(node.move.to),
                     count(node.move.taken));
}

std::string brief_title(const Trace& trace, const TraceNode& node, Notation notation) {
  return brief_title(trace, trace.position_before(node), node, notation);
}

std::string node_score_text(const TraceNode& node) {
  const auto score = node.score();
  if (!score) return "";
  return score_text(node.for_root(*score),
                    node.root_side_moves() ? node.bound() : for_opponent(node.bound()));
}

std::string node_summary(const TraceNode& node) {
  if (node.refused) return "cannot be played";
  if (node.unfinished) return "the file stops";
  std::vector<std::string_view> words;
  if (node.reduction > 0) words.emplace_back("reduced");
  if (node.again) words.emplace_back(node.end == NodeEnd::AllSearched ? "searched again" : "again");
  if (node.end != NodeEnd::Unknown && (node.end != NodeEnd::AllSearched || (words.empty() && !node.capped)))
    words.push_back(facts(node.end).label);
  if (node.capped) words.emplace_back("chains left");
  return fmt::to_string(fmt::join(words, ", "));
}

std::string node_story(const Trace& trace, const TraceNode& node) {
  if (node.refused)
    return "The move cannot be played, so the board stays before it and nothing below is shown.";
  if (node.unfinished) return "The file stops inside this node.";
  if (node.own_end) return "It ended in a way that only its engine knows.";
  std::string story;
  if (!trace.can_be_repeated() && node.end != NodeEnd::Unknown) story = trace.engine().name + "'s account: ";
  if (node.reduction > 0) {
    story += fmt::format("The move came late in the order, so its search was reduced by {}. ",
                         text::counted(node.reduction, "ply", "plies"));
  }
  if (node.again) {
    story += node.is_root()
                 ? "The score fell outside the aspiration window, so it was searched again with a wider one. "
                 : "A quicker look found the move better than expected, so it was searched again. ";
  }
  story += why_it_ended(trace, node);
  if (node.capped) return story + " The position has too many chains, and some were left ungenerated.";
  if (node.incomplete) story += " The score rests on a position below with chains left ungenerated.";
  return story;
}

}  // namespace hopscope::ai
