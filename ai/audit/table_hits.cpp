// Whether the node that stored a table entry had found what the hit takes from it.
#include <cstdlib>

#include <fmt/core.h>

#include "ai/audit/checks.hpp"
#include "ai/search/transposition_table.hpp"

namespace hopscope::ai::audit {
namespace {

// The stored score, as it should be read at this node.
int stored_for(const TraceNode& node, const TraceNode& source) {
  constexpr int least_win_on_another_scale = 900;
  const int stored = source.returned;
  if (std::abs(stored) == win_score) return stored;
  const int plies = source.ply - node.ply;
  const int moved = stored > 0 ? stored + plies : stored - plies;
  const bool is_rebased = std::abs(stored) >= least_win_on_another_scale && node.returned == moved;
  return is_rebased ? moved : counted_from(stored, plies);
}

void check_entry_depth(const TraceNode& node, const TraceNode& source, Ledger& ledger) {
  if (std::max<int>(source.depth, 0) >= node.depth || source.end == NodeEnd::GameOver) return;
  const bool is_proved = source.score() && is_decisive(source.returned);
  ledger.add(Kind::TableDepth, doubt_if(is_proved), node.id, [&] {
    return fmt::format("It needs depth {}, but the entry comes from a search of depth {}.{}", node.depth,
                       source.depth, is_proved ? " A forced win or loss may be trusted at any depth." : "");
  });
}

void check_entry_bound(const TraceNode& node, const TraceNode& source, int stored, Ledger& ledger) {
  const Bound bound = source.bound();
  if (bound == Bound::Exact || source.alpha >= source.beta) return;
  if (bound == Bound::AtLeast ? stored >= as_score(node.beta) : stored <= as_score(node.alpha)) return;
  // A leaf's score is exact whatever its window, unless it was clamped to it.
  const bool is_leaf = source.size == 1 && (source.end == NodeEnd::GameOver ||
                                            source.end == NodeEnd::Horizon || source.end == NodeEnd::Quiet);
  if (is_leaf) return;
  ledger.add(Kind::TableBound, Grade::Fault, node.id, [&] {
    return fmt::format(
        "The entry says only that the score is {} {}, as it was searched in {}. That does not settle "
        "the window {}.",
        bound == Bound::AtLeast ? "at least" : "at most", stored, text_of(source.window()),
        text_of(node.window()));
  });
}

void report_entry_score(const Subject& subject, const TraceNode& source, int stored, Ledger& ledger) {
  const TraceNode& node = subject.node;
  if (is_decisive(stored) && is_decisive(node.returned) && (stored > 0) == (node.returned > 0)) {
    return ledger.add(Kind::TableDistance, doubt_if(!subject.habits.counts_wins_from_root), node.id, [&] {
      return fmt::format(
          "The entry was {} at ply {}, which makes {} here at ply {}, but the node returns {}.",
          source.returned, source.ply, stored, node.ply, node.returned);
    });
  }
  ledger.add(Kind::TableScore, doubt_if(!subject.habits.gives_windows), node.id, [&] {
    return fmt::format("It returns {}, but the node that stored the entry found {}.", node.returned,
                       source.returned);
  });
}

}  // namespace

void check_table_hit(const Subject& subject, const TraceNode* source, PositionKey source_key,
                     Ledger& ledger) {
  const TraceNode& node = subject.node;
  if (source == nullptr) {
    if (subject.was_visited || !subject.habits.is_whole) return;
    return ledger.add(Kind::TablePosition, Grade::Doubt, node.id, [] {
      return std::string(
          "No earlier node has this position. A table kept from an earlier search could explain it.");
    });
  }
  if (source_key != subject.position.key()) {
    return ledger.add(Kind::TablePosition, Grade::Fault, node.id, [&] {
      return fmt::format("The position is {}, but the entry was stored for {}.", subject.position.fen(),
                         subject.trace.position_at(*source).fen());
    });
  }
  check_entry_depth(node, *source, ledger);
  if (!node.score() || !source->score() || node.alpha >= node.beta) return;
  const int stored = stored_for(node, *source);
  if (may_return(node.returned, stored, node.window()))
    return check_entry_bound(node, *source, stored, ledger);
  report_entry_score(subject, *source, stored, ledger);
}

}  // namespace hopscope::ai::audit
