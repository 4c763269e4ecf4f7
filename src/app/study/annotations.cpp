#include "app/study/annotations.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"
#include "rules/records/diagram_marks.hpp"
#include "rules/records/drawings.hpp"

namespace hopscope::app {
namespace {

const MoveMark* mark_with_glyph(int glyph) {
  const auto found = std::ranges::find(move_marks, glyph, &MoveMark::glyph);
  return found != move_marks.end() ? &*found : nullptr;
}

std::string glyph_sign(int glyph) {
  if (glyph == diagram_glyph) return ' ' + std::string(diagram_sign);
  constexpr std::array<std::pair<int, std::string_view>, 8> signs{
      {{7, "*"}, {10, " ="}, {14, " +="}, {15, " =+"}, {16, " +/-"}, {17, " -/+"}, {18, " +-"}, {19, " -+"}}};
  const auto found = std::ranges::find(signs, glyph, &std::pair<int, std::string_view>::first);
  return found != signs.end() ? std::string(found->second) : " $" + std::to_string(glyph);
}

}  // namespace

std::string_view mark_of(const Annotation& annotation) {
  if (!annotation.mark.empty()) return annotation.mark;
  const auto glyph = std::ranges::find_if(annotation.glyphs, mark_with_glyph);
  return glyph != annotation.glyphs.end() ? mark_with_glyph(*glyph)->sign : "";
}

void set_mark(Annotation& annotation, std::string_view mark) {
  annotation.mark = mark;
  std::erase_if(annotation.glyphs, mark_with_glyph);
}

std::string signs_of(const Annotation& annotation) {
  std::string signs(mark_of(annotation));
  for (const int glyph : annotation.glyphs)
    signs += mark_with_glyph(glyph) != nullptr ? "" : glyph_sign(glyph);
  return signs;
}

std::string signs_for_readers(const Annotation& annotation) {
  Annotation signs{.mark = annotation.mark, .glyphs = annotation.glyphs};
  set_diagram_mark(signs, false);
  return signs_of(signs);
}

std::string storable(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](char byte) { return byte == '\0' || byte == '\r'; });
  return kept;
}

std::string without_commands(std::string_view comment) {
  std::string words;
  for (std::size_t start = comment.find("[%"); start != std::string_view::npos; start = comment.find("[%")) {
    const std::size_t end = comment.find(']', start);
    if (end == std::string_view::npos) break;
    words += comment.substr(0, start);
    comment.remove_prefix(end + 1);
  }
  return words.append(comment);
}

std::string as_paragraphs(std::string_view comment, std::size_t longest) {
  std::string paragraphs;
  std::size_t last_end = 0;
  for (const std::string_view word : text::words(comment)) {
    if (paragraphs.size() > longest) return paragraphs + " …";
    const auto start = static_cast<std::size_t>(word.data() - comment.data());
    if (!paragraphs.empty())
      paragraphs += std::ranges::count(comment.substr(last_end, start - last_end), '\n') > 1 ? '\n' : ' ';
    paragraphs += word;
    last_end = start + word.size();
  }
  return paragraphs;
}

std::string comment_text(Game game, const std::vector<Comment>& comments) {
  std::string joined;
  for (const Comment& comment : comments) {
    const std::string words = comment.is_percent_line ? "" : read_drawings(game, comment.text).words;
    if (!words.empty()) joined += (joined.empty() ? "" : "\n") + words;
  }
  return joined;
}

void set_comment_text(std::vector<Comment>& comments, std::string_view text) {
  std::erase_if(comments, [](const Comment& comment) { return !comment.is_percent_line; });
  std::string kept(text::trimmed(storable(text)));
  if (!kept.empty()) comments.insert(comments.begin(), {std::move(kept)});
}

}  // namespace hopscope::app
