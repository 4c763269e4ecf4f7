// A position to solve on paper: what the pupil is told, kept apart from what only the solutions say.
#pragma once

#include <string>

#include "ai/puzzles/puzzle.hpp"
#include "rules/board/drawing.hpp"
#include "rules/notation.hpp"
#include "rules/records/record.hpp"

namespace hopscope::app {

struct Problem {
  Record solution;     // it starts at the problem's position, and may have no moves
  Wording wording;     // as its own comments call the sides
  std::string task;    // "White to move and win"
  std::string remark;  // the setter's words, or what is asked
  std::string source;
  Drawings drawings;                           // they are often the answer, or half of it
  std::optional<std::string> puzzle;           // a built-in one's id
  std::optional<ai::endings::Value> promised;  // what the task claims, for the side to move
  std::string afterword;                       // follows the solution

  [[nodiscard]] const Position& position() const { return solution.start(); }
};

Problem problem_of(const ai::Puzzle& shipped);
// What follows the node is the solution: all of it from a set-up's start, and otherwise the next few moves.
Problem problem_at(const Record& record, NodeId node, Wording wording, Notation notation);

// Gives a problem that has no moves the line that the tables prove or the engine finds, and says which it is.
void work_out(Problem& problem, const ai::SearchBudget& budget);

}  // namespace hopscope::app
