#include "ai/openings/theory.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "embedded/theory.hpp"
#include "rules/basics/text.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {
namespace {

using TheoryRow = std::vector<std::string_view>;
using TheoryBook = std::map<std::pair<Game, PositionKey>, std::vector<MeasuredMove>>;

// The cells of the page's table that starts with these headings.
std::vector<TheoryRow> theory_table(std::string_view headings) {
  const std::string_view page = embedded::theory().front().bytes;
  const std::vector<std::string_view> lines = text::split(page.substr(page.find(headings)), '\n');
  std::vector<TheoryRow> rows;
  for (std::size_t line = 2; lines[line].starts_with('|'); ++line) {
    TheoryRow& row = rows.emplace_back();
    std::string_view rest = lines[line].substr(1);
    for (std::size_t end = rest.find(" |"); end != std::string_view::npos; end = rest.find(" |")) {
      row.push_back(text::trimmed(rest.substr(0, end)));
      rest.remove_prefix(end + 2);
    }
  }
  return rows;
}

Move move_in_cell(const Position& position, std::string_view cell) {
  std::string written(cell);
  std::erase_if(written, [](char c) { return c == '`' || c == '\\'; });
  return read_move(position, written).value();
}

TheoryBook read_theory() {
  const Position start = Position::start(Game::Chesskers);
  TheoryBook book;
  std::vector<MeasuredMove>& first_moves = book[{start.game(), start.key()}];
  const std::vector<TheoryRow> ranking = theory_table("| rank | move | score |");
  for (const std::size_t column : {0U, 3U}) {
    for (const TheoryRow& row : ranking) {
      first_moves.push_back({.move = move_in_cell(start, row.at(column + 1)),
                             .score = row.at(column + 2),
                             .rank = text::whole_number(row.at(column)).value()});
    }
  }
  Position position = start;
  for (const TheoryRow& row : theory_table("| first move | reply | score | refutation |")) {
    if (!row.at(0).empty()) position = start.after(move_in_cell(start, row[0]));
    const Move reply = move_in_cell(position, row.at(1));
    book[{position.game(), position.key()}].push_back(
        {.move = reply,
         .score = row.at(2) == "king" ? std::string_view() : row[2],
         .refutation = {move_in_cell(position.after(reply), row.at(3))}});
  }
  return book;
}

}  // namespace

std::span<const MeasuredMove> measured_moves(const Position& position) {
  static const TheoryBook book = read_theory();
  const auto found = book.find({position.game(), position.key()});
  return found == book.end() ? std::span<const MeasuredMove>() : found->second;
}

std::string theory_of_last_move(const History& line, Notation notation) {
  if (line.plies() == 0) return {};
  const Position& before = line.position(line.plies() - 1);
  const std::span<const MeasuredMove> moves = measured_moves(before);
  const auto found = std::ranges::find(moves, line.moves().back(), &MeasuredMove::move);
  if (found == moves.end()) return {};
  const std::string move = write_move(before, found->move, notation);
  const std::string_view mover = Wording(line.game()).side(before.side_to_move());
  if (found->refutation.empty()) {
    return fmt::format("{} ranks {} of the {} first moves, at {} for {}.", move, found->rank, moves.size(),
                       found->score, mover);
  }
  const std::string answer = write_move(line.position(), found->refutation.front(), notation);
  if (found->score.empty()) return fmt::format("{} loses the king to {}.", move, answer);
  return fmt::format("{} is refuted by {}, at {} for {}.", move, answer, found->score, mover);
}

}  // namespace hopscope::ai
