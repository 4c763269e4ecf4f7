// hopscope-cli train: its flags, its folder and its report.
#include <fmt/core.h>

#include "ai/games/dispatch.hpp"
#include "ai/training/training.hpp"
#include "cli/arena/commands.hpp"
#include "cli/arena/progress_bar.hpp"
#include "cli/flags/cached_tables.hpp"
#include "posix/disk_files.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::cli {
namespace {

class FolderStore : public ai::TrainingStore {
 public:
  FolderStore(app::Files& files, std::string folder) : files_(files), folder_(std::move(folder)) {}

  [[nodiscard]] bool has(const std::string& name) const override {
    return files_.stamp(place_of(name)).has_value();
  }
  [[nodiscard]] Result<std::string> read(const std::string& name) const override {
    return files_.read(place_of(name), limits::file_bytes);
  }
  Result<void> write(const std::string& name, std::string_view bytes) override {
    return files_.write(place_of(name), bytes);
  }
  Result<void> remove(const std::string& name) override { return files_.remove(place_of(name)); }
  [[nodiscard]] std::string place_of(const std::string& name) const override { return folder_ + "/" + name; }

 private:
  app::Files& files_;
  std::string folder_;
};

struct TrainOptions {
  std::string folder;
  ai::Training training{.rounds = 10,
                        .recipe = {.games = 10'000, .nodes = 500, .memory = 4, .passes = 3, .width = 64}};
};

void print_piece_values(const std::vector<double>& log_odds, Game game, const Console& console) {
  ai::with_features_of(game, [&]<class Features>(Features) {
    for (std::size_t i = 0; i < log_odds.size(); ++i) {
      console.print(fmt::format("{:<7} {:5.2f}  ({:.3f} in log odds)", Features::all[i].id,
                                log_odds[i] / log_odds.front(), log_odds[i]));
    }
  });
}

Result<Status> run_training(const TrainOptions& options, const Console& console) {
  ai::Training training = options.training;
  CachedTables cache(console, CachedTables::unlimited_memory);
  const auto pieces = static_cast<int>(training.recipe.tables);
  if (const auto solved = cache.solve_all(training.game, pieces, training.jobs); !solved)
    return fail(solved.error().within("--tables"));
  training.tables = cache.tables();

  posix::DiskFiles files;
  if (const auto made = files.make_folder(options.folder); !made) return fail(made.error());
  FolderStore store(files, options.folder);

  const auto playing = [&](int round, int played, int games) {
    show_progress(played, games, fmt::format("round {} of {}", round, training.rounds), console);
  };
  const auto fitted = [&](const ai::RoundReport& report) {
    console.err << '\n';
    console.print(fmt::format(
        "round {}: {} games; error {:.4f} before, {:.4f} by the terms, {:.4f} with the network", report.round,
        text::grouped(report.games), report.error_before, report.error_of_terms, report.error_after));
    console.out.flush();
  };
  return ai::train(training, store, {playing, fitted}).map([&](const ai::Trained& trained) {
    if (trained.recipe_is_unknown)
      console.say("the last round was there already, with no record of the flags that made it");
    print_piece_values(trained.piece_values, training.game, console);
    console.print(store.place_of(trained.weights_name));
    return Status::Done;
  });
}

}  // namespace

void add_train_command(Program& program) {
  const auto [command, options] = program.add(run_training, "train", "Learn an evaluation by self-play",
                                              "my-training --game chesskers --rounds 5 --jobs 2");
  ai::Recipe& recipe = options.training.recipe;
  add_operand(command, "FOLDER", options.folder,
              "Holds the games and weights; a training found there is resumed");
  add_game(command, options.training.game, "The rule set");
  add_number(command, "--seed", recipe.seed, "Picks the games");
  add_number(command, "--rounds", options.training.rounds, "How many rounds of playing and fitting to reach",
             1, 999);
  add_number(command, "--games", recipe.games, "How many games a round", 1, 1'000'000);
  add_number(command, "--nodes", recipe.nodes, "How many nodes to search for a move", 1, 1'000'000'000);
  add_number(command, "--memory", recipe.memory, "How many rounds' games each fit learns from", 1, 999);
  add_number(command, "--passes", recipe.passes, "How often each fit goes through them", 1, 1000);
  add_number(command, "--rate", recipe.rate,
             "How fast the network learns, and so forgets, in ten-thousandths", 1, 1000);
  add_number(command, "--terms", recipe.terms, "1 fits the named features again, and 0 keeps them", 0, 1);
  add_number(command, "--tables", recipe.tables,
             "Learn endings of up to this many pieces from the exact tables", 0, 32);
  limit_to(command.add_option("--width", recipe.width, "The size of the network; a change starts a new one")
               ->type_name("N"),
           {"64", "128", "256", "384", "512"}, std::to_string(recipe.width));
  add_number(command, "--stages", recipe.stages,
             "How many first layers the network has, for more or fewer pieces", 1, ai::most_stages);
  add_jobs(command, options.training.jobs);
}

}  // namespace hopscope::cli
