#include "rules/records/game_index.hpp"

#include <algorithm>

namespace hopscope {
namespace {

constexpr std::uint64_t line_number_bits = 0xffff'ffff;

GameResult result_in(std::string_view tag) {
  if (tag == "1-0") return GameResult::FirstWins;
  if (tag == "0-1") return GameResult::SecondWins;
  return tag == "1/2-1/2" ? GameResult::Draw : GameResult::Unknown;
}

std::uint64_t route_key(const Move& move) {
  std::uint64_t key = scrambled(1 + index(move.from) * square_count + index(move.to));
  for (const Hop& hop : move.hops) key = scrambled(key + index(hop.over) * square_count + index(hop.to));
  return key;
}

}  // namespace

void GameIndex::reserve(std::size_t games, std::size_t plies) {
  lines_.reserve(games);
  steps_.reserve(games + plies);
  positions_.reserve(games + plies);
}

void GameIndex::add(std::size_t number, const Record& record) {
  Line line{.number = static_cast<std::uint32_t>(number),
            .first_step = static_cast<std::uint32_t>(steps_.size()),
            .rules = record.game(),
            .result = result_in(record.tag("Result"))};
  const Position* before = nullptr;
  for (NodeId node = Record::root;; node = record.children(node).front(), ++line.plies) {
    const Position& position = record.position(node);
    steps_.push_back(change_between(before, record.move(node), position));
    positions_.push_back((position.key() & ~line_number_bits) | lines_.size());
    before = &position;
    if (record.children(node).empty()) break;
  }
  lines_.push_back(line);
}

void GameIndex::finish() {
  std::ranges::sort(positions_);
  positions_.erase(std::ranges::unique(positions_).begin(), positions_.end());
  known_changes_ = decltype(known_changes_)();
}

std::uint32_t GameIndex::change_between(const Position* before, const Move& move, const Position& after) {
  Change change{.key = (before != nullptr ? before->key() : 0) ^ after.key(),
                .first_term = static_cast<std::uint32_t>(terms_.size())};
  const auto [known, is_new] =
      known_changes_.try_emplace(change.key ^ route_key(move), static_cast<std::uint32_t>(changes_.size()));
  if (!is_new) return known->second;

  const auto add_terms = [&](const Placement& pieces, const Placement& others) {
    std::uint8_t added = 0;
    for (const Square square : all_squares) {
      if (!pieces[square] || pieces[square] == others[square]) continue;
      terms_.push_back(static_cast<std::uint16_t>(PieceTest::term(*pieces[square], square)));
      ++added;
    }
    return added;
  };
  const Placement old_pieces = before != nullptr ? before->placement() : Placement();
  const Placement new_pieces = after.placement();
  change.lifted = add_terms(old_pieces, new_pieces);
  change.placed = add_terms(new_pieces, old_pieces);
  changes_.push_back(change);
  moves_.push_back(move);
  return known->second;
}

std::vector<GameVisit> GameIndex::find(const Position& position) const {
  const PositionKey wanted = position.key();
  const Game rules = position.game();
  const std::span<const std::uint64_t> candidates(
      std::ranges::lower_bound(positions_, wanted & ~line_number_bits),
      std::ranges::upper_bound(positions_, wanted | line_number_bits));
  std::vector<GameVisit> visits;
  visits.reserve(candidates.size());
  for (const std::uint64_t candidate : candidates) {
    const Line& line = lines_[static_cast<std::size_t>(candidate & line_number_bits)];
    if (line.rules != rules) continue;
    const std::span<const std::uint32_t> steps = steps_of(line);
    PositionKey key = 0;
    std::size_t ply = 0;
    for (; ply < steps.size(); ++ply) {
      key ^= changes_[steps[ply]].key;
      if (key == wanted) break;
    }
    if (ply < steps.size()) visits.push_back(visit(line, ply));
  }
  return visits;
}

std::vector<GameVisit> GameIndex::find(Game rules, std::span<const PieceTest> tests) const {
  std::vector<std::vector<std::uint64_t>> weights;
  for (const PieceTest& test : tests) weights.push_back(weights_of_changes(test));
  std::vector<GameVisit> visits;
  for (const Line& line : lines_) {
    if (line.rules != rules) continue;
    const std::span<const std::uint32_t> steps = steps_of(line);
    std::size_t first = steps.size();
    for (std::size_t test = 0; test < tests.size(); ++test) {
      std::uint64_t missing = tests[test].sum;
      for (std::size_t ply = 0; ply < first; ++ply) {
        missing -= weights[test][steps[ply]];
        if (missing != 0) continue;
        first = ply;
        break;
      }
    }
    if (first < steps.size()) visits.push_back(visit(line, first));
  }
  return visits;
}

GameVisit GameIndex::visit(const Line& line, std::size_t ply) const {
  return {.next = ply < line.plies ? &moves_[steps_of(line)[ply + 1]] : nullptr,
          .game = line.number,
          .ply = static_cast<std::uint16_t>(ply),
          .result = line.result};
}

std::vector<std::uint64_t> GameIndex::weights_of_changes(const PieceTest& test) const {
  std::vector<std::uint64_t> weights;
  weights.reserve(changes_.size());
  for (const Change& change : changes_) {
    const auto terms = std::span(terms_).subspan(change.first_term);
    std::uint64_t weight = 0;
    for (const std::uint16_t term : terms.first(change.lifted)) weight -= test.weights[term];
    for (const std::uint16_t term : terms.subspan(change.lifted, change.placed)) weight += test.weights[term];
    weights.push_back(weight);
  }
  return weights;
}

}  // namespace hopscope
