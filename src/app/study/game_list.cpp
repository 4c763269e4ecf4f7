#include "app/study/game_list.hpp"

#include <algorithm>

#include "app/study/game_words.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

// Numbers are padded, so that "Problem 9" comes before "Problem 10".
std::string natural_key(std::string_view words) {
  constexpr std::size_t digits = 6;
  std::string key;
  const std::string folded = searchable(words);
  for (std::size_t i = 0; i < folded.size(); ++i) {
    if (text::is_digit(folded[i]) && (i == 0 || !text::is_digit(folded[i - 1]))) {
      const std::size_t run = std::min(folded.find_first_not_of("0123456789", i), folded.size()) - i;
      key.append(digits - std::min(run, digits), '0');
    }
    key += folded[i];
  }
  return key;
}

std::string sorting_key(const GameSummary& game, GameQuery::Order order) {
  switch (order) {
    case GameQuery::Order::FirstPlayer: return natural_key(game.first_player);
    case GameQuery::Order::SecondPlayer: return natural_key(game.second_player);
    case GameQuery::Order::Event: return natural_key(game.event);
    case GameQuery::Order::Day: return natural_key(game.date);
    case GameQuery::Order::Result: return std::string(game.result);
    case GameQuery::Order::Length: return natural_key(std::to_string(game.plies));
    case GameQuery::Order::File: break;
  }
  return {};
}

}  // namespace

GameList::Listed GameList::matching_games(const Games& games, const GameQuery& query,
                                          const std::stop_token& stop) {
  using Match = GameWords::Match;
  const GameWords words(query.words);
  std::vector<Match> matches(games.size(), Match::None);
  Match best = Match::None;
  for (std::size_t game = 0; game < games.size() && !stop.stop_requested(); ++game) {
    const GameSummary summary = games.summary(game);
    if (!query.faults_only || summary.has_fault) matches[game] = words.match(summary, game);
    best = std::min(best, matches[game]);
  }
  if (best == Match::None) return {};
  // "Game 2" lists game 20 only if there is no game 2, as while a number is being typed.
  std::vector<std::size_t> rows;
  for (std::size_t game = 0; game < games.size(); ++game) {
    if (matches[game] <= std::max(best, Match::Words)) rows.push_back(game);
  }
  if (query.order != GameQuery::Order::File) {
    std::vector<std::string> keys(games.size());
    for (const std::size_t game : rows) keys[game] = sorting_key(games.summary(game), query.order);
    std::ranges::sort(rows, {}, [&](std::size_t game) {
      return std::pair<std::string_view, std::size_t>(keys[game], game);
    });
  }
  if (query.descending) std::ranges::reverse(rows);
  const std::size_t first_best =
      *std::ranges::find_if(rows, [&](std::size_t game) { return matches[game] == best; });
  return {std::move(rows), first_best};
}

void GameList::update(const Games& games) {
  if (games.read != searched_.read) {
    query = {};
    rows_.clear();
  }
  // A lone game has no list, and must not be left with the rows of the file before it.
  if (games.size() <= 1) {
    searched_ = {};
    search_ = {};
    rows_.clear();
    return;
  }
  if (games != searched_ || query != asked_) {
    std::erase_if(rows_, [size = games.size()](std::size_t game) { return game >= size; });
    searched_ = games;
    asked_ = query;
    search_ = {workers_, [games, asked = query](auto& control) {
                 return matching_games(games, asked, control.stop_token());
               }};
  }
  if (auto found = search_.take()) {
    rows_ = std::move(found->rows);
    best_ = found->best;
  }
}

std::optional<std::size_t> GameList::row_of(std::size_t game) const {
  if (game < rows_.size() && rows_[game] == game) return game;
  const auto found = std::ranges::find(rows_, game);
  return found == rows_.end() ? std::nullopt : std::optional<std::size_t>(found - rows_.begin());
}

std::optional<std::size_t> GameList::neighbour(std::size_t game, int rows) const {
  const auto from = row_of(game);
  const std::ptrdiff_t row = from ? static_cast<std::ptrdiff_t>(*from) + rows : 0;
  return row >= 0 && row < std::ssize(rows_) ? std::optional(rows_[row]) : std::nullopt;
}

}  // namespace hopscope::app
