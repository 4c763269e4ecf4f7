// hopscope-cli tune: its flags and its report.
#include <fmt/core.h>

#include "ai/match/tuner.hpp"
#include "cli/arena/commands.hpp"
#include "cli/arena/contestants.hpp"
#include "cli/arena/progress_bar.hpp"

namespace hopscope::cli {
namespace {

struct TuneOptions {
  std::string player;
  Game game = Game::Checkers;
  int games = 4000;
  int jobs = 1;
  std::uint64_t seed = 0;
};

Result<Status> run_tuning(const TuneOptions& options, const Console& console) {
  const auto player = read_contestant(options.player, options.game);
  if (!player) return fail(player.error().within("PLAYER"));
  if (!player->command.empty() || player->clock)
    return fail("PLAYER", "it must be Hopscope's own engine, with level, nodes, depth or movetime");
  const ai::TuningRun run{options.game, player->settings, (options.games - 1) / ai::games_in_a_trial + 1,
                          options.jobs, options.seed};
  const auto tuned = ai::tune(run, [&](int trials) {
    show_progress(trials * ai::games_in_a_trial, run.trials * ai::games_in_a_trial, "games", console);
  });
  console.err << '\n';
  return tuned.map([&](const ai::Tuning& tuning) {
    for (const ai::Tunable& each : ai::tunables_of(run.game, run.settings.techniques))
      console.print(fmt::format("tuning.{}={}", each.id, tuning.*each.value));
    return Status::Done;
  });
}

}  // namespace

void add_tune_command(Program& program) {
  const auto [command, options] = program.add(run_tuning, "tune", "Tune the search's margins by self-play",
                                              "nodes=10000 --game chesskers --games 8000 --jobs 2");
  add_operand(command, "PLAYER", options.player, "The player to start from, written as for match");
  add_game(command, options.game, "The rule set");
  add_number(command, "--games", options.games, "How many games to play", 1, 10'000'000);
  add_jobs(command, options.jobs);
  add_number(command, "--seed", options.seed, "Picks the changes and the openings");
}

}  // namespace hopscope::cli
