// The tree itself: a row for each visit, which opens to show the replies.
#include <algorithm>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "imgui_layer/debugger/findings_list.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "imgui_layer/platform/client.hpp"

namespace hopscope::ui {
namespace {

constexpr float tree_indent = 12;
constexpr float score_column = 74;
constexpr float size_column = 40;
constexpr float details_height = 150;
constexpr float details_width = 280;
constexpr float least_tree_height = 140;
constexpr float least_width_for_details_beside = 640;

struct TreeColumns {
  Rect move;
  Rect score;
  Rect ending;
  Rect size;
};

TreeColumns tree_columns(Rect room) {
  TreeColumns columns;
  room.Max.x -= px(size::tight_gap);
  columns.size = cut_right(room, px(size_column));
  columns.ending = cut_right(room, is_narrow() ? 0 : std::floor(room.GetWidth() * 0.32F));
  room.Max.x -= px(is_narrow() ? size::gap : size::padding);
  columns.score = cut_right(room, px(score_column));
  columns.move = room;
  return columns;
}

void draw_tree_heading(const Rect& rect, std::string_view side) {
  const TreeColumns columns = tree_columns(rect);
  text_in({columns.move.Min + ImVec2{target(size::icon) + px(size::tight_gap), 0}, columns.move.Max}, "Move",
          small_print);
  text_in(columns.score, fmt::format("For {}", side), small_print, 1);
  if (!is_narrow()) text_in(columns.ending, "Why it ended", small_print);
  text_in(columns.size, "Nodes", small_print, 1);
}

// Deep lines would run off the panel, so past a point the indent stops growing.
Rect indented(Rect cell, const app::OutlineRow& row) {
  const int most_levels = static_cast<int>(cell.GetWidth() * 0.35F / px(tree_indent));
  for (int level = 0; level < std::min(row.indent, most_levels); ++level) {
    const float x = cut_left(cell, px(tree_indent)).Min.x + px(size::tight_gap + size::icon / 2);
    ImGui::GetWindowDrawList()->AddRectFilled({x, cell.Min.y}, {x + px(size::hairline), cell.Max.y},
                                              colours().border);
  }
  cell.Min.x += px(size::tight_gap);
  return cell;
}

// Long chains tend to begin alike, so a row keeps the end of its chain.
void draw_row_title(const Rect& rect, std::string_view title, Colour colour) {
  draw_label(rect, title, colour, Font::Mono, 0);
}

void draw_placeholder_row(app::Inspection& inspection, const app::OutlineRow& row, int number) {
  const bool can_record =
      row.kind == app::OutlineRow::Kind::Unrecorded && inspection.trace().can_be_repeated();
  std::string_view words =
      row.kind == app::OutlineRow::Kind::Unrecorded ? "not in this trace" : "and more, too many to list";
  if (can_record)
    words = inspection.is_working() ? "searching again to record this…"
            : for_touch()           ? "tap to record this part"
                                    : "click to record this part";
  const Press press = list_row(number, words);
  const Rect room = indented(tree_columns(press.rect).move, row);
  draw_label({room.Min + ImVec2{target(size::icon), 0}, press.rect.Max}, words, colours().muted, Font::Small,
             0);
  if (press.clicked && can_record) inspection.set_open(row.parent, true);
}

void draw_unsearched_row(app::Inspection& inspection, const app::OutlineRow& row, int number,
                         const std::string& title) {
  const Press press = list_row(number, "Unsearched " + title);
  const TreeColumns columns = tree_columns(press.rect);
  const Rect room = indented(columns.move, row);
  const Colour grey = mixed(colours().muted, colours().faint, 0.5F);
  draw_row_title({room.Min + ImVec2{target(size::icon), 0}, room.Max}, title, grey);
  const std::string_view reason = ai::facts(inspection.trace().find(row.parent)->end).unsearched;
  draw_label(is_narrow() ? Rect{columns.score.Min, columns.size.Max} : columns.ending, reason, grey,
             Font::Small, is_narrow() ? 1 : 0);
  if (press.clicked) inspection.show_unsearched(row);
  if (press.hovered) inspection.preview(row);
}

void draw_node_row(app::Inspection& inspection, const app::TraceFile* file, const app::OutlineRow& row,
                   int number, const std::string& title) {
  const ai::TraceNode& node = *inspection.trace().find(row.node);
  const bool selected = inspection.selected() == &node;
  const bool open = inspection.outline().is_open(node.id);
  const Press press = list_row(number, "Searched " + title, selected);
  const TreeColumns columns = tree_columns(press.rect);
  const std::string score = marked_score(ai::node_score_text(node), node.incomplete);
  Rect room = indented(columns.move, row);
  room.Max.x = columns.score.Max.x - measure(score, Font::SmallStrong).x - px(size::tight_gap);
  const Rect arrow = cut_left(room, target(size::icon));
  const bool opens = app::Outline::can_open(node);
  if (opens) {
    draw_icon(ImGui::GetWindowDrawList(), open ? Icon::ChevronDown : Icon::ChevronRight, arrow.GetCenter(),
              px(for_touch() ? size::badge : size::padding), colours().muted);
    control_landmark(fmt::format("{} below {}", open ? "Close" : "Open", title), arrow);
  }

  if (file != nullptr) draw_finding_mark(*file, node, room);
  if (row.on_best_line) draw_label(cut_left(room, px(size::icon)), "★", colours().accent, Font::Small, 0);
  draw_row_title(room, title, row.on_best_line ? colours().accent : colours().text);
  const bool is_exact = node.bound() == ai::Bound::Exact;
  text_in({{std::min(room.Max.x, columns.score.Min.x), room.Min.y}, columns.score.Max}, score,
          {row.on_best_line ? Font::SmallStrong : Font::Small, is_exact ? Tone::Plain : Tone::Muted}, 1);
  // A row does not repeat a claim that the audit has disproved.
  const bool is_faulty =
      file != nullptr && !node.refused && file->findings.at(node) == ai::audit::Grade::Fault;
  if (!is_narrow()) text_in(columns.ending, is_faulty ? "has a fault" : ai::node_summary(node), small_print);
  text_in(columns.size, brief_count(node.size), small_print, 1);
  if (!press.hovered && !press.clicked) return;

  const float pointer = ImGui::GetMousePos().x;
  if (pointer > columns.score.Min.x) tooltip(ai::node_story(inspection.trace(), node));
  if (pointer <= columns.score.Min.x && measure(title, Font::Mono).x > room.GetWidth()) tooltip(title);
  // The arrow only opens and closes. The rest of the row selects, and a second click opens.
  const bool on_arrow = opens && pointer < arrow.Max.x;
  if (press.clicked && opens && (on_arrow || (selected && inspection.has_the_board()))) {
    inspection.set_open(node.id, !open);
  } else if (press.clicked) {
    inspection.go_to(node.id);
  } else if (!selected) {
    inspection.preview(row);
  }
}

// While a node is on the board, the arrow keys move in the tree.
void take_tree_keys(app::Inspection& inspection) {
  constexpr int rows_in_a_page = 10;
  if (!inspection.has_the_board()) return;
  if (take(Key::Down)) inspection.select_next(1);
  if (take(Key::Up)) inspection.select_next(-1);
  if (take(Key::PageDown)) inspection.select_next(rows_in_a_page);
  if (take(Key::PageUp)) inspection.select_next(-rows_in_a_page);
  if (take(Key::Right)) inspection.select_inward();
  if (take(Key::Left)) inspection.select_outward();
  if (inspection.selected()->source != ai::no_node && take_once(Key::Enter))
    inspection.go_to(inspection.selected()->source);
}

void draw_details_pane(const DebuggerDeps& deps, ImVec2 size) {
  if (begin_child("details", size)) {
    draw_breadcrumb(*deps.debugger.inspection());
    if (deps.debugger.inspection()->selected() != nullptr) draw_node_details(deps);
  }
  ImGui::EndChild();
}

}  // namespace

void TreeTab::draw(const DebuggerDeps& deps) {
  app::Inspection& inspection = *deps.debugger.inspection();
  const Position& root = inspection.trace().history().position();
  if (inspection.trace().nodes().empty())
    return empty_state(inspection.trace().result().move ? "The search ended before its first node."
                                                        : "There is no move to search for.");
  take_tree_keys(inspection);
  draw_search_box(deps);

  const ImVec2 room = ImGui::GetContentRegionAvail();
  const bool selected = inspection.selected() != nullptr;
  const bool beside = selected && ImGui::GetWindowWidth() >= px(least_width_for_details_beside);
  const bool fits_below = room.y >= px(least_tree_height + details_height);
  const float below =
      !selected || beside ? 0 : (fits_below ? px(details_height) : control_height()) + px(size::gap);
  const ImVec2 tree{room.x - (beside ? px(details_width + size::padding) : 0),
                    std::max(room.y - below, px(size::finger))};
  const bool is_seen = begin_child("tree", tree, false, ImGuiWindowFlags_NoScrollbar);
  if (is_seen && !query_.empty()) {
    draw_found_nodes(inspection);
  } else if (is_seen) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    move_cursor(corner + px(0, size::badge));
    float width = tree.x;
    if (begin_child("rows")) {
      width = ImGui::GetContentRegionAvail().x;
      draw_rows(inspection, deps.debugger.file());
    }
    ImGui::EndChild();
    draw_tree_heading({corner, corner + ImVec2{width, px(size::badge)}},
                      deps.preferences.wording(root.game()).side(root.side_to_move()));
  }
  ImGui::EndChild();
  if (!selected || inspection.selected() == nullptr) return;

