#include "imgui_layer/study/moves_panel.hpp"

#include <algorithm>
#include <cmath>

#include "app/study/annotations.hpp"
#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/diagram_marks.hpp"

namespace hopscope::ui {
namespace {

// Of the panel's height, the most that a comment's field grows to.
constexpr float comment_share = 0.3F;
constexpr float least_height_for_tools = 180;

// A mark is a switch as narrow as its sign, so that all six fit on one line.
bool mark_switch(const app::MoveMark& mark, bool on, float width) {
  const Press press = pressable(mark.sign, {width, ImGui::GetFrameHeight()}, {.selected = on});
  highlight(press, on, true);
  draw_label(press.rect, mark.sign, colours().text, Font::Strong, 0.5F);
  if (!press.held) tooltip(mark.meaning);
  return press.clicked;
}

void draw_edit_button(app::Study& study) {
  if (const Popup menu{"Edit", icon_button(Icon::More, "Promote or delete")}) variation_items(study);
}

}  // namespace

void toggle_diagram(app::Study& study) {
  const NodeId node = study.document().node();
  if (!study.may_move() || node == Record::root) return;
  study.annotate([node](Record& record) {
    set_diagram_mark(record.annotation(node), !has_diagram_mark(record.annotation(node)));
  });
}

void variation_items(app::Study& study) {
  const bool in_variation = study.may_move() && study.is_in_variation();
  const bool at_a_move = study.may_move() && study.document().node() != Record::root;
  const bool has_diagram = has_diagram_mark(study.record().annotation(study.document().node()));
  if (menu_item("Print a diagram here", {.shortcut = "D", .checked = has_diagram, .enabled = at_a_move}))
    toggle_diagram(study);
  if (menu_item("Promote variation", {.shortcut = "Ctrl+Up", .enabled = in_variation}))
    study.promote_variation();
  if (menu_item("Make this the main line", {.enabled = in_variation})) study.make_main_line();
  if (menu_item("Delete variation", {.shortcut = "Shift+Del", .enabled = in_variation}))
    study.delete_variation();
  if (menu_item("Delete from this move on", {.shortcut = "Del", .enabled = at_a_move})) study.delete_move();
}

// A comment's field may grow a frame before the tree gives way, which must not bring a scroll bar.
void MovesPanel::draw(std::vector<SlipMark> marks) {
  marks_ = std::move(marks);
  if (begin_child("moves", {}, false, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar))
    draw_tree_and_tools();
  ImGui::EndChild();
}

void MovesPanel::draw_tree_and_tools() {
  // Under a phone's board there may be room for the moves alone.
  const bool is_strip = for_touch() && ImGui::GetWindowHeight() < px(least_height_for_tools) && !typing();
  const bool has_tools = study_.may_move() && !is_strip;
  if (begin_child("tree", {0, has_tools ? -tools_height_ : 0}, false, ImGuiWindowFlags_NoBackground)) {
    draw_findings();
    if (study_.may_move()) draw_tree();
  }
  ImGui::EndChild();
  if (!has_tools) return;
  const float top = ImGui::GetCursorPosY();
  draw_tools();
  if (const float height = ImGui::GetCursorPosY() - top; std::exchange(tools_height_, height) != height)
    want_frame_in(0);
}

void MovesPanel::draw_findings() {
  const Reading* reading = study_.document().reading();
  if (reading == nullptr) return;
  if (reading->fault) wrapped(text::capitalised(reading->fault->message()), {.tone = Tone::Danger});
  for (const std::string& note : reading->notes) wrapped(note, {Font::Small, Tone::Warning});
}

void MovesPanel::draw_tree() {
  const app::Document& document = study_.document();
  // Room is always left for the scroll bar, or its appearing would change the layout and so the need for it.
  const Basis basis{document.shared_record(),
                    preferences_.notation(document.record().game()),
                    ImGui::GetWindowWidth() - px(size::scrollbar),
                    ui_scale(),
                    row_height(),
                    marks_};
  if (basis != basis_) {
    basis_ = basis;
    layout_ = lay_out_tree(*basis.record, basis.notation, basis.width, marks_);
    scrolled_to_.reset();
  }
  if (layout_.items.empty())
    return empty_state(std::string("Move for either side. To branch, go back and play another move.")
                           .append(with_keyboard("\nFile > Open reads PDN and PGN, and Ctrl+V pastes.")));

  const ImVec2 origin = ImGui::GetCursorScreenPos();
  keep_in_sight(ImGui::GetCursorPosY());
  const float first_seen = ImGui::GetWindowPos().y - origin.y - row_height();
  const auto top_of = [](const TreeItem& item) { return item.rect.Min.y; };
  const auto end = std::ranges::upper_bound(layout_.items,
                                            first_seen + row_height() + ImGui::GetWindowHeight(), {}, top_of);
  for (auto item = std::ranges::lower_bound(layout_.items, first_seen, {}, top_of); item < end; ++item)
    draw_item(*item, origin);
  move_cursor(origin);
  ImGui::Dummy({0, layout_.height});
}

void MovesPanel::draw_item(const TreeItem& item, ImVec2 origin) {
  const Rect rect{item.rect.Min + origin, item.rect.Max + origin};
  ImDrawList* const list = ImGui::GetWindowDrawList();
  for (int depth = 1; depth <= item.depth && item.rect.Min.x == variation_indent(item.depth); ++depth) {
    const float x = origin.x + variation_indent(depth) - px(size::gap);
    list->AddRectFilled({x, rect.Min.y}, {x + px(2), rect.Max.y}, colours().border);
  }
  if (item.kind != TreeItem::Kind::Move) return text_in(rect, item.text, item.style);

  const bool current = item.node == study_.document().node();
  const Id id(static_cast<int>(item.node));
  move_cursor(rect.Min);
  const Press press = pressable(item.text, rect.GetSize(), {.selected = current});
  highlight(press, current, true);
  const Rect room{rect.Min + px(size::tight_gap, 0), rect.Max - px(size::leading, 0)};
  draw_label(room, item.text, tone_colour(item.style.tone), item.style.font, 0);
  const float spare = room.GetWidth() - measure(item.text, item.style.font).x;
  if (spare < 0) tooltip(item.text);
  if (!item.score.empty() && spare >= measure(item.score, Font::Small).x + px(size::leading))
    text_in(room, item.score, small_print, 1);

  const bool asks_for_menu = press.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  if (press.clicked || asks_for_menu) study_.go_to(item.node);
  if (const Popup menu{"Move", asks_for_menu}) variation_items(study_);
}

void MovesPanel::keep_in_sight(float top) {
  const NodeId node = study_.document().node();
  if (std::exchange(scrolled_to_, node) == node) return;
  const auto move = std::ranges::find_if(layout_.items, [&](const TreeItem& item) {
    return item.kind == TreeItem::Kind::Move && item.node == node;
  });
  // The row after it, which is often its comment, is worth seeing too.
  const float wanted_top = move == layout_.items.end() ? 0 : top + move->rect.Min.y;
  const float wanted_bottom = wanted_top + 2 * row_height();
  if (wanted_top >= ImGui::GetScrollY() && wanted_bottom <= ImGui::GetScrollY() + ImGui::GetWindowHeight())
    return;
  ImGui::SetScrollY(std::max(0.0F, wanted_top - std::floor(ImGui::GetWindowHeight() / 2)));
  want_frame_in(0);
}

void MovesPanel::draw_tools() {
  const app::Document& document = study_.document();
  const NodeId node = document.node();
  {
    const Disabled at_the_start(node == Record::root);
    const std::string marked(app::mark_of(document.record().annotation(node)));
    const float buttons = for_touch() ? 0 : 2 * ImGui::GetFrameHeight();
    const float width = std::floor((ImGui::GetContentRegionAvail().x - buttons) / app::move_marks.size());
    const Flow flow(0);
    for (const app::MoveMark& mark : app::move_marks) {
      if (mark_switch(mark, marked == mark.sign, width)) study_.toggle_mark(std::string(mark.sign));
    }
    if (!for_touch() &&
        icon_button(Icon::ChevronUp, "Promote variation (Ctrl+Up)", {.enabled = study_.is_in_variation()}))
      study_.promote_variation();
    if (!for_touch()) draw_edit_button(study_);
  }
  // A field that has the keyboard must not carry its text over to another move.
  const Id game(static_cast<int>(document.game()));
  const Id move(static_cast<int>(document.node()));
  const bool has_lead_in =
      !app::comment_text(document.record().game(), document.record().annotation(document.node()).before)
           .empty();
  // The field stays while it is being typed in, even if it is emptied.
  if (has_lead_in || typing_before_)
    typing_before_ =
        draw_comment_field("Comment before this move", &Annotation::before, typed_before_, full_width);
  draw_comment_field(node == Record::root ? "Comment on the game" : "Comment on this move",
                     &Annotation::after, typed_after_,
                     for_touch() ? ImGui::GetContentRegionAvail().x - control_height() : full_width);
  // Under a finger the marks fill their line.
  if (!for_touch()) return;
  ImGui::SameLine(0, 0);
  const Disabled at_the_start(node == Record::root);
  draw_edit_button(study_);
}

bool MovesPanel::draw_comment_field(std::string_view name, std::vector<Comment> Annotation::* where,
                                    std::string& typed, float width) {
  const app::Document& document = study_.document();
  const std::string stored =
      app::comment_text(document.record().game(), document.record().annotation(document.node()).*where);
  // A comment is stored without the spaces and line ends at its ends, which the field must keep.
  if (!typing() || text::trimmed(typed) != text::trimmed(stored)) typed = stored;
  const bool focus = where == &Annotation::after && std::exchange(focus_comment_, false);
  const int most_rows =
      std::max(2, static_cast<int>(comment_share * ImGui::GetWindowHeight() / line_pitch(Font::Body)));
  const FieldResult field =
      text_field(name, typed, {.hint = name, .width = width, .focus = focus, .most_rows = most_rows});
  if (field.changed) study_.set_comment(where, typed);
  return field.active;
}

}  // namespace hopscope::ui
