#include "rules/notation.hpp"

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/play/referee.hpp"
#include "rules/wording.hpp"

namespace hopscope {

Result<Move, MoveFault> read_move(const Position& position, std::string_view text) {
  text = text::trimmed(text);
  const auto is_mark = [](char c) { return c == '!' || c == '?' || c == '+' || c == '#'; };
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
  return referee(position.game()).read_move(position, text).map_error([&](MoveFault fault) {
    std::vector<std::string> names;
    names.reserve(fault.candidates.size());
    for (const Move& move : fault.candidates) names.push_back(write_move(position, move));
    if (!names.empty()) fault.cause = fmt::format("It could be {}.", text::listed(names, "or"));
    if (fault.refusal) fault.cause = Wording(position.game()).refusal(*fault.refusal);
    return fault;
  });
}

std::string write_move(const Position& position, const Move& move, Notation notation) {
  return referee(position.game()).write_move(position, move, notation);
}

std::vector<std::string> write_moves(Position position, std::span<const Move> line) {
  std::vector<std::string> moves;
  for (const Move& move : line) {
    moves.push_back(write_move(position, move));
    position = position.after(move);
  }
  return moves;
}

std::string move_number_text(const Position& position) {
  return fmt::format("{}{}", position.move_number(), position.side_to_move() == Side::First ? "." : "...");
}

std::string write_line(Position position, std::span<const Move> moves, Notation notation) {
  std::string line;
  for (const Move& move : moves) {
    const bool numbered = line.empty() || position.side_to_move() == Side::First;
    if (!line.empty()) line += ' ';
    if (numbered) line += move_number_text(position) + ' ';
    line += write_move(position, move, notation);
    position = position.after(move);
  }
  return line;
}

}  // namespace hopscope