  if (beside) {
    ImGui::SameLine(0, px(size::padding));
  } else if (fits_below) {
    ImGui::Separator();
  }
  if (beside || fits_below) return draw_details_pane(deps, {});
  if (const Popup popup{"Details", button(fmt::format("About {}", inspection.crumbs().back().title),
                                          {.icon = Icon::ChevronUp, .width = full_width})}) {
    draw_details_pane(deps, px(details_width, details_height * 1.4F));
  }
}

// A short panel has room for it only while it is in use.
void TreeTab::draw_search_box(const DebuggerDeps& deps) {
  const bool has_room = ImGui::GetContentRegionAvail().y >= px(least_tree_height) + 2 * control_height();
  if (has_room || is_asked_to_find_ || is_typing_ || !query_.empty()) {
    const ButtonOptions options{.icon = query_.empty() ? Icon::Picture : Icon::Close};
    const std::string_view label = query_.empty() ? "Picture" : "Clear";
    const float width =
        ImGui::GetContentRegionAvail().x - button_size(label, options).x - px(size::tight_gap);
    is_typing_ = text_field("Search box", query_,
                            {.hint = is_narrow() ? "Find nodes" : "Find: a move, cutoff, >0.5, #120",
                             .width = width,
                             .focus = std::exchange(is_asked_to_find_, false)})
                     .active;
    ImGui::SameLine(0, px(size::tight_gap));
    if (button(label, options)) query_.empty() ? deps.shell.reveal(search_picture_panel) : query_.clear();
  }
  deps.debugger.inspection()->finder().find(*deps.debugger.trace(), query_);
}

