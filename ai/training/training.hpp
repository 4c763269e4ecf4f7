// Training, in rounds: the engine plays itself, and its weights are fitted to the latest games. The first
// round starts from material alone.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/evaluation/weights.hpp"
#include "rules/fault.hpp"

namespace hopscope::ai {

// Where a training keeps its work. What is there already is not made again, so a training can be resumed.
class Shelf {
 public:
  Shelf() = default;
  Shelf(const Shelf&) = delete;
  Shelf& operator=(const Shelf&) = delete;
  virtual ~Shelf() = default;

  [[nodiscard]] virtual bool has(const std::string& name) const = 0;
  [[nodiscard]] virtual Result<std::string> read(const std::string& name) const = 0;
  // It must keep the whole or nothing.
  virtual Result<void> write(const std::string& name, std::string_view bytes) = 0;
  // What a message should call the thing with this name.
  [[nodiscard]] virtual std::string place_of(const std::string& name) const = 0;
};

struct Training {
  Game game = Game::Checkers;
  std::uint64_t seed = 0;
  int rounds = 1;
  int games = 1;            // in a round
  std::uint64_t nodes = 1;  // for a move
  int memory = 1;           // how many rounds' games a fit learns from
  int passes = 1;           // over those games
  int width = width_step;   // a change of it starts a new network
  int jobs = 1;             // the result does not depend on it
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
  std::function<void(int round, int games_played)> playing;
  std::function<void(const RoundReport&)> fitted;
};

struct Trained {
  std::string weights_name;          // on the shelf
  std::vector<double> piece_values;  // by the last round's games: see `fit_piece_values`
};

Result<Trained> train(const Training& training, Shelf& shelf, const TrainingProgress& progress);

}  // namespace hopscope::ai
