#include "ai/training/training.hpp"

#include <atomic>
#include <thread>

#include <fmt/core.h>

#include "ai/games/dispatch.hpp"
#include "ai/games/weights_file.hpp"
#include "ai/training/examples.hpp"
#include "ai/training/fit_network.hpp"
#include "ai/training/fit_terms.hpp"
#include "ai/training/games_file.hpp"
#include "ai/training/learner.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

constexpr int games_in_a_batch = 2000;
constexpr int most_rounds = 999;
constexpr int most_batches = 999;
constexpr std::size_t one_held_back_in = 20;

std::string weights_name(int round) { return fmt::format("round-{:02}.weights", round); }
std::string recipe_name(int round) { return fmt::format("round-{:02}.recipe", round); }
std::string batch_name(int round, int batch) {
  return fmt::format("round-{:02}-{:03}.games", round, batch + 1);
}

int batches_of(const Recipe& recipe) { return static_cast<int>((recipe.games - 1) / games_in_a_batch + 1); }

int batch_size(const Recipe& recipe, int batch) {
  return std::clamp(static_cast<int>(recipe.games) - batch * games_in_a_batch, 0, games_in_a_batch);
}

// Number 0 is for the round's fit, and the rest are for its games.
std::uint64_t seed_of(const Recipe& recipe, int round, int number) {
  return scrambled(scrambled(scrambled(recipe.seed) + round) + number);
}

class Trainer {
 public:
  Trainer(const Training& training, TrainingStore& store, const TrainingProgress& progress)
      : training_(training), store_(store), progress_(progress) {
    while (finished_ > 0 && !store_.has(weights_name(finished_))) --finished_;
  }

  Result<Trained> run() {
    const int last = training_.rounds;
    for (int round = 1; round <= last; ++round) {
      const auto done = store_.has(weights_name(round)) ? weights_after(round).map([](const Weights&) {})
                                                        : make_round(round);
      if (!done) return fail(done.error());
    }
    if (const auto as_asked = last > finished_ ? Result<void>() : check_made_as_asked(last); !as_asked)
      return fail(as_asked.error());
    return games_of(last, last).map([&](const std::vector<PlayedGame>& games) {
      Random random(training_.recipe.seed);
      return Trained{weights_name(last), fit_piece_values(games, training_.game, random),
                     !store_.has(recipe_name(last))};
    });
  }

 private:
  template <class Reader>
  [[nodiscard]] auto read_from_store(const std::string& name, Reader reader) const {
    return store_.read(name).and_then([&](const std::string& bytes) {
      return reader(bytes, training_.game).map_error([&](const Fault& fault) {
        return fault.within(store_.place_of(name));
      });
    });
  }

  [[nodiscard]] Result<Weights> weights_after(int round) const {
    if (round == 0) return material_weights(training_.game);
    return read_from_store(weights_name(round), read_weights);
  }

  [[nodiscard]] std::vector<int> batches_kept(int round) const {
    std::vector<int> kept;
    for (int batch = 0; batch < most_batches; ++batch) {
      if (store_.has(batch_name(round, batch))) kept.push_back(batch);
    }
    return kept;
  }

  // Whether the games that a round has are those that the present recipe would play. Where it has no recipe
  // of its own, only their number can tell.
  [[nodiscard]] Result<bool> was_played_as_asked(int round) const {
    const Recipe& asked = training_.recipe;
    if (store_.has(recipe_name(round)))
      return recipe_of(round).map([&](const Recipe& recipe) { return recipe.plays_as(asked); });
    const std::vector<int> kept = batches_kept(round);
    if (kept.empty()) return true;
    return read_from_store(batch_name(round, kept.back()), read_played_games).map([&](const auto& games) {
      return std::ssize(games) == batch_size(asked, kept.back());
    });
  }

  // A round with no recipe of its own takes the present one, but gets no more games if it had other ones.
  [[nodiscard]] Result<Recipe> recipe_of(int round) const {
    if (store_.has(recipe_name(round))) return read_from_store(recipe_name(round), read_recipe);
    return was_played_as_asked(round).map([&](bool as_asked) {
      Recipe recipe = training_.recipe;
      if (!as_asked) recipe.games = (batches_kept(round).back() + 1) * games_in_a_batch;
      return recipe;
    });
  }

  [[nodiscard]] Result<void> check_made_as_asked(int round) const {
    const auto refuse = [&](const std::string& what) {
      return fail(
          store_.place_of(weights_name(round)),
          fmt::format("it was made with {}; ask for more than {} to go on from this training with the "
                      "new settings, or start afresh in another folder",
                      what, text::counted(finished_, "round")));
    };
    if (store_.has(recipe_name(round))) {
      return recipe_of(round).and_then([&](const Recipe& recipe) {
        return recipe == training_.recipe ? Result<void>() : refuse(differences(recipe, training_.recipe));
      });
    }
    const auto weights = weights_after(round);
    if (!weights) return fail(weights.error());
    if (!weights->network || weights->network->layers.width() != training_.recipe.width)
      return refuse("another width");
    return was_played_as_asked(round).and_then(
        [&](bool as_asked) { return as_asked ? Result<void>() : refuse("another number of games"); });
  }

