#include "ai/match/tuner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ai/games/dispatch.hpp"
#include "ai/match/match.hpp"
#include "rules/basics/random.hpp"

namespace hopscope::ai {
namespace {

// How far one point of lead in a trial moves a number, as a share of the change that was tried. It halves
// over the run.
constexpr double first_learning_rate = 0.02;

struct Estimate {
  Tunable tunable;
  double value = 0;
  double change = 0;  // that the first player of a trial gets
};

Tuning tuning_at(Tuning tuning, const std::vector<Estimate>& estimates, int changes) {
  for (const Estimate& each : estimates)
    tuning.*each.tunable.value = static_cast<int>(std::lround(each.value + changes * each.change));
  return tuning;
}

}  // namespace

Tuning shipped_tuning(Game game) {
  return with_game(game, []<class G>(std::type_identity<G>) { return G::tuning; });
}

std::vector<Tunable> tunables_of(Game game, Techniques techniques) {
  const bool prunes = with_game(game, []<class G>(std::type_identity<G>) { return G::may_decline_captures; });
  std::vector<Tunable> tunables;
  std::ranges::copy_if(all_tunables, std::back_inserter(tunables), [&](const Tunable& each) {
    const bool is_of_pruning =
        each.technique == Technique::Futility || each.technique == Technique::LateMovePruning;
    const bool is_of_offers = each.value == &Tuning::offer_demotion;
    return techniques.in_effect().has(each.technique) && !(prunes ? is_of_offers : is_of_pruning);
  });
  return tunables;
}

Result<Tuning> tune(const TuningRun& run, const std::function<void(int)>& after_trial) {
  const Tuning start = run.settings.tuning.value_or(shipped_tuning(run.game));
  std::vector<Estimate> estimates;
  for (const Tunable& tunable : tunables_of(run.game, run.settings.techniques))
    estimates.push_back({tunable, static_cast<double>(start.*tunable.value)});

  Random random(run.seed);
  Match match{.game = run.game,
              .pairs = games_in_a_trial / 2,
              .jobs = run.jobs,
              .random_openings = true,
              .adjudication = {.by_scores = true}};
  for (int trial = 0; trial < run.trials; ++trial) {
    for (Estimate& each : estimates) {
      const double size = std::max<double>(each.tunable.least_change, std::abs(each.value) / 3);
      each.change = random.one_in(2) ? size : -size;
    }
    for (int changes = 1; Contestant & contestant : match.contestants) {
      contestant.settings = run.settings;
      contestant.settings.tuning = tuning_at(start, estimates, std::exchange(changes, -1));
    }
    match.seed = random.next();
    const auto score = play_match(match, [](const auto&, const auto&) { return true; });
    if (!score) return fail(score.error());

    const double rate = first_learning_rate * run.trials / (run.trials + trial);
    for (Estimate& each : estimates) each.value += rate * (score->wins - score->losses) * each.change;
    after_trial(trial + 1);
  }
  return tuning_at(start, estimates, 0);
}

}  // namespace hopscope::ai
