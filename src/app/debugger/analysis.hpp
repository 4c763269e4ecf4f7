// Live analysis of the position on show: its best few lines, and a score for every move.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/search.hpp"
#include "app/board/board_state.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class Analysis {
 public:
  static constexpr Ranged<int> lines_shown{"analysis.lines", 3, 1, 5};
  static constexpr Ranged<int> most_nodes{"analysis.nodes", 10'000'000, 1000, 1'000'000'000};

  Analysis(const BoardState& board, const Preferences& preferences, Workers& workers)
      : board_(board), preferences_(preferences), workers_(workers) {}

  // While it is not `allowed`, it runs no search and has no result.
  void update(bool allowed);
  void decorate(Scene& scene) const;

  [[nodiscard]] bool is_on() const { return on_; }
  void turn(bool on) { on_ = on; }
  [[nodiscard]] bool is_working() const { return job_.pending(); }

  // These describe the cursor's `described()` position.
  [[nodiscard]] const ai::SearchResult* result() const;
  // For the side that makes the move.
  [[nodiscard]] const ai::ScoredLine* line_of(const Effect& move) const;

 private:
  struct Findings {
    ai::SearchResult best;
    std::vector<ai::ScoredLine> every_move;  // from a shallower search
  };

  void start();

  const BoardState& board_;
  const Preferences& preferences_;
  Workers& workers_;
  bool on_ = false;
  std::uint64_t revision_ = 0;  // of the position being analysed
  int lines_ = 0;
  std::optional<Findings> findings_;
  Job<Findings> job_;
};

}  // namespace hopscope::app
