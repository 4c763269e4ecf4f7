// The courses and the rules reference that are compiled into the program.
#pragma once

#include <span>

#include "app/learn/course.hpp"

namespace hopscope::app {

// Checkers, chesskers, and how the engine thinks.
std::span<const Course> built_in_courses();

// A course in which each lesson is a rule, with positions to try. The two chesskers rule sets share one.
const Course& rules_reference(Game game);

// A course of named endings, to be played out against the perfect opponent.
const Course& classic_endings(Game game);

// The place in `rules_reference(game)` of the rule that a refused move breaks.
std::size_t rule_broken(Game game, const Refusal& refusal);

}  // namespace hopscope::app
