#include "ai/trace/filter.hpp"

#include <algorithm>

#include "ai/trace/wording.hpp"
#include "rules/basics/text.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {
namespace {

// "-0.35" as -35.
std::optional<int> read_hundredths(std::string_view written) {
  const int sign = written.starts_with('-') ? -1 : 1;
  if (written.starts_with('-') || written.starts_with('+')) written.remove_prefix(1);
  const std::size_t point = std::min(written.find('.'), written.size());
  std::string fraction(written.substr(std::min(point + 1, written.size())));
  if (fraction.size() > 2 || (point == 0 && fraction.empty())) return std::nullopt;
  fraction.resize(2, '0');
  const auto number = text::whole_number(std::string(written.substr(0, point)) + fraction);
  return number ? std::optional(sign * *number) : std::nullopt;
}

Result<void> narrow_scores(NodeFilter& filter, std::string_view word) {
  const std::string_view sign = word.substr(0, word.find_first_not_of("<>="));
  const auto score = read_hundredths(word.substr(sign.size()));
  if (!score || (sign.size() > 1 && sign != "<=" && sign != ">="))
    return fail("", text::quoted(word) + " is not a score such as +0.25, >1 or <=-0.5.");
  const int margin = sign == "<" || sign == ">" ? 1 : 0;
  NodeFilter::Scores scores = filter.scores.value_or(NodeFilter::Scores{});
  if (!sign.starts_with('<')) scores.least = std::max(scores.least, *score + margin);
  if (!sign.starts_with('>')) scores.most = std::min(scores.most, *score - margin);
  filter.scores = scores;
  return {};
}

bool add_ends(NodeFilter& filter, const std::string& word) {
  constexpr std::size_t shortest = 3;
  const std::size_t before = filter.ends.size();
  for (const NodeEndFacts& each : all_node_ends) {
    const std::vector<std::string_view> words = text::words(each.label);
    const bool is_named = each.id.starts_with(word) || std::ranges::any_of(words, [&](std::string_view part) {
                            return part.starts_with(word);
                          });
    if (is_named && word.size() >= shortest) filter.ends.push_back(each.end);
  }
  return filter.ends.size() > before;
}

// Reading a move at every node would be slow, so it is read only where it names a square that the node's move
// lands on or takes. Castling names none.
class MoveMatcher {
 public:
  MoveMatcher(const Trace& trace, std::string_view written) : trace_(trace), written_(written) {
    const Wording wording(trace.history().game());
    for (const Square square : squares_of(~Bitboard{0})) {
      if (written.find(wording.square(square)) != std::string_view::npos ||
          written.find(algebraic(square)) != std::string_view::npos)
        named_ |= bit(square);
    }
    if (named_ == 0) named_ = ~named_;
  }

  bool matches(const TraceNode& node) {
    if (node.refused) return trace_.notes().refused_moves.at(node.id) == written_;
    if (!node.has_move()) return node.is_pass() && written_ == "pass";
    if (((bit(node.move.to) | node.move.taken) & named_) == 0) return false;
    const Position& before = position_above(node);
    const auto move = read_move(before, written_);
    return move && before.effect_of(*move) == node.move;
  }

 private:
  // Nodes come in visiting order, so most of the line to the last one still serves.
  const Position& position_above(const TraceNode& node) {
    const std::size_t ply = node.ply - 1U;
    if (ply >= line_.size() || line_[ply].first != node.parent) {
      const TraceNode& parent = *trace_.find(node.parent);
      const Position position =
          parent.is_root() ? trace_.history().position() : parent.played_on(position_above(parent));
      line_.erase(line_.begin() + static_cast<std::ptrdiff_t>(ply), line_.end());
      line_.emplace_back(parent.id, position);
    }
    return line_[ply].second;
  }

  const Trace& trace_;
  std::string_view written_;
  Bitboard named_ = 0;
  std::vector<std::pair<TraceNodeId, Position>> line_;
};

bool has_figures(const TraceNode& node, const NodeFilter& filter) {
  if (filter.id && node.id != *filter.id) return false;
  if (!filter.ends.empty() && std::ranges::find(filter.ends, node.end) == filter.ends.end()) return false;
  if (!filter.scores) return true;
  const int score = node.for_root(node.returned);
  return node.score() && score >= filter.scores->least && score <= filter.scores->most;
}

}  // namespace

Result<NodeFilter> read_node_filter(std::string_view written) {
  NodeFilter filter;
  for (const std::string_view word : text::words(written)) {
    std::string digits(word.substr(word.starts_with('#') ? 1 : 0));
    std::erase(digits, ',');
    const bool is_decimal = word.find('.') != std::string_view::npos &&
                            word.find_first_not_of("0123456789.") == std::string_view::npos;
    if (word.find_first_of("<>=+-") == 0 || is_decimal) {
      if (const auto narrowed = narrow_scores(filter, word); !narrowed) return fail(narrowed.error());
    } else if (const auto id = text::integer(digits); id && *id >= 0) {
      filter.id = static_cast<TraceNodeId>(*id);
    } else if (word.starts_with('#')) {
      return fail("", text::quoted(word) + " is not a node's number, such as #120.");
    } else if (!add_ends(filter, text::lower(word))) {
      if (!filter.move.empty())
        return fail("", text::quoted(filter.move) + " and " + text::quoted(word) +
                            " are both read as moves, and a node has only one.");
      filter.move = word;
    }
  }
  return filter;
}

std::vector<TraceNodeId> filter_nodes(const Trace& trace, const NodeFilter& filter,
                                      const std::stop_token& stop) {
  MoveMatcher move(trace, filter.move);
  std::vector<TraceNodeId> passed;
  for (const TraceNode& node : trace.nodes()) {
    if (stop.stop_requested()) break;
    if (has_figures(node, filter) && (filter.move.empty() || move.matches(node))) passed.push_back(node.id);
  }
  return passed;
}

}  // namespace hopscope::ai
