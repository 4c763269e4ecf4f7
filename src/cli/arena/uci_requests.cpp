#include "cli/arena/uci_requests.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "ai/outside/uci_engine.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::cli {
namespace {

constexpr std::array<std::string_view, 10> go_numbers{"nodes", "depth", "mate", "movetime",  "wtime",
                                                      "btime", "winc",  "binc", "movestogo", "perft"};
constexpr std::int64_t largest_go_number = 1'000'000'000'000;

using GoNumbers = std::map<std::string_view, std::int64_t>;

std::string joined(Words words) { return fmt::format("{}", fmt::join(words, " ")); }

std::optional<ai::PlayerClock> movers_clock(const Position& position, GoNumbers& numbers) {
  const bool white = ai::clock_letter(position.game(), position.side_to_move()) == 'w';
  const auto left = numbers.find(white ? "wtime" : "btime");
  if (left == numbers.end()) return std::nullopt;
  using std::chrono::milliseconds;
  return ai::PlayerClock{milliseconds(left->second), milliseconds(numbers[white ? "winc" : "binc"]),
                         numbers["movestogo"]};
}

void set_go_limits(const Position& position, GoNumbers numbers, ai::SearchSettings& settings) {
  const auto as_depth = [](std::int64_t plies) {
    return static_cast<int>(std::clamp<std::int64_t>(plies, 1, ai::deepest_iteration));
  };
  if (numbers.contains("nodes")) settings.nodes = std::max<std::int64_t>(numbers["nodes"], 1);
  if (numbers.contains("depth")) settings.depth = as_depth(numbers["depth"]);
  if (numbers.contains("mate"))
    settings.depth = std::min(as_depth(2 * numbers["mate"]), settings.depth.value_or(ai::deepest_iteration));
  const auto clock = movers_clock(position, numbers);
  settings.hurries_only_move = clock.has_value();
  if (numbers.contains("movetime")) {
    settings.time = std::chrono::milliseconds(std::max<std::int64_t>(numbers["movetime"], 1));
  } else if (clock) {
    clock->limit(settings);
  }
}

Result<GoRequest> perft_request(std::int64_t depth) {
  if (depth > ai::deepest_perft) return fail("perft", fmt::format("it may be at most {}", ai::deepest_perft));
  return GoRequest{.perft = static_cast<int>(depth)};
}

}  // namespace

Result<History> read_uci_position(Game game, Words words) {
  const auto moves = std::ranges::find(words, "moves");
  constexpr std::array<std::string_view, 2> starts{"startpos", "fen"};
  const Words start(std::ranges::find_first_of(Words(words.begin(), moves), starts), moves);
  const bool is_fen = !start.empty() && start.front() == "fen";
  // An unknown word is skipped, but one with a digit may be a move that lacks its "moves".
  if (start.empty() || (!is_fen && std::ranges::any_of(joined(start), text::is_digit)))
    return fail("", "it takes startpos or fen FEN, and then moves");
  const auto position = is_fen ? Position::from_fen(game, joined(start.subspan(1))) : Position::start(game);
  if (!position) return fail(position.error().within(fmt::format("{} FEN", facts(game).id)));
  return History::read(*position, moves == words.end() ? "" : joined({moves + 1, words.end()}));
}

Result<GoRequest> read_uci_go(const Position& position, Words words) {
  GoRequest request;
  GoNumbers numbers;
  bool listing_moves = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (std::ranges::find(go_numbers, word) != go_numbers.end()) {
      const auto number = ++i < words.size() ? text::integer(words[i]) : std::nullopt;
      if (!number) return fail(std::string(word), "it needs a whole number");
      // A clock that has run out may be reported as negative.
      numbers[word] = std::clamp<std::int64_t>(*number, 0, largest_go_number);
    } else if (word == "infinite") {
      request.infinite = true;
    } else if (word == "ponder") {
      request.ponder = true;
    } else if (word == "searchmoves") {
      listing_moves = true;
    } else if (auto move = read_move(position, word); move && listing_moves) {
      request.settings.only_moves.push_back(std::move(*move));
    } else if (!request.skipped) {
      request.skipped = {text::quoted(word),
                         listing_moves ? move.error().cause : "it is not a limit that go takes"};
    }
  }
  if (listing_moves && request.settings.only_moves.empty() && request.skipped) return fail(*request.skipped);
  if (numbers.contains("perft")) return perft_request(numbers["perft"]);
  request.mate = numbers.contains("mate");
  set_go_limits(position, std::move(numbers), request.settings);
  request.infinite |= !request.settings.nodes && !request.settings.depth && !request.settings.time;
  return request;
}

}  // namespace hopscope::cli
