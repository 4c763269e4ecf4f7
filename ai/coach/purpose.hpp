// What a move does, with no other move to set it against.
#pragma once

#include "ai/coach/claims.hpp"
#include "ai/coach/forecast.hpp"

namespace hopscope::ai {

// What a forecast wins for the side that moves first, or the draw that it ends in.
Grounds merit_of(const History& history, const Forecast& forecast);
// What its first move threatens, prevents or builds, or the end that it leads to.
Grounds purpose_of(const History& history, const Forecast& forecast);

}  // namespace hopscope::ai
