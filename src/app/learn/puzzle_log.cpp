#include "app/learn/puzzle_log.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "ai/puzzles/appraisal.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::app {
namespace {

constexpr Date last_date{std::chrono::sys_days(std::chrono::year(9999) / 1 / 1)};

StoredFile puzzle_log_file() { return {.name = "puzzles.json", .version = 1}; }

Result<std::vector<PuzzleTry>> tries_from_json(const nlohmann::json& list) {
  std::vector<PuzzleTry> tries;
  for (const nlohmann::json& each : list) {
    const std::string place = fmt::format("try {}", tries.size() + 1);
    const double seconds = each.at("date");
    const double rating = each.at("rating");
    if (seconds < 0 || seconds > static_cast<double>(last_date.time_since_epoch().count()))
      return fail(place, "its date is not from 1970 to 9998");
    if (rating < 0 || rating > ai::highest_puzzle_rating)
      return fail(place, fmt::format("its rating is not from 0 to {}", ai::highest_puzzle_rating));
    tries.push_back({Date(std::chrono::seconds(static_cast<std::int64_t>(seconds))), each.at("puzzle"),
                     static_cast<int>(rating), each.at("solved")});
  }
  return tries;
}

Result<ai::SlipPuzzle> slip_from_json(const nlohmann::json& json) {
  const std::string id = json.at("game");
  const std::optional<Game> game = game_with_id(id);
  if (!game) return fail("game", "there is no game " + text::quoted(id));
  const auto position = Position::from_fen(*game, json.at("fen").get<std::string>());
  if (!position) return fail(position.error().within("fen"));
  const auto played = read_move(*position, json.at("played").get<std::string>());
  if (!played) return fail("played", "it is not a legal move");
  const auto better = read_move(*position, json.at("better").get<std::string>());
  if (!better) return fail("better", "it is not a legal move");
  return ai::slip_puzzle(*position, *played, *better);
}

nlohmann::json slip_to_json(const ai::SlipPuzzle& slip) {
  const Position& position = slip.puzzle.position;
  return {{"game", facts(position.game()).id},
          {"fen", position.fen()},
          {"played", write_move(position, slip.played)},
          {"better", write_move(position, slip.puzzle.solution.front())}};
}

void join_tries(std::vector<PuzzleTry>& ours, std::vector<PuzzleTry> theirs) {
  std::set<std::pair<Date, std::string>> known;
  for (const PuzzleTry& each : ours) known.emplace(each.date, each.puzzle);
  for (PuzzleTry& each : theirs) {
    if (!known.contains({each.date, each.puzzle})) ours.push_back(std::move(each));
  }
  std::ranges::stable_sort(ours, {}, &PuzzleTry::date);
}

}  // namespace

void PuzzleLog::add_from(Storage& other) {
  load();
  take_in(other);
  if (other.exists(puzzle_log_file())) save();
}

void PuzzleLog::add_try(Game game, PuzzleTry attempt) {
  load();
  std::vector<PuzzleTry>& tries = tries_[index(facts(game).family)];
  // A clock that has been put back must not reorder them.
  if (!tries.empty()) attempt.date = std::max(attempt.date, tries.back().date);
  tries.push_back(std::move(attempt));
  save();
}

int PuzzleLog::plies_searched(const std::string& game) const {
  const auto found = searched_.find(game);
  return found != searched_.end() ? found->second : 0;
}

void PuzzleLog::add_slips(const std::string& game, int plies, std::vector<ai::SlipPuzzle> found) {
  load();
  searched_[game] = plies;
  for (ai::SlipPuzzle& slip : found) keep(std::move(slip));
  save();
}

void PuzzleLog::take_in(Storage& storage) {
  storage.load(puzzle_log_file(), [&](const nlohmann::json& content) -> Result<void> {
    for (const Game game : all_games) {
      const auto list = content.at("tries").find(std::string(facts(game).id));
      if (list == content.at("tries").end()) continue;
      auto tries = tries_from_json(*list);
      if (!tries) return fail(tries.error().within(std::string(facts(game).id)));
      join_tries(tries_[index(facts(game).family)], std::move(*tries));
    }
    for (int number = 1; const nlohmann::json& each : content.at("slips")) {
      auto slip = slip_from_json(each);
      if (!slip) return fail(slip.error().within(fmt::format("slip {}", number)));
      keep(std::move(*slip));
      ++number;
    }
    for (const auto& [game, plies] : content.at("searched").get<decltype(searched_)>())
      searched_[game] = std::max(searched_[game], plies);
    return {};
  });
}

void PuzzleLog::keep(ai::SlipPuzzle slip) {
  auto& kept = slips_[slip.puzzle.id];
  if (!kept) kept = std::make_shared<const ai::SlipPuzzle>(std::move(slip));
}

void PuzzleLog::save() {
  nlohmann::json content{
      {"tries", nlohmann::json::object()}, {"slips", nlohmann::json::array()}, {"searched", searched_}};
  for (const Game game : all_games) {
    if (game != facts(game).standard) continue;
    nlohmann::json& list = content["tries"][std::string(facts(game).id)] = nlohmann::json::array();
    for (const PuzzleTry& each : tries(game)) {
      list.push_back({{"date", each.date.time_since_epoch().count()},
                      {"puzzle", each.puzzle},
                      {"rating", each.rating},
                      {"solved", each.solved}});
    }
  }
  for (const auto& [id, slip] : slips_) content["slips"].push_back(slip_to_json(*slip));
  storage_.save(puzzle_log_file(), std::move(content));
}

}  // namespace hopscope::app
