#include "rules/checkers/fen.hpp"

#include <fmt/core.h>

#include "rules/checkers/squares.hpp"

namespace hopscope::checkers {
namespace {

constexpr char side_letter(Side side) { return side == Side::First ? 'B' : 'W'; }

std::optional<Side> side_with_letter(std::string_view letter) {
  for (const Side side : both_sides) {
    if (letter.size() == 1 && text::upper(letter.front()) == side_letter(side)) return side;
  }
  return std::nullopt;
}

// One item of a list: 9, K9 or 21-32.
Result<void> read_list_item(std::string_view item, Side side, Placement& pieces) {
  const bool kinged = text::upper(item.front()) == 'K';
  const std::string_view squares = item.substr(kinged ? 1 : 0);
  const std::size_t dash = squares.find('-');
  const auto first = read_square(text::trimmed(squares.substr(0, dash)));
  const auto last =
      dash == std::string_view::npos ? first : read_square(text::trimmed(squares.substr(dash + 1)));
  if (!first || !last) return fail("", fmt::format("{} is not a square from 1 to 32", text::quoted(item)));
  if (number_of(*first) > number_of(*last)) {
    return fail("", fmt::format("the range {} runs backward", text::quoted(item)));
  }
  for (int number = number_of(*first); number <= number_of(*last); ++number) {
    auto& piece = pieces[square_numbered(number)];
    if (piece) return fail("", fmt::format("square {} is given twice", number));
    piece = Piece{side, kinged ? Kind::KingedMan : Kind::Man};
  }
  return {};
}

Result<void> read_list(std::string_view list, Side side, Placement& pieces) {
  for (std::string_view item : text::split(list, ',')) {
    item = text::trimmed(item);
    if (item.empty()) continue;
    if (const auto read = read_list_item(item, side, pieces); !read) {
      return fail(read.error().within(fmt::format("the {} list", side_letter(side))));
    }
  }
  return {};
}

// Some programs append a half-move clock and a move number, as H0 and F1.
bool is_counter_field(std::string_view field) {
  return (field.starts_with('H') || field.starts_with('F')) && text::whole_number(field.substr(1));
}

}  // namespace

Result<Setup> read_fen(std::string_view fen) {
  fen = text::trimmed(fen);
  if (fen.ends_with('.')) fen.remove_suffix(1);
  const std::vector<std::string_view> fields = text::split(fen, ':');

  Setup setup;
  const auto side_to_move = side_with_letter(text::trimmed(fields.front()));
  if (!side_to_move) {
    return fail("side to move", fmt::format("{} is neither B nor W; a checkers FEN looks like B:W21,K30:B1,2",
                                            text::quoted(fields.front())));
  }
  setup.side_to_move = *side_to_move;

  std::array<bool, 2> listed{};
  for (std::size_t i = 1; i < fields.size(); ++i) {
    const std::string_view field = text::trimmed(fields[i]);
    if (is_counter_field(field)) continue;
    const auto side = side_with_letter(field.substr(0, 1));
    if (!side) {
      return fail(fmt::format("field {}", i + 1),
                  fmt::format("{} starts with neither W nor B", text::quoted(field)));
    }
    if (std::exchange(listed[index(*side)], true)) {
      return fail(fmt::format("the {} list", side_letter(*side)), "it is given twice");
    }
    if (const auto read = read_list(field.substr(1), *side, setup.pieces); !read) return fail(read.error());
  }
  // PDN 3.0 leaves out the list of a side that has no pieces.
  if (!listed[0] && !listed[1]) return fail("the W and B lists", "they are missing");
  return setup;
}

std::string write_fen(const Setup& setup) {
  std::string fen(1, side_letter(setup.side_to_move));
  for (const Side side : {Side::Second, Side::First}) {
    fen += {':', side_letter(side)};
    for (int number = 1; number <= numbered_squares; ++number) {
      const auto& piece = setup.pieces[square_numbered(number)];
      if (!piece || piece->side != side) continue;
      if (text::is_digit(fen.back())) fen += ',';
      if (piece->kind == Kind::KingedMan) fen += 'K';
      fen += std::to_string(number);
    }
  }
  return fen;
}

}  // namespace hopscope::checkers
