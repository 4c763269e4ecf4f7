// The shape of the legal-move tree.
#include "app/explorer/move_tree.hpp"

#include <set>

#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"

namespace hopscope::test {
namespace {

using Outline = std::vector<std::string>;

// The rows below the pieces, indented by their depth. A fork ends in dots.
Outline outline_of(app::MoveTree& tree) {
  tree.rebuild();
  Outline lines;
  for (const app::MoveRow& row : tree.rows()) {
    if (row.kind == app::MoveRow::Kind::Piece) continue;
    lines.push_back(std::string(row.depth - 1, ' ') + write_move(tree.history().position(), row.move) +
                    (row.kind == app::MoveRow::Kind::Fork ? "..." : ""));
  }
  return lines;
}

void open_every_branch(app::MoveTree& tree) {
  while (tree.rebuild()) {
    for (const app::MoveRow& row : tree.rows()) {
      if (row.has_branch && !row.open) tree.set_open(row.move, true);
    }
  }
}

}  // namespace

TEST_CASE("a checkers chain without a fork is one row, and a fork shows its ways", "[explorer]") {
  app::MoveTree straight(history("B:W14,16,22:B9,12"));
  CHECK(outline_of(straight) == Outline{"9x18x25", "12x19"});
  app::MoveTree forked(history("B:W14,22,23:B9"));
  CHECK(outline_of(forked) == Outline{"9x18...", " 9x18x25", " 9x18x27"});
}

TEST_CASE("a chesskers chain opens one hop at a time", "[explorer]") {
  app::MoveTree tree(history("p7/8/2p5/8/4p3/8/6p1/7P w"));
  CHECK(outline_of(tree) == Outline{"h1h2", "h1g2tf3"});
  CHECK(tree.total().moves == 5);
  tree.set_open(tree.rows().back().move, true);
  CHECK(outline_of(tree) == Outline{"h1h2", "h1g2tf3", " h1g2tf3|f3e4td5"});
}

TEST_CASE("a filter leads straight to the one chain that passes it", "[explorer]") {
  app::MoveTree tree(history("p7/8/2p5/8/4p3/8/6p1/7P w"));
  tree.set_filter({.victim = sq("a8")});
  CHECK(outline_of(tree) == Outline{"h1g2tf3|f3e4td5|d5c6tb7|b7a8th1"});
}

TEST_CASE("a tree with every branch open lists each legal move once", "[explorer]") {
  constexpr std::size_t most_moves = 200;
  Random random(9);
  for (const Game game : all_games) {
    int compared = 0;
    for (History line(game); line.plies() < 40 && !line.outcome();
         line.play(random_move(line.position(), random, 70))) {
      const std::vector<Move> moves = legal_moves(line.position(), most_moves);
      if (moves.size() == most_moves) continue;
      ++compared;
      std::multiset<std::string> legal;
      std::multiset<std::string> listed;
      for (const Move& each : moves) legal.insert(write_move(line.position(), each));
      app::MoveTree tree(line);
      open_every_branch(tree);
      for (const app::MoveRow& row : tree.rows()) {
        if (row.kind == app::MoveRow::Kind::Move) listed.insert(write_move(line.position(), row.move));
      }
      REQUIRE(listed == legal);
      REQUIRE(tree.total().complete);
      REQUIRE(tree.total().moves == moves.size());
    }
    CHECK(compared >= 5);
  }
}

TEST_CASE("a huge position has a short tree, which leaves its large branches uncounted", "[explorer]") {
  app::MoveTree tree(history(huge_positions[2]));
  CHECK(outline_of(tree).size() < 100);
  CHECK_FALSE(tree.uncounted().empty());
  CHECK_FALSE(tree.total().complete);
}

}  // namespace hopscope::test
