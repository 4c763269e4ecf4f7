// The marks that ask for a diagram in print: the glyph $201 after a move, or [#] in a comment.
#pragma once

#include <string>
#include <string_view>

#include "rules/records/record.hpp"

namespace hopscope {

inline constexpr int diagram_glyph = 201;
inline constexpr std::string_view diagram_sign = "[#]";

bool holds_diagram_sign(const std::vector<Comment>& comments);
std::string without_diagram_signs(std::string_view comment);

// Whether the position after the move is marked.
bool has_diagram_mark(const Annotation& annotation);
void set_diagram_mark(Annotation& annotation, bool marked);

}  // namespace hopscope
