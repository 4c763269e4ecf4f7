// The exact ending tables, as a teacher: it plays on from an ending, and labels each position with its
// result.
#pragma once

#include <memory>
#include <vector>

#include "ai/endings/tablebase.hpp"
#include "ai/search/settings.hpp"
#include "ai/training/played_game.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::ai {

// Safe to call from any thread. A table is solved when it is first needed.
class Teacher {
 public:
  // One that knows no ending.
  Teacher() = default;
  Teacher(Game game, std::shared_ptr<endings::Tablebase> tables, int most_pieces);

  [[nodiscard]] bool knows_endings() const { return !subjects_.empty(); }
  [[nodiscard]] bool knows(const Position& position) const;
  // For the searches of one game; null if it knows none.
  [[nodiscard]] std::shared_ptr<KnownEndings> known_endings() const;

  // Adds moves to a game that has reached this position. Most are the best, and some are random.
  void play_on(PlayedGame& game, Position position, Random& random) const;
  // A game from a random position of an ending that is nearly even in pieces.
  [[nodiscard]] PlayedGame lesson(Random& random) const;

 private:
  std::shared_ptr<endings::Tablebase> tables_;
  endings::Effort effort_;
  std::vector<endings::Material> subjects_;  // of the lessons, each as often as it is to come up
};

}  // namespace hopscope::ai
