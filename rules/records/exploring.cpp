#include "rules/records/exploring.hpp"

#include <algorithm>
#include <map>

#include "rules/notation.hpp"

namespace hopscope {
namespace {

// Nothing if it is cancelled.
std::shared_ptr<const GameIndex> index_of_file(const Collection& file, const OnProgress& progress) {
  constexpr std::size_t games_between_reports = 256;
  auto index = std::make_shared<GameIndex>();
  std::size_t plies = 0;
  for (std::size_t game = 0; game < file.size(); ++game) plies += file.summary(game).plies;
  index->reserve(file.size(), plies);
  for (std::size_t game = 0; game < file.size(); ++game) {
    const bool reports = progress && game % games_between_reports == 0;
    if (reports && !progress(static_cast<double>(game) / static_cast<double>(file.size()))) return nullptr;
    const Reading reading = file.open(game);
    if (reading.has_position && reading.other_game.empty()) index->add(game, reading.record);
  }
  index->finish();
  return index;
}

template <class Find>
Explored visits_in(std::span<const IndexedGames> files, const Find& find) {
  Explored explored;
  for (const IndexedGames& file : files) {
    std::vector<GameVisit> visits = find(*file.of_read);
    if (!file.games.edited.empty()) {
      std::erase_if(visits, [&](const GameVisit& visit) { return file.games.edited.contains(visit.game); });
      const std::vector<GameVisit> edited = find(*file.of_edited);
      const auto first_edited = visits.insert(visits.end(), edited.begin(), edited.end());
      std::ranges::inplace_merge(visits, first_edited, {}, &GameVisit::game);
    }
    for (const GameVisit& visit : visits) explored.tally.add(visit.result);
    explored.files.push_back({file, std::move(visits)});
  }
  return explored;
}

}  // namespace

IndexedGames IndexedGames::of(Games games, const IndexedGames* earlier, const OnProgress& progress) {
  const bool is_known = earlier != nullptr && earlier->games.read == games.read;
  auto of_read = is_known ? earlier->of_read : index_of_file(*games.read, progress);
  if (!of_read) return {};
  auto of_edited = std::make_shared<GameIndex>();
  for (const auto& [game, record] : games.edited) of_edited->add(game, *record);
  of_edited->finish();
  return {std::move(games), std::move(of_read), std::move(of_edited)};
}

Explored explore(std::span<const IndexedGames> files, const Position& position) {
  Explored explored = visits_in(files, [&](const GameIndex& index) { return index.find(position); });
  // Each index has its own copy of a move, so the copies are told apart by address and joined by their text.
  std::map<std::string, ExploredMove> by_text;
  std::unordered_map<const Move*, ResultTally*> by_address;
  for (const Explored::File& file : explored.files) {
    for (const GameVisit& visit : file.visits) {
      if (visit.next == nullptr) continue;
      ResultTally*& tally = by_address[visit.next];
      if (tally == nullptr) {
        ExploredMove& played = by_text[write_move(position, *visit.next)];
        played.move = *visit.next;
        tally = &played.tally;
      }
      tally->add(visit.result);
    }
  }
  std::multimap<std::size_t, ExploredMove, std::greater<>> by_games;
  for (const auto& entry : by_text) by_games.emplace(entry.second.tally.games, entry.second);
  for (auto& entry : by_games) explored.moves.push_back(std::move(entry.second));
  return explored;
}

Explored explore(std::span<const IndexedGames> files, Game rules, std::span<const PieceTest> tests) {
  return visits_in(files, [&](const GameIndex& index) { return index.find(rules, tests); });
}

}  // namespace hopscope