  // A finished round whose weights have gone is made again as it was, since later ones rest on it.
  Result<void> make_round(int round) {
    return (round > finished_ ? begin_round(round) : Result<void>())
        .and_then([&] { return recipe_of(round); })
        .and_then([&](const Recipe& recipe) { return fit_round(round, recipe); });
  }

  // An interrupted attempt's games are deleted before the recipe changes, so that a kill cannot leave them
  // mismatched.
  Result<void> begin_round(int round) {
    const auto as_asked = was_played_as_asked(round);
    if (!as_asked) return fail(as_asked.error());
    for (const int batch : *as_asked ? std::vector<int>() : batches_kept(round)) {
      if (auto removed = store_.remove(batch_name(round, batch)); !removed) return removed;
    }
    return store_.write(recipe_name(round), write_recipe(training_.recipe, training_.game));
  }

  [[nodiscard]] Result<std::vector<PlayedGame>> play(int round, const Recipe& recipe, int first,
                                                     int size) const {
    return weights_after(round - 1).map([&](Weights weights) {
      const SearchSettings settings{.nodes = recipe.nodes,
                                    .weights = std::make_shared<Weights>(std::move(weights))};
      const Teacher teacher(training_.game, training_.tables, static_cast<int>(recipe.tables));
      std::vector games(size, PlayedGame{.start = Position::start(training_.game)});
      std::atomic<int> next = 0;
      std::vector<std::jthread> boards(training_.jobs);
      for (std::jthread& board : boards) {
        board = std::jthread([&] {
          for (int i = next++; i < size; i = next++)
            games[i] = play_itself(training_.game, settings, teacher, seed_of(recipe, round, first + i + 1));
        });
      }
      boards.clear();
      return games;
    });
  }

  Result<void> play_if_missing(int round, const Recipe& recipe, int batch) {
    if (store_.has(batch_name(round, batch))) return {};
    const int first = batch * games_in_a_batch;
    const int size = batch_size(recipe, batch);
    return play(round, recipe, first, size)
        .and_then([&](const std::vector<PlayedGame>& games) {
          return store_.write(batch_name(round, batch), write_played_games(games, training_.game));
        })
        .map([&] { progress_.playing(round, first + size, static_cast<int>(recipe.games)); });
  }

  // Plays those that are not in the store, whether they are new or have been deleted.
  Result<std::vector<PlayedGame>> games_of(int first_round, int last_round) {
    std::vector<PlayedGame> games;
    for (int round = std::max(first_round, 1); round <= last_round; ++round) {
      const auto recipe = recipe_of(round);
      if (!recipe) return fail(recipe.error());
      for (int batch = 0; batch < batches_of(*recipe); ++batch) {
        auto read = play_if_missing(round, *recipe, batch).and_then([&] {
          return read_from_store(batch_name(round, batch), read_played_games);
        });
        if (!read) return read;
        std::ranges::move(*read, std::back_inserter(games));
      }
    }
    return games;
  }

  Result<void> fit_round(int round, const Recipe& recipe) {
    const Game game = training_.game;
    const auto games = games_of(round - static_cast<int>(recipe.memory) + 1, round);
    if (!games) return fail(games.error());
    auto before = weights_after(round - 1);
    if (!before) return fail(before.error());
    Weights& weights = *before;
    const auto held_back =
        std::span(*games).last(std::min<std::size_t>(games->size(), recipe.games) / one_held_back_in);
    const auto studied = std::span(*games).first(games->size() - held_back.size());
    RoundReport report{round, studied.size(), error_on(held_back, weights, game)};

    Random random(seed_of(recipe, round, 0));
    // Weights for material alone have no terms to keep, nor any place for a network.
    if (recipe.terms != 0 || !weights.network) weights.features = fit_terms(studied, game, random);
    report.error_of_terms = error_on(held_back, {.features = weights.features}, game);
    if (!weights.network || weights.network->layers.width() != recipe.width) {
      const int inputs = with_features_of(game, []<class Features>(Features) { return Features::inputs; });
      weights.network = untrained_network(Layers(inputs, static_cast<int>(recipe.width)), random);
    }
    weights.network = with_stages(*weights.network, static_cast<int>(recipe.stages));
    weights.network = fit_network(weights, studied, game, recipe, random);
    report.error_after = error_on(held_back, weights, game);
    return store_.write(weights_name(round), write_weights(weights, game)).map([&] {
      progress_.fitted(report);
    });
  }

  const Training& training_;
  TrainingStore& store_;
  const TrainingProgress& progress_;
  int finished_ = most_rounds;  // the last round that had its weights at the start
};

}  // namespace

Result<Trained> train(const Training& training, TrainingStore& store, const TrainingProgress& progress) {
  return Trainer(training, store, progress).run();
}

}  // namespace hopscope::ai
