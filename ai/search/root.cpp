#include "ai/search/root.hpp"

#include <algorithm>
#include <functional>

#include "rules/legal_moves.hpp"

namespace hopscope::ai {
namespace {

ScoredLine with_routes(Position position, const RootLine& line, std::span<const Move> given) {
  ScoredLine routed{.score = line.score, .incomplete = line.incomplete};
  for (const Effect& effect : line.moves) {
    const auto known =
        std::ranges::find_if(given, [&](const Move& move) { return position.effect_of(move) == effect; });
    routed.moves.push_back(known != given.end() ? *known : route_of(position, effect).value());
    position = position.after(effect);
    given = {};
  }
  return routed;
}

}  // namespace

BestLines::BestLines(int wanted, ScoreWindow window) : wanted_(std::max(wanted, 1)), window_(window) {}

ScoreWindow BestLines::window() const {
  return {has_room() ? window_.alpha : lines_.back().score, window_.beta};
}

void BestLines::offer(const Effect& move, std::span<const Effect> replies, const Conclusion& found) {
  if (found.score <= window().alpha) return;
  RootLine line{{move}, found.score, found.incomplete};
  line.moves.insert(line.moves.end(), replies.begin(), replies.end());
  lines_.insert(std::ranges::upper_bound(lines_, line.score, std::greater{}, &RootLine::score),
                std::move(line));
  if (lines_.size() > wanted_) lines_.pop_back();
}

void sort_by_gain(Candidates& moves) { std::ranges::stable_sort(moves, std::greater{}, &Candidate::gain); }

bool keep_best_captures(Candidates& captures) {
  constexpr std::size_t most_captures = 1024;
  if (captures.size() <= most_captures) return true;
  std::vector<int> gains(captures.size());
  std::ranges::transform(captures, gains.begin(), &Candidate::gain);
  std::ranges::nth_element(gains, gains.begin() + most_captures, std::greater{});
  std::erase_if(captures, [&](const Candidate& capture) { return capture.gain < gains[most_captures]; });
  sort_by_gain(captures);
  captures.resize(most_captures);
  return false;
}

void bring_to_front(Candidates& moves, std::span<const RootLine> lines) {
  auto front = moves.begin();
  for (const RootLine& line : lines) {
    const auto move = std::ranges::find(front, moves.end(), line.moves.front(), &Candidate::effect);
    std::rotate(front++, move, move + 1);
  }
}

SearchResult result_of(const Position& root, std::span<const RootLine> lines, std::span<const Move> given) {
  SearchResult result;
  for (const RootLine& line : lines) result.lines.push_back(with_routes(root, line, given));
  const ScoredLine& best = result.lines.front();
  result.move = best.moves.front();
  result.score = best.score;
  result.pv = best.moves;
  result.incomplete = best.incomplete;
  return result;
}

}  // namespace hopscope::ai
