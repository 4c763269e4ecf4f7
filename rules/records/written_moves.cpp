#include "rules/records/written_moves.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/checkers/squares.hpp"
#include "rules/text.hpp"

namespace hopscope {
namespace {

// The next move of the same line, past any variations; `tokens.size()` if there is none.
std::size_t move_after(Game game, std::span<const Token> tokens, std::size_t at) {
  for (++at; at < tokens.size() && !is_move_of(game, tokens[at]); ++at) {
    if (tokens[at].is(Token::Kind::Open))
      at = tokens[at].partner > 0 ? tokens[at].partner : tokens.size() - 1;
  }
  return at;
}

struct JoinedHops {
  Result<Move, MoveFault> move;
  int tokens = 1;
  std::size_t last = 0;
};

// The opponent has no piece where a jump has just landed, so a move from there can only be its next hop.
JoinedHops read_joining_hops(const Position& position, std::span<const Token> tokens, std::size_t at) {
  constexpr int most_hops = 12;
  std::string text = plain_move(tokens[at].text, tokens[at].shape);
  JoinedHops joined{read_move(position, text), 1, at};
  if (joined.move || position.game() != Game::Checkers) return joined;
  for (; joined.tokens < most_hops; ++joined.tokens) {
    const std::size_t next = move_after(Game::Checkers, tokens, joined.last);
    if (next == tokens.size()) break;
    const std::string hop = plain_move(tokens[next].text, tokens[next].shape);
    const std::size_t start_length = hop.find_first_of(checkers::square_separators);
    if (hop.substr(0, start_length) != text.substr(text.find_last_of(checkers::square_separators) + 1)) break;
    text += hop.substr(start_length);
    joined.last = next;
  }
  if (auto whole = read_move(position, text); whole && joined.tokens > 1) {
    joined.move = std::move(whole);
    return joined;
  }
  return {std::move(joined.move), 1, at};
}

// Tries out the rest of a line. Doubts within doubts multiply, so all trials share one allowance of plies.
class Trial {
 public:
  explicit Trial(std::span<const Token> tokens) : tokens_(tokens) {}

  [[nodiscard]] bool ran_out() const { return allowance_ <= 0; }

  // How many of the moves after `tokens[last]` can be played from a position.
  int reach(Position position, std::size_t last, int furthest = horizon) {
    for (int plies = 0; plies < furthest && --allowance_ > 0; ++plies) {
      const std::size_t at = move_after(position.game(), tokens_, last);
      if (at == tokens_.size()) return plies;
      const JoinedHops next = read_joining_hops(position, tokens_, at);
      if (!next.move) {
        int best = 0;
        for (const Move& candidate : next.move.error().candidates) {
          best = std::max(best, 1 + reach(position.after(candidate), at, furthest - plies - 1));
        }
        return plies + best;
      }
      position = position.after(*next.move);
      last = next.last;
    }
    return furthest;
  }

 private:
  static constexpr int horizon = 200;

  std::span<const Token> tokens_;
  int allowance_ = 20 * horizon;
};

Result<WrittenMove, MoveFault> settled(const Position& position, std::span<const Token> tokens,
                                       std::size_t at, MoveFault doubt) {
  const std::vector<Move>& routes = doubt.candidates;
  const auto chosen = [&](const Move& route, std::string_view why) {
    return WrittenMove{
        .move = route,
        .note = fmt::format("{} is ambiguous. {} {}, so it is read as {}.", text::quoted(tokens[at].text),
                            doubt.cause, why, write_move(position, route))};
  };
  const auto is_like_first = [&](const Move& route) {
    return position.effect_of(route) == position.effect_of(routes.front());
  };
  if (std::ranges::all_of(routes, is_like_first)) return chosen(routes.front(), "They take the same pieces");

  Trial trial(tokens);
  std::vector<int> reaches;
  reaches.reserve(routes.size());
  for (const Move& route : routes) reaches.push_back(trial.reach(position.after(route), at));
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

Result<WrittenMove, MoveFault> read_written_move(const Position& position, std::span<const Token> tokens,
                                                 std::size_t at) {
  // Most moves need no allowance at all.
  if (auto as_it_stands = read_move(position, tokens[at].text)) return WrittenMove{std::move(*as_it_stands)};
  JoinedHops joined = read_joining_hops(position, tokens, at);
  if (joined.move) return WrittenMove{std::move(*joined.move), joined.tokens};
  if (joined.move.error().kind != MoveFault::Kind::Ambiguous)
    return tl::unexpected(std::move(joined.move.error()));
  return settled(position, tokens, at, std::move(joined.move.error()));
}

}  // namespace hopscope
