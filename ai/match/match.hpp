// A match between two engines: each opening is played twice, with the sides swapped.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "ai/match/adjudicator.hpp"
#include "ai/match/rating.hpp"
#include "ai/outside/channel.hpp"
#include "ai/outside/clocks.hpp"
#include "ai/outside/uci_options.hpp"
#include "ai/search.hpp"
#include "rules/records/record.hpp"

namespace hopscope::ai {

struct Contestant {
  std::string name;  // unless an outside engine gives its own
  SearchSettings settings;
  std::string command;   // of an outside UCI engine; empty for our own
  OptionValues options;  // for that engine
  std::optional<PlayerClock>
      clock;  // as each game starts. Its time is added again whenever its moves are made.
};

struct Match {
  Game game = Game::Checkers;
  std::array<Contestant, 2> contestants;
  int pairs = 1;
  int jobs = 1;
  std::uint64_t seed = 0;
  bool random_openings = false;  // even where the game has a list of them
  AdjudicationRules adjudication;
  std::optional<History> start;  // of every game, in place of the openings
  std::optional<Sprt> sprt;      // ends the match as soon as it has a verdict
  std::chrono::milliseconds patience{10'000};
  Launcher launcher;  // needed only for outside engines
};

struct MatchGame {
  Record record;
  std::array<std::string, 2> names;  // by side
  int half_points = 0;               // to the first contestant
  std::string forfeit;               // who forfeited and why, if anybody did
  int stopped_moves = 0;             // that an outside engine gave only when told to stop
};

// Called for each pair in its order, one call at a time, with the score so far. It returns whether to go on.
using OnPair = std::function<bool(const std::array<MatchGame, 2>& games, const MatchScore& score)>;

// Without clocks or outside engines, the result does not depend on the number of jobs. An outside engine
// that cannot be started and readied for a game ends the match, with no score.
Result<MatchScore> play_match(const Match& match, const OnPair& on_pair);

}  // namespace hopscope::ai
