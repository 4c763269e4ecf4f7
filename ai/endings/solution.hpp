// All that the tables say of one position: its result, and for each move the result and the line that shows
// it.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/endings/proof.hpp"

namespace hopscope::ai::endings {

// The tables, and how far a piece of work may go for one that is missing. With no tables nothing is proved.
struct Lookup {
  std::shared_ptr<Tablebase> tables;
  Effort effort;

  [[nodiscard]] Lookup stopped_by(std::stop_token stop) const;
};

struct ProvedLine {
  Proof proof;              // of the first move, for the side that makes it
  std::vector<Move> moves;  // never empty

  [[nodiscard]] const Move& move() const { return moves.front(); }
  [[nodiscard]] ScoredLine scored() const { return {moves, proof.score()}; }
};

struct Solution {
  Position position;
  Proof proof;
  std::vector<ProvedLine> lines;  // one for each legal move, the best first

  // For a legal move, by any of its routes.
  [[nodiscard]] const ProvedLine& line_of(const Effect& move) const;
  [[nodiscard]] bool keeps_result(const ProvedLine& line) const {
    return line.proof.in_this_game() == proof.in_this_game();
  }
  [[nodiscard]] std::vector<Move> keeping_moves() const;
};

// Each line is only its first move. Nothing if the game is over, or a table is out of the lookup's reach.
std::optional<Solution> solution_of(const Lookup& lookup, const History& history);
// Adds the best play after a move: to the end of the game, or in a draw for a few moves that all keep it.
ProvedLine played_out(const Lookup& lookup, const History& history, ProvedLine first_move);

// One move beside the best, both played out.
struct Verdict {
  ProvedLine played;
  ProvedLine best;
  std::vector<Move> keeping_moves;  // all that do as well as the best
  bool has_one_answer = false;      // every reply but the one in `played` does worse for the opponent

  [[nodiscard]] bool changes_result() const {
    return played.proof.in_this_game() != best.proof.in_this_game();
  }
};

std::optional<Verdict> verdict_on(const Lookup& lookup, const History& history, const Move& legal_move);

}  // namespace hopscope::ai::endings
