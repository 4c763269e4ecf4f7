// Every row of the expected-result tables, which were checked against outside programs.
#include "tests/support/tables.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

// Deeper counts are checked by the benchmark.
constexpr std::uint64_t largest_tested_perft = 4'000'000;

void check_all_moves(const Position& from, const std::string& expected) {
  std::vector<std::string> found;
  for (const Move& each : legal_moves(from, 100'000)) found.push_back(write_move(from, each));
  const auto words = text::words(expected);
  std::vector<std::string> wanted(words.begin(), words.end());
  std::ranges::sort(found);
  std::ranges::sort(wanted);
  CHECK(found == wanted);
}

void check_perft(const Position& from, const std::string& depth, const std::string& leaves) {
  CAPTURE(from.fen(), depth);
  if (std::stoull(leaves) <= largest_tested_perft)
    CHECK(perft(from, std::stoi(depth)) == std::stoull(leaves));
}

}  // namespace

TEST_CASE("each checkers case has exactly its listed moves") {
  for (const Row& row : table("checkers-cases.tsv")) {
    CAPTURE(row[0]);
    check_all_moves(position(row[1]), row[2]);
  }
}

TEST_CASE("each chesskers position has exactly its listed moves") {
  for (const Row& row : table("chesskers-moves.tsv")) {
    CAPTURE(row[1]);
    check_all_moves(position(*game_with_id(row[0]), row[1]), row[2]);
  }
}

TEST_CASE("each chesskers case leads to its position, or is illegal") {
  for (const Row& row : table("chesskers-cases.tsv")) {
    CAPTURE(row[0]);
    const Position from = position(*game_with_id(row[1]), row[2]);
    const auto read = read_move(from, row[3]);
    CHECK((read ? from.after(*read).fen() : "illegal") == row[4]);
    if (!read) CHECK(read.error().kind == MoveFault::Kind::Illegal);
  }
}

TEST_CASE("perft gives the published counts") {
  for (const Row& row : table("checkers-perft.tsv")) check_perft(position(row[0]), row[1], row[2]);
  for (const Row& row : table("chesskers-perft.tsv"))
    check_perft(position(*game_with_id(row[0]), row[1]), row[2], row[3]);
}

}  // namespace hopscope::test
