// Whether a node that claims to have searched every move has.
#include <fmt/core.h>

#include "ai/audit/checks.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai::audit {
namespace {

bool owes_every_move(const Subject& subject) {
  const TraceNode& node = subject.node;
  const bool seems_to = node.end == NodeEnd::Unknown && !subject.replies.empty() &&
                        !subject.is_past_horizon() && subject.habits.gives_windows;
  if (node.end != NodeEnd::AllSearched && node.end != NodeEnd::Threatened && !seems_to) return false;
  if (!subject.has_every_child || node.capped) return false;
  if (node.is_root() && !subject.trace.settings().only_moves.empty()) return false;
  // A refused move may be the missing one, miswritten. And no move is needed after one that is good enough.
  return std::ranges::none_of(subject.replies, [&](const Reply& reply) {
    const bool is_enough = reply.counts && reply.node->score() &&
                           reply.score() >= std::min(subject.window.beta, win_in(node.ply + 1));
    return reply.node->refused || is_enough;
  });
}

std::string named(const Position& position, const std::vector<Effect>& moves) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names;
  for (const Effect& move : std::span(moves).first(std::min(moves.size(), most_named)))
    names.push_back(write_move(position, route_of(position, move).value()));
  if (moves.size() > most_named) names.emplace_back("more");
  return text::listed(names);
}

}  // namespace

void check_moves(const Subject& subject, const MoveLister& list_moves, Ledger& ledger) {
  if (!owes_every_move(subject)) return;
  const TraceNode& node = subject.node;
  // A position may have millions of chains, so the work is kept in proportion to the node's own.
  const int hops = 64 + 32 * static_cast<int>(std::min<std::size_t>(subject.moves.size(), 1U << 20U));
  std::vector<Effect> missing = list_moves(subject.position, hops).moves;
  std::erase_if(missing, [&](const Effect& move) {
    return std::ranges::binary_search(subject.moves, move, comes_before);
  });
  if (missing.empty()) return;

  const std::string_view excuse =
      node.end == NodeEnd::Unknown ? " The node does not say how it ended, so pruning could explain it."
      : subject.replies.empty()    ? R"( If its children were not recorded, give it a "size".)"
      : subject.is_past_horizon() && node.end != NodeEnd::Threatened ? " Quiescence could explain it."
      : node.score() && is_win(node.returned) ? " Being content with any win could explain it."
                                              : "";
  ledger.add(Kind::MissingMove, doubt_if(!excuse.empty()), node.id, [&] {
    return fmt::format("It searched {} with no cutoff, but not {}.{}",
                       text::counted(std::ranges::count(subject.replies, true, &Reply::counts), "move"),
                       named(subject.position, missing), excuse);
  });
}

}  // namespace hopscope::ai::audit
