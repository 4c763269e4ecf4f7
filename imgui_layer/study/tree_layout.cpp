#include "imgui_layer/study/tree_layout.hpp"

#include <algorithm>
#include <cmath>

#include "ai/match/move_notes.hpp"
#include "app/study/annotations.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/drawings.hpp"
#include "rules/records/side_names.hpp"

namespace hopscope::ui {
namespace {

constexpr float tree_number_width = 34;
constexpr float variation_step = 10;
constexpr int deepest_indent = 6;
constexpr std::size_t longest_comment_shown = 4000;

class TreeSetter {
 public:
  TreeSetter(const Record& record, Notation notation, float width, std::span<const SlipMark> marks)
      : record_(record),
        notation_(notation),
        width_(width),
        marks_(marks),
        passed_draw_(passed_draw(record)),
        players_(ai::read_notes(record, History(record.start())).players) {}

  TreeLayout set() {
    set_comments(Record::root, record_.annotation(Record::root).after, 0);
    if (!record_.children(Record::root).empty()) set_line(record_.children(Record::root).front(), 0);
    end_row();
    return {std::move(items_), pen_.y};
  }

 private:
  void set_line(NodeId node, int depth) {
    for (;; node = record_.children(node).front()) {
      set_comments(node, record_.annotation(node).before, depth);
      depth == 0 ? set_in_columns(node) : set_in_paragraph(node, depth);
      set_comments(node, record_.annotation(node).after, depth);
      if (passed_draw_ && passed_draw_->node == node) {
        set_words(node, "Drawn here. " + wording_of(record_).cause(passed_draw_->outcome), Tone::Warning,
                  depth);
      }
      const std::span<const NodeId> siblings = record_.children(record_.parent(node));
      for (const NodeId alternative : siblings.front() == node ? siblings.subspan(1) : siblings.first(0)) {
        end_row();
        set_line(alternative, depth + 1);
        end_row();
      }
      if (record_.children(node).empty()) return;
    }
  }

  [[nodiscard]] const Position& before(NodeId node) const { return record_.position(record_.parent(node)); }

  [[nodiscard]] TreeItem move_item(NodeId node, int depth) const {
    const Annotation& annotation = record_.annotation(node);
    const std::string_view own = app::mark_of(annotation);
    const std::string_view lent = own.empty() ? sign_among(marks_, before(node), record_.position(node)) : "";
    return {.kind = TreeItem::Kind::Move,
            .text = write_move(before(node), record_.move(node), notation_).append(lent) +
                    app::signs_of(annotation),
            .style = {Font::Mono, mark_tone(own.empty() ? lent : own)},
            .node = node,
            .depth = depth,
            .score = score_noted_at(node)};
  }

  // A weak level's scores are wrong on purpose, so the list leaves them out.
  [[nodiscard]] std::string score_noted_at(NodeId node) const {
    if (players_[index(before(node).side_to_move())].settings.noise > 0) return {};
    for (const Comment& comment : record_.annotation(node).after) {
      if (const auto note = ai::read_note(comment.text)) return ai::score_text(note->score.value());
    }
    return {};
  }

  void set_in_columns(NodeId node) {
    TreeItem move = move_item(node, 0);
    const float numbers =
        std::max(px(tree_number_width), measure(std::to_string(before(node).move_number()) + ". ").x);
    const float column = std::floor((width_ - numbers) / 2);
    // A long chain has a row to itself.
    const bool is_long = measure(move.text, Font::Mono).x + px(size::gap) > column;
    const bool is_second = before(node).side_to_move() == Side::Second;
    if (is_long) end_row();
    if (row_height_ == 0) {
      const std::string number =
          std::to_string(before(node).move_number()) + (is_second && is_long ? "…" : ".");
      place({.kind = TreeItem::Kind::Number, .text = number, .style = {.tone = Tone::Muted}, .node = node},
            {numbers, row_height()});
    }
    if (is_second && !is_long) pen_.x = numbers + column;
    place(std::move(move), {is_long ? 2 * column : column, row_height()});
    if (is_second || is_long) end_row();
  }

  void set_in_paragraph(NodeId node, int depth) {
    TreeItem move = move_item(node, depth);
    const bool follows_a_move = row_height_ > 0 && items_.back().kind == TreeItem::Kind::Move;
    const bool is_numbered = !follows_a_move || before(node).side_to_move() == Side::First;
    const std::string number = is_numbered ? move_number_text(before(node)) : "";
    const float number_width = is_numbered ? measure(number, Font::Small).x + px(size::hairline) : 0;
    const float move_width = std::max(measure(move.text, Font::Mono).x + px(size::gap), target(0));
    make_room(number_width + move_width, depth);
    if (is_numbered) {
      place({.kind = TreeItem::Kind::Number,
             .text = number,
             .style = small_print,
             .node = node,
             .depth = depth},
            {number_width, row_height()});
    }
    place(std::move(move), {std::min(move_width, width_ - pen_.x), row_height()});
  }

  void set_comments(NodeId node, const std::vector<Comment>& comments, int depth) {
    for (const Comment& comment : comments)
      set_words(node,
                app::as_paragraphs(read_drawings(record_.game(), ai::without_note(comment.text)).words,
                                   longest_comment_shown),
                Tone::Muted, depth);
  }

  // In a variation, a few words stay on the line of their move.
  void set_words(NodeId node, const std::string& words, Tone tone, int depth) {
    const auto item = [&](std::string_view line) {
      return TreeItem{.kind = TreeItem::Kind::Words,
                      .text = std::string(line),
                      .style = {.tone = tone},
                      .node = node,
                      .depth = depth};
    };
    if (words.empty()) return;
    const float room = width_ - variation_indent(depth);
    if (const float needed = measure(words).x + px(size::gap);
        depth > 0 && needed <= room && words.find('\n') == std::string::npos) {
      make_room(needed, depth);
      return place(item(words), {needed, row_height()});
    }
    for (const std::string_view line : wrap_lines(words, room)) {
      end_row();
      make_room(room, depth);
      place(item(line), {room, line_pitch(Font::Body)});
    }
    end_row();
    pen_.y += depth == 0 ? px(size::leading) : 0;
  }

  void make_room(float needed, int depth) {
    if (pen_.x + needed > width_) end_row();
    pen_.x = std::max(pen_.x, variation_indent(depth));
  }

  void place(TreeItem item, ImVec2 extent) {
    item.rect = {pen_, pen_ + extent};
    items_.push_back(std::move(item));
    pen_.x += extent.x;
    row_height_ = std::max(row_height_, extent.y);
  }

  void end_row() { pen_ = {0, pen_.y + std::exchange(row_height_, 0.0F)}; }

  const Record& record_;
  Notation notation_;
  float width_;
  std::span<const SlipMark> marks_;
  std::optional<PassedDraw> passed_draw_;
  std::array<ai::NotedPlayer, 2> players_;
  std::vector<TreeItem> items_;
  ImVec2 pen_;
  float row_height_ = 0;
};

}  // namespace

TreeLayout lay_out_tree(const Record& record, Notation notation, float width,
                        std::span<const SlipMark> marks) {
  return TreeSetter(record, notation, width, marks).set();
}

float variation_indent(int depth) {
  return depth == 0
             ? 0
             : px(size::tight_gap + variation_step * static_cast<float>(std::min(depth, deepest_indent)));
}

}  // namespace hopscope::ui
