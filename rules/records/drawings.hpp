// Drawings as commands in a comment: [%cal Ge2e4] for arrows, [%csl Rd5] for marks, and our own [%wrap Sh4a4]
// for the arrows that cross an edge. A command that cannot be read in full stays a part of the comment's
// text.
#pragma once

#include <string>
#include <string_view>

#include "rules/board/drawing.hpp"
#include "rules/records/record.hpp"

namespace hopscope {

struct DrawnComment {
  std::string words;  // all but the commands
  Drawings drawings;
};

DrawnComment read_drawings(Game game, std::string_view comment);
std::string write_drawings(Game game, const Drawings& drawings);

// Those in any of a move's comments.
Drawings drawings_of(Game game, const Annotation& annotation);
// Puts these in their place, and keeps the words.
void set_drawings(Game game, Annotation& annotation, const Drawings& drawings);

}  // namespace hopscope