void TreeTab::draw_rows(app::Inspection& inspection, const app::TraceFile* file) {
  const std::vector<app::OutlineRow>& rows = inspection.outline().rows(inspection.trace());
  if (std::exchange(scrolled_to_, inspection.moves_made()) != inspection.moves_made() &&
      inspection.moment()) {
    const auto selected = std::ranges::find(rows, inspection.moment()->node, &app::OutlineRow::node);
    const float top = selected != rows.end() ? static_cast<float>(selected - rows.begin()) * row_height() : 0;
    scroll_into_view(top, 2 * row_height());
  }

  // A long chain is slow to write out, so each frame takes on one at most.
  bool has_written_chain = false;
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(rows.size()), row_height());
  while (visible.Step()) {
    for (int number = visible.DisplayStart; number < visible.DisplayEnd; ++number) {
      const app::OutlineRow& row = rows[number];
      if (row.title.empty() && ai::is_long_chain(row.move) && std::exchange(has_written_chain, true)) {
        list_row(number, "…");
        want_frame_in(0);
      } else if (row.kind == app::OutlineRow::Kind::Node) {
        draw_node_row(inspection, file, row, number, inspection.title_of_row(number));
      } else if (row.kind == app::OutlineRow::Kind::Unsearched) {
        draw_unsearched_row(inspection, row, number, inspection.title_of_row(number));
      } else {
        draw_placeholder_row(inspection, row, number);
      }
    }
  }
}

}  // namespace hopscope::ui
