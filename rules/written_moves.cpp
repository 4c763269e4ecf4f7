#include "rules/written_moves.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/checkers/squares.hpp"

namespace hopscope {
namespace {

using MoveTexts = std::span<const std::string_view>;

// The opponent has no piece where a jump has just landed, so a move from there can only be its next hop.
Result<WrittenMove, MoveFault> read_joining_hops(const Position& position, MoveTexts moves) {
  constexpr std::size_t most_hops = 12;
  std::string text = plain_move(moves.front());
  auto alone = read_move(position, text);
  if (alone) return WrittenMove{std::move(*alone)};
  std::size_t joined = 1;
  for (; joined < std::min(most_hops, moves.size()); ++joined) {
    const std::string hop = plain_move(moves[joined]);
    const std::size_t start_length = std::min(hop.find_first_of(checkers::square_separators), hop.size());
    if (hop.substr(0, start_length) != text.substr(text.find_last_of(checkers::square_separators) + 1)) break;
    text += hop.substr(start_length);
  }
  if (auto whole = read_move(position, text)) return WrittenMove{std::move(*whole), static_cast<int>(joined)};
  return tl::unexpected(std::move(alone.error()));
}

// Resolves an ambiguity by playing on. Nested ambiguities multiply, so all trials share one limit on plies.
class Trial {
 public:
  [[nodiscard]] bool ran_out() const { return allowance_ <= 0; }

  // How many of the moves can be played from a position.
  int reach(Position position, MoveTexts moves, int furthest = horizon) {
    for (int plies = 0; plies < furthest && --allowance_ > 0; ++plies) {
      if (moves.empty()) return plies;
      const auto next = read_joining_hops(position, moves);
      if (!next) {
        int best = 0;
        for (const Move& candidate : next.error().candidates)
          best = std::max(best, 1 + reach(position.after(candidate), moves.subspan(1), furthest - plies - 1));
        return plies + best;
      }
      position = position.after(next->move);
      moves = moves.subspan(next->words);
    }
    return furthest;
  }

 private:
  static constexpr int horizon = 200;

  int allowance_ = 20 * horizon;
};

Result<WrittenMove, MoveFault> settled(const Position& position, MoveTexts moves, MoveFault doubt) {
  const std::vector<Move>& routes = doubt.candidates;
  const auto chosen = [&](const Move& route, std::string_view why) {
    return WrittenMove{
        .move = route,
        .note = fmt::format("{} is ambiguous. {} {}, so it is read as {}.", text::quoted(moves.front()),
                            doubt.cause, why, write_move(position, route))};
  };
  const auto is_like_first = [&](const Move& route) {
    return position.effect_of(route) == position.effect_of(routes.front());
  };
  if (std::ranges::all_of(routes, is_like_first)) return chosen(routes.front(), "They take the same pieces");

  Trial trial;
  std::vector<int> reaches;
  reaches.reserve(routes.size());
  for (const Move& route : routes) reaches.push_back(trial.reach(position.after(route), moves.subspan(1)));
  const auto best = static_cast<std::size_t>(std::ranges::max_element(reaches) - reaches.begin());
  bool has_rival = trial.ran_out();
  for (std::size_t i = 0; i < routes.size(); ++i) {
    has_rival = has_rival || (reaches[i] == reaches[best] &&
                              position.effect_of(routes[i]) != position.effect_of(routes[best]));
  }
  if (!has_rival) return chosen(routes[best], "The moves that follow settle it");
  doubt.cause += " Nothing that follows settles which.";
  return tl::unexpected(std::move(doubt));
}

}  // namespace

Result<WrittenMove, MoveFault> read_written_move(const Position& position, MoveTexts moves) {
  // Most moves are unambiguous, and use none of the limit.
  if (auto as_it_stands = read_move(position, moves.front())) return WrittenMove{std::move(*as_it_stands)};
  auto joined = read_joining_hops(position, moves);
  if (joined || joined.error().kind != MoveFault::Kind::Ambiguous) return joined;
  return settled(position, moves, std::move(joined.error()));
}

std::string plain_move(std::string_view written) {
  std::string move = typography::plain(written);
  std::erase_if(move, text::is_space);
  const auto is_square = [&](std::size_t at) { return read_algebraic(text::lower(move.substr(at, 2))); };
  if (move.size() == 4 && is_square(0) && is_square(2)) move.insert(2, 1, '-');
  return move;
}

}  // namespace hopscope
