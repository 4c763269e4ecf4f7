#include "app/handout/move_text.hpp"

#include <fmt/core.h>

#include "ai/match/move_notes.hpp"
#include "app/study/annotations.hpp"
#include "rules/basics/markup.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/diagram_marks.hpp"

namespace hopscope::app {
namespace {

std::string signed_move(const Record& record, NodeId node, Notation notation) {
  return write_move(record.position(record.parent(node)), record.move(node), notation) +
         signs_for_readers(record.annotation(node));
}

class BookSetter {
 public:
  BookSetter(const Record& record, Notation notation, const std::function<std::string(NodeId)>& figure_after)
      : record_(record), notation_(notation), figure_after_(figure_after) {}

  std::string set() {
    set_after(Record::root);
    if (!record_.children(Record::root).empty()) set_line(record_.children(Record::root).front(), 0);
    return std::move(html_);
  }

 private:
  void set_line(NodeId node, int depth) {
    for (;; node = record_.children(node).front()) {
      set_comments(record_.annotation(node).before);
      set_move(node);
      set_after(node);
      if (const auto siblings = record_.children(record_.parent(node)); siblings.front() == node) {
        for (const NodeId other : siblings.subspan(1)) set_variation(other, depth + 1);
      }
      if (record_.children(node).empty()) return;
    }
  }

  // Each variation of the main line is a paragraph, and those within it stand in parentheses.
  void set_variation(NodeId first, int depth) {
    html_ += depth == 1 ? R"(<div class="variation">)" : "(";
    needs_number_ = true;
    set_line(first, depth);
    // A parenthesis would be lost on a line of its own below a diagram.
    const std::size_t end = depth > 1 && html_.size() == figure_end_ ? figure_start_ : html_.size();
    html_.insert(html_[end - 1] == ' ' ? end - 1 : end, depth == 1 ? "</div>\n" : ")");
    needs_number_ = true;
  }

  void set_move(NodeId node) {
    // A browser would break a line at a move's hyphen. Only a chain that is wider than a column may be
    // broken.
    constexpr std::size_t longest_unbroken = 24;
    const bool is_numbered =
        std::exchange(needs_number_, false) || record_.position(node).side_to_move() == Side::Second;
    const std::string move = (is_numbered ? numbered_move : signed_move)(record_, node, notation_);
    html_ += fmt::format("<b{}>{}</b> ", move.size() > longest_unbroken ? R"( class="long")" : "",
                         xml_escaped(move));
  }

  void set_after(NodeId node) {
    if (const std::string figure = figure_after_ ? figure_after_(node) : ""; !figure.empty()) {
      figure_start_ = html_.size();
      html_ += figure;
      figure_end_ = html_.size();
      needs_number_ = true;
    }
    set_comments(record_.annotation(node).after);
  }

  void set_comments(const std::vector<Comment>& comments) {
    const std::string words = printed_words(comments);
    if (words.empty()) return;
    for (std::string_view gap; const std::string_view paragraph : text::split(words, '\n'))
      html_ += fmt::format("{}<bdi>{}</bdi> ", std::exchange(gap, "<br>"), xml_escaped(paragraph));
    needs_number_ = true;
  }

  const Record& record_;
  Notation notation_;
  const std::function<std::string(NodeId)>& figure_after_;
  std::string html_;
  std::size_t figure_start_ = 0;  // of the latest
  std::size_t figure_end_ = 0;
  bool needs_number_ = true;
};

}  // namespace

std::string printed_words(const std::vector<Comment>& comments) {
  std::string all;
  for (const Comment& comment : comments) {
    if (!comment.is_percent_line)
      all += without_diagram_signs(without_commands(ai::without_note(comment.text))) + ' ';
  }
  return as_paragraphs(all);
}

std::string numbered_move(const Record& record, NodeId node, Notation notation) {
  return move_number_text(record.position(record.parent(node))) + ' ' + signed_move(record, node, notation);
}

std::string move_text_html(const Record& record, Notation notation,
                           const std::function<std::string(NodeId)>& figure_after) {
  return BookSetter(record, notation, figure_after).set();
}

}  // namespace hopscope::app
