#include "rules/history.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/play/chain.hpp"
#include "rules/written_moves.hpp"

namespace hopscope {
namespace {

// "12.e4" and "12..." lose their number; "11-15" keeps it.
std::string_view without_move_number(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits == std::string_view::npos || word[digits] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', digits), word.size()));
}

// A win stands, even on the ply that would have drawn.
std::optional<Outcome> judge(const Position& position, int occurrences) {
  if (const auto outcome = position.outcome()) return outcome;
  if (position.is_practice_diagram()) return std::nullopt;
  if (occurrences >= occurrences_to_draw) return Outcome{Ending::Repetition};
  if (position.quiet_plies() >= facts(position.game()).quiet_plies_to_draw)
    return Outcome{Ending::QuietPlies};
  return std::nullopt;
}

}  // namespace

Result<History> History::read(const Position& start, std::string_view moves) {
  History history(start);
  std::vector<std::string_view> words = text::words(moves);
  std::ranges::transform(words, words.begin(), without_move_number);
  std::erase(words, "");
  for (std::span<const std::string_view> rest = words; !rest.empty();) {
    auto read = read_written_move(history.position(), rest);
    if (!read)
      return fail(fmt::format("ply {}, {}", history.plies() + 1, text::quoted(rest.front())),
                  read.error().cause);
    history.play(std::move(read->move));
    rest = rest.subspan(read->words);
  }
  return history;
}

std::string History::written() const {
  std::string written;
  for (int ply = 0; ply < plies(); ++ply)
    written += (ply > 0 ? " " : "") + write_move(position(ply), move(ply));
  return written;
}

void History::play(Move legal_move) {
  positions_.push_back(position().after(legal_move));
  moves_.push_back(std::move(legal_move));
}

void History::undo() {
  positions_.pop_back();
  moves_.pop_back();
}

History History::then(Move legal_move) const {
  History longer = *this;
  longer.play(std::move(legal_move));
  return longer;
}

History History::first(int plies) const {
  History shorter(start());
  shorter.positions_.assign(positions_.begin(), positions_.begin() + plies + 1);
  shorter.moves_.assign(moves_.begin(), moves_.begin() + plies);
  return shorter;
}

std::vector<int> History::earlier_occurrences() const {
  std::vector<int> earlier;
  for (int ply = plies() + 1 - static_cast<int>(repeatable().size()); ply < plies(); ++ply) {
    if (position(ply).key() == position().key()) earlier.push_back(ply);
  }
  return earlier;
}

int History::occurrences(const Position& position) const {
  return static_cast<int>(std::ranges::count(repeatable(), position.key(), &Position::key));
}

std::optional<int> History::last_reset() const {
  const int ply = plies() - position().quiet_plies() - 1;
  return ply >= 0 ? std::optional(ply) : std::nullopt;
}

std::optional<Outcome> History::outcome() const { return judge(position(), repetitions()); }

std::optional<Outcome> History::outcome_after(const Move& move) const {
  const Position next = position().after(move);
  return judge(next, occurrences(next) + 1);
}

std::optional<DrawWarning> History::draw_warning() const {
  if (outcome() || position().is_practice_diagram()) return std::nullopt;
  DrawWarning warning;
  const bool one_is_close = std::ranges::any_of(
      repeatable(), [&](const Position& earlier) { return occurrences(earlier) >= occurrences_to_draw - 1; });
  warning.repetition = one_is_close && third_occurrence_within(position(), 2);
  if (position().quiet_plies() >= facts(game()).quiet_plies_to_warn) {
    warning.moves_left = (facts(game()).quiet_plies_to_draw - position().quiet_plies() + 1) / 2;
  }
  return warning == DrawWarning{} ? std::nullopt : std::optional(warning);
}

bool operator==(const History& a, const History& b) {
  const auto identity = [](const Position& p) {
    return std::tuple(p.game(), p.key(), p.quiet_plies(), p.move_number());
  };
  return identity(a.start()) == identity(b.start()) && a.moves_ == b.moves_;
}

std::span<const Position> History::repeatable() const {
  return std::span(positions_).last(std::min(position().quiet_plies(), plies()) + 1);
}

// Only a quiet step can repeat a position, so chains need not be generated.
bool History::third_occurrence_within(const Position& from, int plies) const {
  for (const Square square : squares_of(from.pieces(from.side_to_move()))) {
    for (const Square to : squares_of(Chain(from, square).steps())) {
      const Position next = from.after(Effect{.from = square, .to = to});
      if (next.quiet_plies() == 0) continue;
      if (occurrences(next) >= occurrences_to_draw - 1) return true;
      if (plies > 1 && third_occurrence_within(next, plies - 1)) return true;
    }
  }
  return false;
}

}  // namespace hopscope
