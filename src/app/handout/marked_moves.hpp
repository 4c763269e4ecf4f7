// The places in a game that deserve a diagram, in the order in which its text comes to them.
#pragma once

#include <vector>

#include "rules/records/record.hpp"

namespace hopscope::app {

// Those that the annotator has marked for one.
std::vector<NodeId> marked_places(const Record& record);

// The same or, where none is marked, the moves with drawings and the main line's moves with a ! or a ?.
std::vector<NodeId> diagram_places(const Record& record);
// Likewise for setting problems, in which a good move is to be found and a bad one to be answered.
std::vector<NodeId> problem_places(const Record& record);

}  // namespace hopscope::app
