#include "ai/outside/perft_check.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {
namespace {

// The rules' own count cannot be stopped, so it is given only the last few plies.
std::uint64_t stoppable_perft(const Position& position, int depth, const std::stop_token& stop) {
  constexpr PerFamily<int> quick_plies{7, 2};
  if (!stop.stop_possible() || depth <= quick_plies[position.game()]) return perft(position, depth);
  std::uint64_t leaves = 0;
  for_each_legal_move(position, [&](const Move& move) {
    leaves += stoppable_perft(position.after(move), depth - 1, stop);
    return !stop.stop_requested();
  });
  return leaves;
}

struct ListedMove {
  Move move;
  std::optional<std::uint64_t> count;  // the engine's, if it has the move
};
using MovesByName = std::map<std::string, ListedMove>;

// Ticks off one line of the engine's, or says why it is no move to be counted.
std::optional<std::string> tick_off(const Position& position, const MoveCount& line, MovesByName& legal) {
  const auto read = read_move(position, line.move);
  // A short form may stand for several routes, and then comes once for each.
  const std::vector<Move> meant = read ? std::vector{*read} : read.error().candidates;
  if (meant.empty()) return read.error().cause;
  for (const Move& move : meant) {
    std::optional<std::uint64_t>& count = legal.at(write_move(position, move)).count;
    if (count) continue;
    count = line.count;
    return std::nullopt;
  }
  return "It is legal, but the engine lists it once too often.";
}

std::string why_legal(const Position& position, const Move& move) {
  return fmt::to_string(fmt::join(Wording::for_files(position.game()).explanation(position, move), " "));
}

Result<std::optional<PerftDifference>> walk_down(UciEngine& engine, const History& game, int depth) {
  const Position& position = game.position();
  MovesByName legal;
  const bool is_all = for_each_legal_move(position, [&](const Move& move) {
    legal.emplace(write_move(position, move), ListedMove{move});
    return legal.size() <= most_divided_moves;
  });
  if (!is_all)
    return fail(position.fen(),
                fmt::format("a position may have at most {} moves", text::grouped(most_divided_moves)));
  const auto answer = engine.count_moves(game, depth);
  if (!answer) return fail(answer.error().within(text::quoted(engine.command())));

  PerftDifference difference{game};
  std::uint64_t sum = 0;
  for (const MoveCount& line : answer->moves) {
    sum += line.count;
    if (auto rule = tick_off(position, line, legal))
      difference.extra.push_back({line.move, std::move(*rule)});
  }
  for (const auto& [name, each] : legal) {
    if (!each.count) difference.missing.push_back({name, why_legal(position, each.move)});
  }
  if (!difference.missing.empty() || !difference.extra.empty()) return difference;

  for (const auto& [name, each] : legal) {
    const std::uint64_t due = perft(position.after(each.move), depth - 1);
    if (each.count == due) continue;
    auto below = depth > 1 ? walk_down(engine, game.then(each.move), depth - 1) : std::nullopt;
    if (!below || *below) return below;
    difference.miscount = fmt::format(
        "At depth {} the engine counts {} for {}, and the rules {}.{}", depth, *each.count, name, due,
        depth > 1
            ? " Given the position after that move it counts rightly, so look at how it makes and takes "
              "back moves, or at its perft's hash table."
            : "");
    return difference;
  }
  if (sum == answer->total) return std::nullopt;
  difference.miscount = fmt::format("At depth {} the engine's moves add up to {}, but its total is {}.",
                                    depth, sum, answer->total);
  return difference;
}

}  // namespace

std::optional<std::uint64_t> divide(const Position& position, int depth,
                                    const std::function<bool(const MoveCount&)>& visit,
                                    const std::stop_token& stop) {
  if (depth <= 0) return 1;
  std::uint64_t total = 0;
  std::multimap<std::string, Effect> batch;
  const auto count_batch = [&] {
    for (const auto& [name, effect] : std::exchange(batch, {})) {
      const std::uint64_t leaves = stoppable_perft(position.after(effect), depth - 1, stop);
      if (stop.stop_requested() || !visit({name, leaves})) return false;
      total += leaves;
    }
    return true;
  };
  const bool went_on = for_each_legal_move(position, [&](const Move& move) {
    batch.emplace(write_move(position, move), position.effect_of(move));
    return !stop.stop_requested() && (batch.size() < most_divided_moves || count_batch());
  });
  return went_on && count_batch() ? std::optional(total) : std::nullopt;
}

Result<std::optional<PerftDifference>> check_perft(UciEngine& engine, const History& game, int depth) {
  if (const auto greeted = engine.greet(game.game()); !greeted)
    return fail(greeted.error().within(text::quoted(engine.command())));
  for (int plies = 1; plies <= depth; ++plies) {
    if (auto difference = walk_down(engine, game, plies); !difference || *difference) return difference;
  }
  return std::nullopt;
}

}  // namespace hopscope::ai
