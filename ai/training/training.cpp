#include "ai/training/training.hpp"

#include <atomic>
#include <thread>

#include <fmt/core.h>

#include "ai/evaluation/game_features.hpp"
#include "ai/evaluation/weights_file.hpp"
#include "ai/training/examples.hpp"
#include "ai/training/fit_network.hpp"
#include "ai/training/fit_terms.hpp"
#include "ai/training/games_file.hpp"
#include "ai/training/learner.hpp"

namespace hopscope::ai {
namespace {

constexpr int games_in_a_batch = 2000;
constexpr std::size_t one_held_back_in = 20;

std::string weights_name(int round) { return fmt::format("round-{:02}.weights", round); }
std::string batch_name(int round, int batch) {
  return fmt::format("round-{:02}-{:03}.games", round, batch + 1);
}

class Trainer {
 public:
  Trainer(const Training& training, Shelf& shelf, const TrainingProgress& progress)
      : training_(training), shelf_(shelf), progress_(progress) {}

  Result<Trained> run() {
    for (int round = 1; round <= training_.rounds; ++round) {
      const auto done = shelf_.has(weights_name(round))
                            ? recall_weights(round)
                            : play_round(round).and_then([&] { return fit_round(round); });
      if (!done) return fail(done.error());
    }
    return games_of(training_.rounds, training_.rounds).map([&](const std::vector<PlayedGame>& games) {
      Random random(training_.seed);
      return Trained{weights_name(training_.rounds),
                     games.empty() ? std::vector<double>() : fit_piece_values(games, training_.game, random)};
    });
  }

 private:
  // Number 0 is for the round's fit, and the rest are for its games.
  [[nodiscard]] std::uint64_t seed_of(int round, int number) const {
    return scrambled(scrambled(scrambled(training_.seed) + round) + number);
  }

  template <class Reader>
  [[nodiscard]] auto read_from_shelf(const std::string& name, Reader reader) const {
    return shelf_.read(name).and_then([&](const std::string& bytes) {
      return reader(bytes, training_.game).map_error([&](const Fault& fault) {
        return fault.within(shelf_.place_of(name));
      });
    });
  }

  Result<void> recall_weights(int round) {
    return read_from_shelf(weights_name(round), read_weights).map([&](Weights read) {
      weights_ = std::move(read);
    });
  }

  Result<void> play_round(int round) {
    for (int first = 0; first < training_.games; first += games_in_a_batch) {
      const int size = std::min(games_in_a_batch, training_.games - first);
      if (const std::string name = batch_name(round, first / games_in_a_batch); !shelf_.has(name)) {
        const auto kept =
            shelf_.write(name, write_played_games(play_batch(round, first, size), training_.game));
        if (!kept) return kept;
      }
      progress_.playing(round, first + size);
    }
    return {};
  }

  [[nodiscard]] std::vector<PlayedGame> play_batch(int round, int first, int size) const {
    const SearchSettings settings{.nodes = training_.nodes, .weights = std::make_shared<Weights>(weights_)};
    std::vector games(size, PlayedGame{.start = Position::start(training_.game)});
    std::atomic<int> next = 0;
    std::vector<std::jthread> boards(training_.jobs);
    for (std::jthread& board : boards) {
      board = std::jthread([&] {
        for (int i = next++; i < size; i = next++)
          games[i] = play_itself(training_.game, settings, seed_of(round, first + i + 1));
      });
    }
    boards.clear();
    return games;
  }

  [[nodiscard]] Result<std::vector<PlayedGame>> games_of(int first_round, int last_round) const {
    std::vector<PlayedGame> games;
    for (int round = first_round; round <= last_round; ++round) {
      for (int batch = 0; shelf_.has(batch_name(round, batch)); ++batch) {
        auto read = read_from_shelf(batch_name(round, batch), read_played_games);
        if (!read) return read;
        std::ranges::move(*read, std::back_inserter(games));
      }
    }
    return games;
  }

  Result<void> fit_round(int round) {
    const Game game = training_.game;
    const auto games = games_of(round - training_.memory + 1, round);
    if (!games) return fail(games.error());
    const auto held_back =
        std::span(*games).last(std::min<std::size_t>(games->size(), training_.games) / one_held_back_in);
    const auto studied = std::span(*games).first(games->size() - held_back.size());
    RoundReport report{round, studied.size(), error_on(held_back, weights_, game)};

    Random random(seed_of(round, 0));
    weights_.features = fit_terms(studied, game, random);
    report.error_of_terms = error_on(held_back, {.features = weights_.features}, game);
    if (!weights_.network || weights_.network->layers.width() != training_.width) {
      const int inputs =
          with_features_of(game, []<class Features>(Features) { return input_count<Features>; });
      weights_.network = untrained_network(Layers(inputs, training_.width), random);
    }
    weights_.network = fit_network(weights_, studied, game, training_.passes, random);
    report.error_after = error_on(held_back, weights_, game);
    return shelf_.write(weights_name(round), write_weights(weights_, game)).map([&] {
      progress_.fitted(report);
    });
  }

  const Training& training_;
  Shelf& shelf_;
  const TrainingProgress& progress_;
  Weights weights_ = material_weights(training_.game);
};

}  // namespace

Result<Trained> train(const Training& training, Shelf& shelf, const TrainingProgress& progress) {
  return Trainer(training, shelf, progress).run();
}

}  // namespace hopscope::ai
