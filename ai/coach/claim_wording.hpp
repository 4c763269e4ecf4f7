// The claims about one line, in words.
#pragma once

#include <string>

#include "ai/coach/claims.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {

// Whole sentences, of which the first names the line's first move: "After 21-17, Red gives one man and takes
// two, with 6x22 two moves later." `grounds` has a claim, and its line starts at `position`.
std::string claims_text(const Position& position, const Grounds& grounds, const Wording& wording,
                        Notation notation);

}  // namespace hopscope::ai
