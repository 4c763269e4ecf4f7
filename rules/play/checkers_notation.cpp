// Numeric checkers notation: 11-15, 9x18x27, and the short form 9x27.
#include <algorithm>
#include <cstdlib>
#include <span>

#include <fmt/core.h>

#include "rules/checkers/moves.hpp"
#include "rules/checkers/squares.hpp"
#include "rules/play/chain.hpp"
#include "rules/play/checkers_referee.hpp"

namespace hopscope::checkers {
namespace {

// The squares that a move's text names.
class NamedSquares {
 public:
  static Result<NamedSquares, MoveFault> read(std::string_view text) {
    NamedSquares named;
    for (std::string_view rest = text; named.size_ < named.squares_.size();) {
      const std::string_view name = rest.substr(0, rest.find_first_of(square_separators));
      const auto square = read_square(text::trimmed(name));
      if (!square && text::whole_number(name))
        return malformed(fmt::format("There is no square {}: they run from 1 to 32.", name));
      if (!square) break;
      named.squares_[named.size_++] = *square;
      if (name.size() == rest.size() && named.size_ >= 2) return named;
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
    return malformed("It is not a checkers move, which looks like 11-15 or 9x18x27.");
  }

  [[nodiscard]] std::span<const Square> all() const { return {squares_.data(), size_}; }

 private:
  std::array<Square, 13> squares_{};  // a start, and a landing for each of twelve victims
  std::size_t size_ = 0;
};

// Whether a route ends on the last of `landings` and touches the others in order.
bool fits(const Move& route, std::span<const Square> landings) {
  if (route.to != landings.back()) return false;
  for (const Hop& hop : route.hops) {
    if (!landings.empty() && hop.to == landings.front()) landings = landings.subspan(1);
  }
  return landings.empty();
}

// The complete routes that match the text. One that it spells out in full is the only match.
std::vector<Move> routes_through(Chain chain, std::span<const Square> landings) {
  std::vector<Move> routes;
  chain.for_each_move([&](const Move& route) {
    if (!route.is_step() && fits(route, landings)) routes.push_back(route);
    return true;
  });
  const auto spelt_out =
      std::ranges::find(routes, landings.size(), [](const Move& m) { return m.hops.size(); });
  if (spelt_out != routes.end()) return {*spelt_out};
  return routes;
}

bool is_hop_apart(Square from, Square to) {
  return std::abs((to - from).files) == 2 && std::abs((to - from).ranks) == 2;
}

// Follows the text one hop at a time, to the rule that it breaks.
Refusal first_broken_rule(Chain chain, std::span<const Square> landings) {
  for (const Square to : landings) {
    if (!is_hop_apart(chain.at(), to)) return chain.why_not(to);
    const Offset way = to - chain.at();
    const Hop hop{chain.at(), *shifted(chain.at(), {way.files / 2, way.ranks / 2}), to};
    if (const auto refusal = chain.check(hop)) return *refusal;
    chain.push(hop);
  }
  return chain.finish().error();
}

// Two numbers of up to two digits each, with one separator.
std::optional<std::pair<Square, Square>> two_numbered_squares(std::string_view text) {
  std::array<int, 2> numbers{};
  std::size_t which = 0;
  if (text.size() > std::string_view("11-15").size()) return std::nullopt;
  for (const char c : text) {
    if (text::is_digit(c)) {
      numbers[which] = numbers[which] * 10 + (c - '0');
    } else if ((c != '-' && c != 'x') || ++which == numbers.size()) {
      return std::nullopt;
    }
  }
  const auto is_square = [](int number) { return number >= 1 && number <= numbered_squares; };
  if (!is_square(numbers[0]) || !is_square(numbers[1])) return std::nullopt;
  return std::pair(square_numbered(numbers[0]), square_numbered(numbers[1]));
}

// Nearly every move in an archive is a legal step or a single hop, and the move generator can say so at once.
std::optional<Move> plain_legal_move(const Board& board, std::string_view text) {
  const auto squares = two_numbered_squares(text);
  if (!squares) return std::nullopt;
  const Square from = squares->first;
  const Square to = squares->second;
  std::optional<Bitboard> taken;
  for_each_move(board, [&](const Effect& effect) {
    if (effect.from == from && effect.to == to && (effect.taken & (effect.taken - 1)) == 0)
      taken = effect.taken;
  });
  if (!taken) return std::nullopt;
  return *taken == 0 ? Move{from, to} : Move{from, to, {{from, lowest(*taken), to}}};
}

std::string full_form(const Move& move) {
  std::string written = std::to_string(number_of(move.from));
  if (move.is_step()) return fmt::format("{}-{}", written, number_of(move.to));
  for (const Hop& hop : move.hops) written += fmt::format("x{}", number_of(hop.to));
  return written;
}

}  // namespace

Result<Move, MoveFault> CheckersReferee::read_move(const Position& position, std::string_view text) const {
  if (auto plain = plain_legal_move(position.as<Board>(), text)) return std::move(*plain);
  const auto named = NamedSquares::read(text);
  if (!named) return tl::unexpected(named.error());
  const auto chain = Chain::lift(position, named->all().front());
  if (!chain) return refused(chain.error());

  const std::span<const Square> landings = named->all().subspan(1);
  if (is_diagonal_step(landings.front() - chain->at())) {
    const auto step = chain->step(landings.front());
    if (!step) return refused(step.error());
    if (landings.size() > 1) return malformed("A step has only two squares.");
    return *step;
  }
  std::vector<Move> routes = routes_through(*chain, landings);
  if (routes.empty()) return refused(first_broken_rule(*chain, landings));
  if (routes.size() > 1) return ambiguous(std::move(routes));
  return std::move(routes.front());
}

std::string CheckersReferee::write_move(const Position& position, const Move& move, Notation notation) const {
  if (notation == Notation::Casual && move.hops.size() > 1 &&
      routes_through(Chain(position, move.from), {&move.to, 1}) == std::vector{move}) {
    return fmt::format("{}x{}", number_of(move.from), number_of(move.to));
  }
  return full_form(move);
}

}  // namespace hopscope::checkers
