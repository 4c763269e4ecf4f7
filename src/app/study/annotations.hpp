// Marks and comments as a person sees and edits them, whichever way their file wrote them.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "rules/records/record.hpp"

namespace hopscope::app {

struct MoveMark {
  std::string_view sign;
  int glyph = 0;  // the $n that means the same
  std::string_view meaning;
};

inline constexpr std::array<MoveMark, 6> move_marks{{{"!!", 3, "Brilliant"},
                                                     {"!", 1, "Good"},
                                                     {"!?", 5, "Interesting"},
                                                     {"?!", 6, "Doubtful"},
                                                     {"?", 2, "A mistake"},
                                                     {"??", 4, "A blunder"}}};

// The mark as written, or else the one that a glyph stands for.
std::string_view mark_of(const Annotation& annotation);
void set_mark(Annotation& annotation, std::string_view mark);
// All that follows a move on screen: its mark, and its other glyphs as signs.
std::string signs_of(const Annotation& annotation);
// The same without a diagram's mark, which is for the author.
std::string signs_for_readers(const Annotation& annotation);

// Without what no game file may hold: a NUL, or a line end other than \n.
std::string storable(std::string_view text);

// Such as "[%eval 0.3]" and "[%cal G0914]".
std::string without_commands(std::string_view comment);
// Files break their lines anywhere, so only the breaks at empty lines are kept. Past `longest`, it ends in
// "…".
std::string as_paragraphs(std::string_view comment, std::size_t longest = std::string::npos);

// The comments in braces as one text, without their drawings. The % lines are left as they are.
std::string comment_text(Game game, const std::vector<Comment>& comments);
void set_comment_text(std::vector<Comment>& comments, std::string_view text);

}  // namespace hopscope::app
