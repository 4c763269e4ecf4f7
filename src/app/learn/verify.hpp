// Plays a lesson's solutions and wrong tries exactly as the window would judge them, and looks for a defence
// that a solution has left out.
#pragma once

#include "app/learn/course.hpp"

namespace hopscope::app {

// Each fault names a line of the lesson's file. Endings that the tables lack are solved. Problems are passed
// over.
std::vector<Fault> verify_lesson(const Lesson& lesson, const std::shared_ptr<ai::endings::Tablebase>& tables);

}  // namespace hopscope::app
