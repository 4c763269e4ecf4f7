// Chooses the learner's next puzzle and records how each went: first the missed ones that are due and the
// slips from their own games, then new ones near their rating.
#pragma once

#include "app/interfaces/past_games.hpp"
#include "app/learn/progress.hpp"
#include "app/learn/puzzle_standing.hpp"
#include "app/services/job.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::app {

struct PuzzleFilter {
  enum class Challenge : std::uint8_t { Easier, Matched, Harder };

  Challenge challenge = Challenge::Matched;
  std::optional<ai::PuzzleTheme> theme;
};

struct PuzzleResult {
  bool solved = false;
  std::optional<int> rating_change;  // only a first try is rated
  std::optional<int> back_in_days;
};

class PuzzleTrainer {
 public:
  struct Sources {
    Calendar calendar;
    PastGames past_games;
    std::uint64_t seed = 0;
  };

  PuzzleTrainer(Storage& storage, Workers& workers, const LearnerProgress& progress, Sources sources);

  // Reads the record for a game, and starts to search its latest games for slips. The rest is about that
  // game.
  void turn_to(Game game);
  void update();
  void add_from(Storage& other);

  [[nodiscard]] Game game() const { return game_; }
  [[nodiscard]] const PuzzleStanding& standing() const { return standing_; }
  [[nodiscard]] bool is_searching_games() const { return searching_.pending(); }
  // How many of the shipped puzzles have been solved, with help or without.
  [[nodiscard]] int solved() const;

  // Null for any other puzzle.
  [[nodiscard]] std::shared_ptr<const ai::SlipPuzzle> slip(const std::string& id) const;
  // Those that are to come back, soonest first, and how many days each has to wait.
  [[nodiscard]] std::span<const ai::Puzzle* const> repeats() const { return repeats_; }
  [[nodiscard]] int days_to_wait(const ai::Puzzle& repeat) const;
  [[nodiscard]] int repeats_due() const;
  // Those that are solved and will not come back, the latest first.
  [[nodiscard]] std::span<const ai::Puzzle* const> done() const { return done_; }

  [[nodiscard]] const PuzzleFilter& filter() const { return filter_; }
  void set_filter(const PuzzleFilter& filter) { filter_ = filter; }
  // Never the open one, nor one that was skipped, while there is another.
  const ai::Puzzle& choose();
  void forget_skips() { passed_over_.clear(); }

  // Notes that a puzzle is on the board.
  void open(const ai::Puzzle& puzzle);
  // Records the open puzzle's result, unless it has one.
  void conclude(const ai::Puzzle& puzzle, bool solved);
  [[nodiscard]] const std::optional<PuzzleResult>& result() const { return result_; }

 private:
  [[nodiscard]] std::span<const PuzzleTry> tries() const { return log_.tries(game_); }
  [[nodiscard]] const ai::Puzzle* find(const std::string& id) const;
  [[nodiscard]] bool is_new(const ai::Puzzle& puzzle) const;
  [[nodiscard]] bool admits(const ai::Puzzle& puzzle) const;
  void take_stock();
  void list_done();
  void search_next_game();

  Workers& workers_;
  const LearnerProgress& progress_;
  Sources sources_;
  Random random_;
  PuzzleLog log_;
  Game game_ = Game::Checkers;
  std::map<std::string_view, const ai::Puzzle*> by_id_;
  PuzzleStanding standing_;
  std::vector<const ai::Puzzle*> repeats_;
  std::vector<const ai::Puzzle*> done_;
  PuzzleFilter filter_;
  std::set<std::string> passed_over_;  // opened in this run, and left with no result
  std::optional<PuzzleResult> result_;
  std::vector<PastGame> to_search_;  // the last is being searched
  Job<std::vector<ai::SlipPuzzle>> searching_;
};

}  // namespace hopscope::app
