// A game's moves, comments and variations as HTML, set as a book sets them.
#pragma once

#include <functional>
#include <string>

#include "rules/notation.hpp"
#include "rules/records/record.hpp"

namespace hopscope::app {

// What comments say to a reader: without drawings, clocks, scores and other commands. A paragraph is a line.
std::string printed_words(const std::vector<Comment>& comments);

// "12... 22-18!".
std::string numbered_move(const Record& record, NodeId node, Notation notation);

// `figure_after` gives the HTML, if any, that stands after a move or the root.
std::string move_text_html(const Record& record, Notation notation,
                           const std::function<std::string(NodeId)>& figure_after = {});

}  // namespace hopscope::app
