// Training, in rounds: the engine plays itself, and its weights are fitted to the latest games. The first
// round starts from material alone.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ai/endings/tablebase.hpp"
#include "ai/evaluation/weights.hpp"
#include "ai/training/recipe.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ai {

// Where a training keeps its work. What is there already is not made again, so a training can be resumed.
class TrainingStore {
 public:
  TrainingStore() = default;
  TrainingStore(const TrainingStore&) = delete;
  TrainingStore& operator=(const TrainingStore&) = delete;
  virtual ~TrainingStore() = default;

  [[nodiscard]] virtual bool has(const std::string& name) const = 0;
  [[nodiscard]] virtual Result<std::string> read(const std::string& name) const = 0;
  // Must be atomic.
  virtual Result<void> write(const std::string& name, std::string_view bytes) = 0;
  virtual Result<void> remove(const std::string& name) = 0;
  // What a message should call the thing with this name.
  [[nodiscard]] virtual std::string place_of(const std::string& name) const = 0;
};

struct Training {
  Game game = Game::Checkers;
  int rounds = 1;
  Recipe recipe;  // of the rounds that are still to be made
  int jobs = 1;   // the result does not depend on it
  // Where the recipe's endings are found, or kept once they are solved. It must have room for them all.
  std::shared_ptr<endings::Tablebase> tables = std::make_shared<endings::Tablebase>();
};

struct RoundReport {
  int round = 0;
  std::size_t games = 0;  // that were learned from
  // On games that were held back: see `error_on`.
  double error_before = 0;
  double error_of_terms = 0;
  double error_after = 0;
};

struct TrainingProgress {
  std::function<void(int round, int games_played, int games)> playing;
  std::function<void(const RoundReport&)> fitted;
};

struct Trained {
  std::string weights_name;          // in the store
  std::vector<double> piece_values;  // by the last round's games: see `fit_piece_values`
  bool recipe_is_unknown = false;    // the weights were there with none, so they may be of other flags
};

// Rounds that are finished stay as they were made. If the last that is asked for is among them and had
// another recipe, that is a fault, since its weights are not those asked for.
Result<Trained> train(const Training& training, TrainingStore& store, const TrainingProgress& progress);

}  // namespace hopscope::ai
