// Live analysis of the position on show: its best few lines, and a score for every move.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/search.hpp"
#include "app/board/board_state.hpp"
#include "app/engines/engines.hpp"
#include "app/proofs/proofs.hpp"

namespace hopscope::app {

class Analysis {
 public:
  static constexpr Ranged<int> lines_shown{"analysis.lines", 3, 1, 5};
  static constexpr Ranged<int> most_nodes{"analysis.nodes", 10'000'000, 1000, 1'000'000'000};

  Analysis(const BoardState& board, const Preferences& preferences, Workers& workers, Engines& engines,
           Proofs& proofs)
      : board_(board), preferences_(preferences), workers_(workers), engines_(engines), proofs_(proofs) {}

  // While it is not `allowed`, it runs no search and has no result.
  void update(bool allowed);
  void decorate(Scene& scene) const;

  [[nodiscard]] bool is_on() const { return on_; }
  void turn(bool on) { on_ = on; }
  [[nodiscard]] bool is_working() const { return job_.pending(); }
  // In a solved ending the proofs take the place of Hopscope's search, and there is no `result`.
  [[nodiscard]] bool is_proved() const;
  // Whether its search has spent its nodes, and more may show more.
  [[nodiscard]] bool can_go_deeper() const;
  void go_deeper();

  // The outside engine whose analysis it is, if it is one's.
  [[nodiscard]] const std::optional<EngineProfile>& analyst() const { return analyst_; }
  // Why that engine gave no result, or nothing.
  [[nodiscard]] std::string complaint() const { return findings_ ? findings_->complaint : ""; }
  [[nodiscard]] bool has_spoken() const { return findings_.has_value(); }

  // These describe the cursor's `described()` position.
  [[nodiscard]] const ai::SearchResult* result() const;
  // The same, but only if it is Hopscope's, for places that do not say whose it is.
  [[nodiscard]] const ai::SearchResult* own_result() const { return analyst_ ? nullptr : result(); }
  // Hopscope's, for the side that makes the move.
  [[nodiscard]] const ai::ScoredLine* line_of(const Effect& move) const;

 private:
  struct Findings {
    ai::SearchResult best;
    std::vector<ai::ScoredLine> every_move;  // from a shallower search
    std::string complaint;
    bool ran_out_of_nodes = false;
  };

  void start();
  void consult();

  const BoardState& board_;
  const Preferences& preferences_;
  Workers& workers_;
  Engines& engines_;
  Proofs& proofs_;
  std::optional<EngineProfile> analyst_;
  bool on_ = false;
  std::uint64_t revision_ = 0;  // of the position being analysed
  int lines_ = 0;
  std::uint64_t nodes_ = 0;
  std::optional<Findings> findings_;
  Job<Findings> job_;
};

}  // namespace hopscope::app
