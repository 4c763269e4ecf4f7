#include "rules/notation.hpp"

#include <fmt/core.h>

#include "rules/referee.hpp"
#include "rules/text.hpp"
#include "rules/wording.hpp"

namespace hopscope {

Result<Move, MoveFault> read_move(const Position& position, std::string_view text) {
  text = text::trimmed(text);
  const auto is_mark = [](char c) { return c == '!' || c == '?' || c == '+' || c == '#'; };
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
  return referee(position.game()).read_move(position, text);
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

tl::unexpected<MoveFault> malformed(const std::string& cause) {
  return tl::unexpected(
      MoveFault{.kind = MoveFault::Kind::Malformed, .cause = text::capitalised(cause) + "."});
}

tl::unexpected<MoveFault> refused(const Position& position, const Refusal& refusal) {
  return tl::unexpected(MoveFault{.kind = MoveFault::Kind::Illegal,
                                  .cause = Wording(position.game()).refusal(refusal),
                                  .refusal = refusal});
}

tl::unexpected<MoveFault> ambiguous(const Position& position, std::vector<Move> candidates) {
  std::vector<std::string> names;
  names.reserve(candidates.size());
  for (const Move& move : candidates) names.push_back(write_move(position, move));
  return tl::unexpected(MoveFault{.kind = MoveFault::Kind::Ambiguous,
                                  .cause = fmt::format("It could be {}.", text::listed(names, "or")),
                                  .candidates = std::move(candidates)});
}

}  // namespace hopscope
