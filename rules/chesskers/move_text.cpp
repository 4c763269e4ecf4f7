#include "rules/chesskers/move_text.hpp"

#include <algorithm>
#include <string>

#include "rules/basics/text.hpp"
#include "rules/chesskers/board.hpp"
#include "rules/chesskers/letters.hpp"

namespace hopscope::chesskers {
namespace {

// A part is read from its end, where its shape is fixed.

bool take_last(std::string_view& text, char c) {
  if (!text.ends_with(c)) return false;
  text.remove_suffix(1);
  return true;
}

std::optional<int> take_last_coordinate(std::string_view& text, char first) {
  if (text.empty() || text.back() < first || text.back() >= first + board_size) return std::nullopt;
  const int coordinate = text.back() - first;
  text.remove_suffix(1);
  return coordinate;
}

std::optional<Square> take_last_square(std::string_view& text) {
  const auto rank = take_last_coordinate(text, '1');
  const auto file = take_last_coordinate(text, 'a');
  return rank && file ? std::optional(square_at(*file, *rank)) : std::nullopt;
}

std::optional<Kind> take_last_kind(std::string_view& text, bool any_case) {
  if (text.empty()) return std::nullopt;
  const auto kind = kind_with_letter(any_case ? text::upper(text.back()) : text.back());
  if (kind) text.remove_suffix(1);
  return kind;
}

std::optional<MovePart> read_part(std::string_view text) {
  MovePart part;
  std::optional<Square> target = take_last_square(text);
  if (target && take_last(text, 't')) part.landing = std::exchange(target, take_last_square(text));
  if (!target) return std::nullopt;
  part.target = *target;
  part.marked_as_capture = take_last(text, 'x');
  if (!part.marked_as_capture) take_last(text, '-');
  part.rank = take_last_coordinate(text, '1');
  part.file = take_last_coordinate(text, 'a');
  part.kind = take_last_kind(text, false);
  if (!text.empty()) return std::nullopt;

  if (!part.kind && !(part.file && part.rank)) {
    const bool hops = part.landing || part.marked_as_capture;
    if (part.rank || (part.file && !hops)) return std::nullopt;
    part.kind = Kind::Pawn;
    if (!hops) part.file = file_of(part.target);
  }
  return part;
}

std::optional<MoveText> read_parts(std::string_view text) {
  MoveText move;
  move.promotion = take_last_kind(text, true);
  if (move.promotion) take_last(text, '=');
  for (const std::string_view written : text::split(text, '|')) {
    const auto part = read_part(text::trimmed(written));
    if (!part) return std::nullopt;
    move.parts.push_back(*part);
  }
  return move;
}

std::optional<MoveText> read_castling_text(std::string text, Side mover) {
  std::ranges::replace(text, '0', 'o');
  if (text != "o-o" && text != "o-o-o") return std::nullopt;
  const Square home = king_home(mover);
  return MoveText{{{.kind = Kind::King,
                    .file = file_of(home),
                    .rank = rank_of(home),
                    .target = wrapped(home, {text == "o-o" ? 2 : -2, 0})}}};
}

// Makes a piece letter of each part's first letter, if it is one of `letters`.
std::string with_piece_letters(std::string text, std::string_view letters) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool starts_part = i == 0 || text[i - 1] == '|';
    if (starts_part && letters.find(text[i]) != std::string_view::npos) text[i] = text::upper(text[i]);
  }
  return text;
}

}  // namespace

std::vector<MoveText> readings_of(std::string_view text, Side mover) {
  if (auto as_written = read_parts(text)) return {std::move(*as_written)};
  const std::string lowered = text::lower(text);
  if (auto castling = read_castling_text(lowered, mover)) return {std::move(*castling)};

  std::vector<MoveText> readings;
  const std::string b_as_file = with_piece_letters(lowered, "pnrqk");
  if (auto reading = read_parts(b_as_file)) readings.push_back(std::move(*reading));
  if (lowered.starts_with('b')) {
    if (auto reading = read_parts(with_piece_letters(lowered, "b"))) readings.push_back(std::move(*reading));
  }
  return readings;
}

}  // namespace hopscope::chesskers
