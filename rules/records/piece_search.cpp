#include "rules/records/piece_search.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "rules/basics/text.hpp"
#include "rules/wording.hpp"

namespace hopscope {
namespace {

constexpr char search_letter(Kind kind) { return std::string_view("PNBRQKMK")[index(kind)]; }

// The second player's checkers are the first player's turned round, and chessmen are mirrored.
constexpr PerFamily<bool> sides_are_turned_round{true, false};

std::optional<Kind> kind_searched_as(Game game, char letter) {
  for (const Kind kind : facts(game).kinds) {
    if (search_letter(kind) == text::upper(letter)) return kind;
  }
  return std::nullopt;
}

std::string search_letters(Game game) {
  std::vector<std::string> letters;
  for (const Kind kind : facts(game).kinds)
    letters.push_back(fmt::format("{} ({})", search_letter(kind), name_of(kind)));
  return text::listed(letters, "or");
}

// The words on each side of the "v".
Result<std::vector<std::vector<std::string>>> words_by_side(std::string_view typed) {
  std::string plain(typed);
  std::ranges::replace(plain, ',', ' ');
  std::ranges::replace(plain, 'V', 'v');
  std::vector<std::vector<std::string>> sides;
  for (const std::string_view part : text::split(plain, 'v')) {
    const std::vector<std::string_view> words = text::words(part);
    sides.emplace_back(words.begin(), words.end());
  }
  if (sides.size() > both_sides.size()) return fail("", "there is more than one \"v\"");
  return sides;
}

Result<void> count_pieces_in(Game game, std::string_view word, std::array<int, kind_count>& counts) {
  for (std::string_view rest = word; !rest.empty();) {
    const std::size_t digits = rest.find_first_not_of("0123456789");
    const auto kind = digits == std::string_view::npos ? std::nullopt : kind_searched_as(game, rest[digits]);
    if (!kind) return fail(text::quoted(word), "a piece is " + search_letters(game));
    int& count = counts[index(*kind)];
    count += digits == 0 ? 1 : text::whole_number(rest.substr(0, digits)).value_or(square_count + 1);
    if (count > square_count) return fail(text::quoted(word), "the board does not hold that many");
    rest.remove_prefix(digits + 1);
  }
  return {};
}

Result<void> add_to_pattern(PiecePattern& pattern, Side side, std::string_view word) {
  const Wording wording(pattern.game);
  std::optional<Kind> kind = facts(pattern.game).unit;
  std::optional<Square> square = wording.read_square(word);
  if (!square) {
    kind = kind_searched_as(pattern.game, word.front());
    if (kind || word.front() == '-') square = wording.read_square(word.substr(1));
  }
  if (!square) {
    return fail(text::quoted(word), fmt::format("write a square, alone or after a minus (empty) or {}",
                                                search_letters(pattern.game)));
  }
  if (has(pattern.squares, *square)) return fail(text::quoted(word), "that square is given twice");
  pattern.squares |= bit(*square);
  if (kind) pattern.pieces[*square] = Piece{side, *kind};
  return {};
}

}  // namespace

bool PieceTest::passes(const Placement& pieces) const {
  std::uint64_t found = 0;
  for (const Square square : all_squares)
    found += pieces[square] ? weights[term(*pieces[square], square)] : 0;
  return found == sum;
}

PieceCounts PieceCounts::of(const Position& position) {
  PieceCounts material{position.game()};
  for (const Square square : squares_of(position.occupied())) {
    const Piece piece = *position.at(square);
    ++material.counts[index(piece.side)][index(piece.kind)];
  }
  return material;
}

Result<PieceCounts> PieceCounts::read(Game game, std::string_view text) {
  const auto sides = words_by_side(text);
  if (!sides) return fail(sides.error());
  if (sides->size() != both_sides.size()) return fail("", "put \"v\" between the two sides' pieces");
  PieceCounts material{game};
  for (const Side side : both_sides) {
    for (const std::string& word : (*sides)[index(side)]) {
      if (const auto read = count_pieces_in(game, word, material.counts[index(side)]); !read)
        return fail(read.error());
    }
  }
  return material;
}

std::string PieceCounts::written() const {
  std::vector<std::string> words;
  for (const Side side : both_sides) {
    if (side == Side::Second) words.emplace_back("v");
    for (const Kind kind : std::views::reverse(facts(game).kinds)) {
      if (const int count = counts[index(side)][index(kind)]; count > 0)
        words.push_back((count > 1 ? std::to_string(count) : "") + search_letter(kind));
    }
  }
  return fmt::format("{}", fmt::join(words, " "));
}

PieceTest PieceCounts::test() const {
  PieceTest test;
  Random random(1);
  for (const Kind kind : facts(game).kinds) {
    // Chess kings go without saying.
    if (material_value(kind) == 0 && counts[0][index(kind)] + counts[1][index(kind)] == 0) continue;
    for (const Side side : both_sides) {
      const std::uint64_t weight = random.next();
      for (const Square square : all_squares) test.weights[PieceTest::term({side, kind}, square)] = weight;
      test.sum += weight * static_cast<std::uint64_t>(counts[index(side)][index(kind)]);
    }
  }
  return test;
}

Result<PiecePattern> PiecePattern::read(Game game, std::string_view text) {
  const auto sides = words_by_side(text);
  if (!sides) return fail(sides.error());
  PiecePattern pattern{game};
  for (std::size_t side = 0; side < sides->size(); ++side) {
    for (const std::string& word : (*sides)[side]) {
      if (const auto added = add_to_pattern(pattern, both_sides[side], word); !added)
        return fail(added.error());
    }
  }
  if (pattern.squares == 0) return fail("", "it names no square");
  return pattern;
}

std::string PiecePattern::written() const {
  std::array<std::string, 2> sides;
  std::string empty;
  for (const Square square : squares_of(squares)) {
    const std::optional<Piece>& piece = pieces[square];
    std::string& list = piece ? sides[index(piece->side)] : empty;
    list += piece ? " " : " -";
    if (piece && piece->kind != facts(game).unit) list += search_letter(piece->kind);
    list += Wording(game).square(square);
  }
  return std::string(text::trimmed(sides[0] + (sides[1].empty() ? "" : " v") + sides[1] + empty));
}

PiecePattern PiecePattern::with_sides_swapped() const {
  PiecePattern swapped{game};
  for (const Square square : squares_of(squares)) {
    const int file = sides_are_turned_round[game] ? board_size - 1 - file_of(square) : file_of(square);
    const Square across = square_at(file, relative_rank(Side::Second, rank_of(square)));
    swapped.squares |= bit(across);
    if (const auto& piece = pieces[square])
      swapped.pieces[across] = Piece{opponent(piece->side), piece->kind};
  }
  return swapped;
}

// A piece in its place counts one, and a piece on a square that should be empty takes one away.
PieceTest PiecePattern::test() const {
  PieceTest test;
  for (const Square square : squares_of(squares)) {
    if (pieces[square]) {
      test.weights[PieceTest::term(*pieces[square], square)] = 1;
      ++test.sum;
      continue;
    }
    for (const Side side : both_sides) {
      for (const Kind kind : facts(game).kinds) --test.weights[PieceTest::term({side, kind}, square)];
    }
  }
  return test;
}

}  // namespace hopscope
