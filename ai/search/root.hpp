// The book-keeping of the root: its list of moves, and the best lines found so far.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "ai/search/game.hpp"
#include "ai/search/observer.hpp"
#include "ai/search/settings.hpp"

namespace hopscope::ai {

struct RootLine {
  std::vector<Effect> moves;
  int score = 0;
  bool incomplete = false;
};

// The best few lines of one visit to the root, best first.
class BestLines {
 public:
  BestLines(int wanted, ScoreWindow window);

  [[nodiscard]] const std::vector<RootLine>& lines() const { return lines_; }
  [[nodiscard]] bool has_room() const { return lines_.size() < wanted_; }
  // The scores with which a move would join them.
  [[nodiscard]] ScoreWindow window() const;
  void offer(const Effect& move, std::span<const Effect> replies, const Conclusion& found);

 private:
  std::size_t wanted_;
  ScoreWindow window_;
  std::vector<RootLine> lines_;
};

// Most gain first, and otherwise in the order given.
void sort_by_gain(Candidates& moves);
// Cuts a list that is too long to search down to the captures that gain most. Returns whether it is whole.
bool keep_best_captures(Candidates& captures);
void bring_to_front(Candidates& moves, std::span<const RootLine> lines);

// Finds a route for every move of the lines. A first move takes its route from `given` if it is there.
SearchResult result_of(const Position& root, std::span<const RootLine> lines, std::span<const Move> given);

}  // namespace hopscope::ai
