#include "rules/chesskers/fen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/chesskers/letters.hpp"

namespace hopscope::chesskers {
namespace {

constexpr std::string_view castling_letters = "KQkq";
constexpr std::array castling_corners{square_at(7, 0), square_at(0, 0), square_at(7, 7), square_at(0, 7)};

Result<void> read_rank(std::string_view row, int rank, Placement& pieces) {
  const std::string place = fmt::format("rank {}", rank + 1);
  std::size_t file = 0;
  for (const char c : row) {
    if (c >= '1' && c <= '8') {
      file += c - '0';
      continue;
    }
    const auto kind = kind_with_letter(text::upper(c));
    if (!kind)
      return fail(place, fmt::format("{} is neither a piece nor a count from 1 to 8", text::quoted({&c, 1})));
    if (file < board_size) {
      pieces[square_at(static_cast<int>(file), rank)] =
          Piece{text::is_upper(c) ? Side::First : Side::Second, *kind};
    }
    ++file;
  }
  if (file != board_size)
    return fail(place, fmt::format("{} covers {} squares, not 8", text::quoted(row), file));
  return {};
}

Result<void> read_pieces(std::string_view field, Setup& setup) {
  const std::vector<std::string_view> rows = text::split(field, '/');
  if (rows.size() != board_size) {
    return fail("pieces",
                fmt::format("a chess FEN has 8 ranks with / between them, and this has {}", rows.size()));
  }
  for (int row = 0; row < board_size; ++row) {
    if (auto read = read_rank(rows[row], board_size - 1 - row, setup.pieces); !read) return read;
  }
  return {};
}

Result<void> read_side(std::string_view field, Setup& setup) {
  const std::string letter = text::lower(field);
  if (letter != "w" && letter != "b")
    return fail("side to move", fmt::format("{} is neither w nor b", text::quoted(field)));
  setup.side_to_move = letter == "w" ? Side::First : Side::Second;
  return {};
}

Result<void> read_castling(std::string_view field, Setup& setup) {
  if (field == "-") return {};
  for (const char c : field) {
    const std::size_t found = castling_letters.find(c);
    if (found == std::string_view::npos || has(setup.castling_rooks, castling_corners[found])) {
      return fail("castling rights",
                  fmt::format("{} is neither - nor some of KQkq, once each", text::quoted(field)));
    }
    setup.castling_rooks |= bit(castling_corners[found]);
  }
  return {};
}

Result<void> read_en_passant(std::string_view field, Setup& setup) {
  setup.en_passant = read_algebraic(text::lower(field));
  if (setup.en_passant || field == "-") return {};
  return fail("en passant square", fmt::format("{} is neither - nor a square", text::quoted(field)));
}

Result<int> read_counter(std::string_view field, const std::string& name) {
  const auto number = text::whole_number(field);
  if (!number)
    return fail(name, fmt::format("{} is not a whole number of up to nine digits", text::quoted(field)));
  return *number;
}

Result<void> read_quiet_plies(std::string_view field, Setup& setup) {
  return read_counter(field, "half-move clock").map([&](int plies) { setup.quiet_plies = plies; });
}

Result<void> read_move_number(std::string_view field, Setup& setup) {
  return read_counter(field, "move number").map([&](int number) { setup.move_number = std::max(number, 1); });
}

std::string write_rank(const Placement& pieces, int rank) {
  std::string row;
  for (int file = 0; file < board_size; ++file) {
    if (const auto& piece = pieces[square_at(file, rank)]) {
      row += letter_of(*piece);
    } else if (!row.empty() && text::is_digit(row.back())) {
      ++row.back();
    } else {
      row += '1';
    }
  }
  return row;
}

}  // namespace

Result<Setup> read_fen(std::string_view fen) {
  constexpr std::array readers{read_pieces,     read_side,        read_castling,
                               read_en_passant, read_quiet_plies, read_move_number};
  const std::vector<std::string_view> fields = text::words(fen);
  Setup setup;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i == readers.size())
      return fail("field 7", fmt::format("{} follows the last of the six fields", text::quoted(fields[i])));
    if (const auto read = readers[i](fields[i], setup); !read) return fail(read.error());
  }
  if (fields.empty()) return fail("pieces", "they are missing");
  if (fields.size() == 1) return fail("side to move", "it is missing; add w or b");
  return setup;
}

std::string write_fen(const Setup& setup) {
  std::string rows;
  for (int rank = board_size - 1; rank >= 0; --rank)
    rows += write_rank(setup.pieces, rank) + (rank > 0 ? "/" : "");
  std::string castling;
  for (std::size_t i = 0; i < castling_corners.size(); ++i) {
    if (has(setup.castling_rooks, castling_corners[i])) castling += castling_letters[i];
  }
  return fmt::format("{} {} {} {} {} {}", rows, setup.side_to_move == Side::First ? 'w' : 'b',
                     castling.empty() ? "-" : castling, setup.en_passant ? algebraic(*setup.en_passant) : "-",
                     setup.quiet_plies, setup.move_number);
}

}  // namespace hopscope::chesskers
