#include "rules/records/diagram_marks.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"

namespace hopscope {

bool holds_diagram_sign(const std::vector<Comment>& comments) {
  return std::ranges::any_of(
      comments, [](const Comment& comment) { return comment.text.find(diagram_sign) != std::string::npos; });
}

std::string without_diagram_signs(std::string_view comment) {
  std::string rest;
  for (auto at = comment.find(diagram_sign); at != std::string_view::npos; at = comment.find(diagram_sign)) {
    rest += comment.substr(0, at);
    comment.remove_prefix(at + diagram_sign.size());
  }
  return std::string(text::trimmed(rest.append(comment)));
}

bool has_diagram_mark(const Annotation& annotation) {
  return std::ranges::count(annotation.glyphs, diagram_glyph) > 0 || holds_diagram_sign(annotation.after);
}

void set_diagram_mark(Annotation& annotation, bool marked) {
  std::erase(annotation.glyphs, diagram_glyph);
  if (marked) return annotation.glyphs.push_back(diagram_glyph);
  std::erase_if(annotation.after, [](const Comment& comment) { return comment.text == diagram_sign; });
  for (Comment& comment : annotation.after) comment.text = without_diagram_signs(comment.text);
}

}  // namespace hopscope
