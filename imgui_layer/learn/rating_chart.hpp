// The learner's rating after each rated puzzle.
#pragma once

#include "app/learn/puzzle_standing.hpp"

namespace hopscope::ui {

// `curve` is not empty.
void draw_rating_chart(std::span<const app::RatingPoint> curve, float height);

}  // namespace hopscope::ui
