// Each try at a puzzle, and the slips found in the learner's games, kept between runs. The rating and the
// dates of repeats follow from it, so the logs of two windows or devices can simply be joined.
#pragma once

#include <array>
#include <map>
#include <memory>

#include "ai/puzzles/slips.hpp"
#include "app/services/calendar.hpp"
#include "app/services/storage.hpp"

namespace hopscope::app {

struct PuzzleTry {
  Date date;
  std::string puzzle;
  int rating = 0;       // the puzzle's; 0 if the try does not count toward the learner's
  bool solved = false;  // with no wrong move and no hint
};

// The file is read by `load` and before each save, and not at start-up.
class PuzzleLog {
 public:
  using Slips = std::map<std::string, std::shared_ptr<const ai::SlipPuzzle>>;  // by id

  explicit PuzzleLog(Storage& storage) : storage_(storage) {}

  void load() { take_in(storage_); }
  void add_from(Storage& other);

  // Oldest first. A family of games shares them.
  [[nodiscard]] std::span<const PuzzleTry> tries(Game game) const {
    return tries_[index(facts(game).family)];
  }
  void add_try(Game game, PuzzleTry attempt);

  [[nodiscard]] const Slips& slips() const { return slips_; }
  // How much of a played game has been searched for slips.
  [[nodiscard]] int plies_searched(const std::string& game) const;
  void add_slips(const std::string& game, int plies, std::vector<ai::SlipPuzzle> found);

 private:
  void take_in(Storage& storage);
  void keep(ai::SlipPuzzle slip);
  void save();

  Storage& storage_;
  std::array<std::vector<PuzzleTry>, all_families.size()> tries_;
  Slips slips_;
  std::map<std::string, int> searched_;
};

}  // namespace hopscope::app
