// How a learner's rating, results and repeats are put.
#pragma once

#include "app/learn/learn.hpp"

namespace hopscope::ui {

// "812", or "812?" while it is provisional.
std::string rating_text(const app::PuzzleStanding& standing);
// "+12" or "−9".
std::string change_text(int change);
// "now", "within a day" or "in 3 days".
std::string wait_text(int days);
// What the open puzzle has meant for the learner. Empty while they are working on it.
std::string puzzle_result_line(const app::Learn& learn);

}  // namespace hopscope::ui
