#include "imgui_layer/explorer/move_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/basics/score.hpp"
#include "ai/endings/wording.hpp"
#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/board/proved_lines.hpp"
#include "imgui_layer/explorer/phrases.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

using RowKind = app::MoveRow::Kind;

constexpr float handle_width = 20;
constexpr float branch_indent = 9;
constexpr float least_unindented_width =
    215;  // deeper rows than this leaves room for are indented no further
constexpr float victim_size = 18;
constexpr float victim_pitch = 19;
constexpr float least_notation_width = 72;
constexpr float gain_width = 26;
constexpr float badge_gap = 3;

// On a square of its own, as a dark piece would be lost on a dark panel.
void draw_piece_tile(Piece piece, DiscColours discs, ImVec2 centre, float side) {
  const ImVec2 corner = snapped(centre - ImVec2{side, side} / 2);
  const Rect tile{corner, corner + ImVec2{side, side}};
  ImGui::GetWindowDrawList()->AddRectFilled(tile.Min, tile.Max, colours().dark_square, px(size::tight_gap));
  draw_piece(piece, discs, tile.GetCenter(), side);
}

// A row's own `hovered` lapses while the pointer is over a button that lies on it.
bool is_pointed_at(const Rect& row) {
  return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
         row.Contains(ImGui::GetMousePos());
}

// A button that lies on a row, and is no taller.
Press button_on_row(Icon icon, std::string_view name, const Rect& rect, Colour face = 0) {
  move_cursor(rect.Min);
  const Press press = pressable(name, rect.GetSize());
  ImDrawList* const list = ImGui::GetWindowDrawList();
  const Rect inner = inset(rect, px(size::hairline));
  list->AddRectFilled(inner.Min, inner.Max, press.hovered ? colours().control_hovered : face,
                      px(size::rounding));
  draw_icon(list, icon, rect.GetCenter(), px(for_touch() ? size::badge : size::icon - 2),
            press.hovered || face != 0 ? colours().text : colours().muted);
  return press;
}

float badges_width(Game game, survey::Traits traits, std::string_view TraitWords::* form) {
  float width = 0;
  for (const TraitWords& words : trait_words(game)) {
    if (traits.has(words.trait) && !words.badge.empty()) width += badge_size(words.*form).x + px(badge_gap);
  }
  return width;
}

template <class Row, class Draw>
void draw_visible_rows(const std::vector<Row>& rows, Draw draw) {
  ImGuiListClipper visible;
  visible.Begin(static_cast<int>(rows.size()), row_height());
  while (visible.Step()) {
    for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
      const ImVec2 next = ImGui::GetCursorScreenPos() + ImVec2{0, row_height()};
      draw(rows[i]);
      move_cursor(next);
    }
  }
}

// The same from frame to frame, though rows open, close and change places.
std::string row_identity(const Move& move) {
  return fmt::format("{}{} {}", app::branch_key(move), index(move.to),
                     index(move.promotion.value_or(Kind::Pawn)));
}

}  // namespace

MoveRows::MoveRows(const ExplorerDeps& deps, MoveActions& actions, const app::MoveTree& tree)
    : deps_(deps),
      actions_(actions),
      tree_(tree),
      position_(tree.history().position()),
      words_(deps_.preferences.wording(position_.game())),
      discs_(deps_.preferences.disc_colours()),
      by_gain_(deps_.preferences.get(app::MoveExplorer::sorted_by_gain)),
      revision_(deps_.board.cursor().described_revision()) {}

void MoveRows::draw() {
  draw_visible_rows(tree_.rows(), [&](const app::MoveRow& row) { draw_row(row); });
  if (tree_.forbidden().empty()) return;
  ImGui::Spacing();
  ImGui::Separator();
  wrapped(words_.refusal(tree_.forbidden().front().refusal), {Font::Small, Tone::Warning});
  draw_visible_rows(tree_.forbidden(), [&](const app::ForbiddenStep& step) { draw_forbidden(step); });
}

void MoveRows::draw_row(const app::MoveRow& row) {
  const Id id(row_identity(row.move));
  row.kind == RowKind::Piece ? draw_piece_row(row) : draw_move_row(row);
}

void MoveRows::draw_piece_row(const app::MoveRow& row) {
  const std::string title = piece_title(position_, row.move.from, words_);
  const Press press = list_row(0, title);
  if (press.clicked) deps_.explorer.set_open(row.move, !row.open);
  Rect room = press.rect;
  draw_icon(ImGui::GetWindowDrawList(), row.open ? Icon::ChevronDown : Icon::ChevronRight,
            cut_left(room, px(size::icon)).GetCenter(), px(size::icon - 2), colours().muted);
  draw_piece_tile(*position_.at(row.move.from), discs_, cut_left(room, px(size::row + 4)).GetCenter(),
                  px(size::row - 4));
  draw_label(cut_left(room, measure(title, Font::Strong).x + px(size::gap)), title, colours().text,
             Font::Strong, 0);
  room.Max.x -= px(size::tight_gap);
  std::string note =
      by_gain_ && row.tally.best ? "up to " + gain_text(*row.tally.best) : tally_text(row.tally);
  if (measure(note, Font::Small).x > room.GetWidth()) note = brief_count(row.tally.moves, row.tally.complete);
  text_in(room, note, small_print, 1);
}

void MoveRows::draw_move_row(const app::MoveRow& row) {
  const std::string name = deps_.preferences.written(position_, row.move);
  const bool is_move = row.kind == RowKind::Move;
  const bool selected = is_move && actions_.is_selected(row.move);
  const Press press = list_row(0, name, selected);
  const bool pointed_at = is_pointed_at(press.rect) && !outdated();
  if (pointed_at) is_move ? actions_.point_at(row.move) : actions_.point_at_fork(row.move);

  Rect room = press.rect;
  const float spare = std::max(px(branch_indent), room.GetWidth() - px(least_unindented_width));
  room.Min.x += std::min(px(branch_indent) * static_cast<float>(row.depth), spare);
  branch_handle(row, name, room);
  row_menu(row, name, pointed_at && ImGui::IsMouseReleased(ImGuiMouseButton_Right), room);
  figures(row, room);
  const bool has_shortcuts = is_move && (pointed_at || selected) && !for_touch();  // its menu has them too
  if (has_shortcuts) shortcuts(row.move, room);
  contents(row, name, room);
  const std::string note = has_shortcuts ? "" : branch_note(row);
  if (!note.empty() && measure(note, Font::Small).x <= room.GetWidth()) text_in(room, note, small_print, 1);

  if (!press.clicked) return;
  is_move ? actions_.choose(row.move) : deps_.explorer.set_open(row.move, !row.open);
}

void MoveRows::draw_forbidden(const app::ForbiddenStep& step) {
  const Id id(row_identity(step.move));
  const std::string name = deps_.preferences.written(position_, step.move);
  const Press press = list_row(0, name);
  if (press.hovered) tooltip(words_.refusal(step.refusal));
  if (press.clicked && actions_.can_play()) {
    deps_.board.cursor().clear_selection();
    deps_.entry.refuse(step.refusal);
  }
  Rect room = press.rect;
  room.Min.x += px(branch_indent) + target(handle_width);
  room.Max.x -= px(size::tight_gap);
  draw_label(room, name, colours().muted, Font::Mono, 0);
  text_in(room, "forbidden", small_print, 1);
}

void MoveRows::branch_handle(const app::MoveRow& row, const std::string& name, Rect& room) {
  const Rect rect = cut_left(room, target(handle_width));
  if (!row.has_branch) return;
  const std::string action = fmt::format("{} {}", row.open ? "Close" : "Open", name);
  if (button_on_row(row.open ? Icon::ChevronDown : Icon::ChevronRight, action, rect).clicked)
    deps_.explorer.set_open(row.move, !row.open);
}

void MoveRows::row_menu(const app::MoveRow& row, const std::string& name, bool open_now, Rect& room) {
  const Rect rect = cut_right(room, target(handle_width));
  const Press press = button_on_row(Icon::More, "More on " + name, rect);
  // Over the whole row, a tooltip this large would cover the other rows and the preview.
  if (press.hovered && !press.held && !press.clicked) tooltip(account(row, name));
  const Popup popup{"More", press.clicked || open_now};
  if (!popup) return;
  wrapped(account(row, name), {}, px(size::tooltip_width));
  if (row.kind != RowKind::Move) return;
  ImGui::Separator();
  if (menu_item("Play this move", {.enabled = actions_.can_play()})) actions_.choose(row.move);
  if (menu_item("Step through")) actions_.step_through(row.move);
  if (const auto* line = proved(row, false); line != nullptr && menu_item("Step through the proved line"))
    actions_.step_through(*line);
  if (menu_item("Why not this move?", {.enabled = actions_.can_ask_why_not()}))
    actions_.ask_why_not(row.move);
}

void MoveRows::figures(const app::MoveRow& row, Rect& room) const {
  const auto show = [&](const std::string& score, bool is_within, Tone tone) {
    const std::string shown = (is_within ? "→" : "") + score;
    const Rect rect = cut_right(room, badge_size(shown).x + px(size::tight_gap));
    badge_at({rect.Min.x + px(size::tight_gap), rect.GetCenter().y}, shown, is_within ? Tone::Accent : tone);
  };
  const ai::ScoredLine* hidden = best_line_within(row);
  if (const auto* exact = proved(row, true)) {
    show(proof_mark(exact->proof), exact != proved(row, false), proof_tone(exact->proof));
  } else if (const ai::ScoredLine* line = hidden != nullptr ? hidden : analysed(row)) {
    show(marked_score(ai::score_text(line->score), line->incomplete), hidden != nullptr, Tone::Plain);
  }
  const bool worth_saying = !row.move.is_step() || row.gain != survey::Gain{};
  const std::string gain = worth_saying ? gain_text(row.gain) : "";
  const Rect rect = cut_right(room, std::max(px(gain_width), measure(gain, Font::SmallStrong).x + px(2)));
  if (worth_saying) text_in(rect, gain, {Font::SmallStrong, gain_tone(row.gain)}, 1);
}

// The notation and the badges' letters always fit. The pieces taken have what is left, and then the badges
// may spell themselves out.
void MoveRows::contents(const app::MoveRow& row, const std::string& name, Rect& room) const {
  const Game game = position_.game();
  const float letters = badges_width(game, row.traits, &TraitWords::letter);
  const float least_for_victims = row.move.is_step() ? 0 : px(victim_pitch + size::tight_gap);
  const std::string shown = label(row, name);
  const float most = room.GetWidth() - letters;
  const float width = std::min(
      {measure(shown, Font::Mono).x, most, std::max(most - least_for_victims, px(least_notation_width))});
  draw_label(cut_left(room, width), shown, row.kind == RowKind::Move ? colours().text : colours().muted,
             Font::Mono, 0);
  cut_left(room, px(size::tight_gap));

  room.Max.x -= letters;
  victims(row.move, room);
  room.Max.x += letters;

  const bool spelt_out = badges_width(game, row.traits, &TraitWords::badge) <= room.GetWidth();
  for (const TraitWords& words : trait_words(game)) {
    if (!row.traits.has(words.trait) || words.badge.empty()) continue;
    const ImVec2 place{room.Min.x + px(badge_gap), room.GetCenter().y};
    room.Min.x = badge_at(place, spelt_out ? words.badge : words.letter, words.tone).Max.x;
  }
}

// In the order taken. If they do not all fit, their count is shown instead.
void MoveRows::victims(const Move& move, Rect& room) const {
  if (px(victim_pitch) * static_cast<float>(move.hops.size()) > room.GetWidth() + 1) {
    std::string number = fmt::format("takes {}", move.hops.size());
    if (measure(number, Font::Small).x > room.GetWidth()) number = fmt::format("×{}", move.hops.size());
    const float width = measure(number, Font::Small).x;
    if (!move.is_step() && width <= room.GetWidth()) text_in(cut_left(room, width), number, small_print);
    return;
  }
  for (const Hop& hop : move.hops) {
    const ImVec2 centre{room.Min.x + px(victim_size) / 2, room.GetCenter().y};
    draw_piece_tile(*position_.at(position_.victim_of(hop)), discs_, centre, px(victim_size));
    room.Min.x += px(victim_pitch);
  }
}

void MoveRows::shortcuts(const Move& move, Rect& room) {
  const auto shortcut = [&](Icon icon, std::string_view name) {
    const Press press = button_on_row(icon, name, cut_right(room, px(size::row)), colours().control);
    if (!press.held) tooltip(name);
    return press.clicked;
  };
  if (actions_.can_ask_why_not() && shortcut(Icon::Help, "Ask why not this move")) actions_.ask_why_not(move);
  if (actions_.can_play() && shortcut(Icon::Eye, "Step through this move")) actions_.step_through(move);
}

const ai::endings::ProvedLine* MoveRows::proved(const app::MoveRow& row, bool within) const {
  const ai::endings::Solution* solution = deps_.proofs.solution();
  if (solution == nullptr || outdated()) return nullptr;
  const auto* own = row.kind == RowKind::Move ? &solution->line_of(position_.effect_of(row.move)) : nullptr;
  if (!within || !row.has_branch || row.open) return own;
  const std::string start = app::branch_key(row.move);
  const auto best = std::ranges::find_if(solution->lines, [&](const ai::endings::ProvedLine& each) {
    return app::branch_key(each.move()).starts_with(start);
  });
  const bool is_better =
      best != solution->lines.end() && (own == nullptr || best->proof.score() > own->proof.score());
  return is_better ? &*best : own;
}

const ai::ScoredLine* MoveRows::analysed(const app::MoveRow& row) const {
  if (row.kind != RowKind::Move || outdated()) return nullptr;
  return deps_.line_of(position_.effect_of(row.move));
}

// A closed row shows the best analysed move that begins with it.
const ai::ScoredLine* MoveRows::best_line_within(const app::MoveRow& row) const {
  const ai::SearchResult* result = deps_.analysis();
  if (result == nullptr || !row.has_branch || row.open || outdated()) return nullptr;
  const std::string start = app::branch_key(row.move);
  const auto line = std::ranges::find_if(result->lines, [&](const ai::ScoredLine& each) {
    return app::branch_key(each.moves.front()).starts_with(start);
  });
  return line != result->lines.end() && line->moves.front() != row.move ? &*line : nullptr;
}

// A row in a branch shows only the hops that it adds.
std::string MoveRows::label(const app::MoveRow& row, const std::string& name) const {
  if (row.shared_hops == 0) return name;
  const Move start = Chain::along(position_, row.move, row.shared_hops).so_far();
  const std::string shared = deps_.preferences.written(position_, start);
  return name.starts_with(shared) ? name.substr(shared.size()) : name;
}

std::string MoveRows::branch_note(const app::MoveRow& row) const {
  if (!row.has_branch || row.open) return {};
  if (by_gain_ && row.tally.best) return "up to " + gain_text(*row.tally.best);
  const bool is_move = row.kind == RowKind::Move;
  return fmt::format("{} {}", brief_count(row.tally.moves - (is_move ? 1 : 0), row.tally.complete),
                     is_move ? "more" : "moves");
}

std::string MoveRows::account(const app::MoveRow& row, const std::string& name) const {
  const Move& move = row.move;
  const bool is_move = row.kind == RowKind::Move;
  std::string lines = name + '\n';
  lines += move.is_step() ? words_.stage(position_, move, 0) : takings_text(position_, move, words_);
  if (row.gain.kings == 0 && (!move.is_step() || row.gain.material != 0))
    lines += fmt::format(" Net material {}.", gain_text(row.gain));
  if (is_move && !move.is_step() && !row.has_branch)
    lines += ' ' + Wording::chain_end(Chain::along(position_, move, move.length()).end());
  if (row.has_branch) {
    lines +=
        fmt::format("\nIt is the start of {}{}.", tally_text(row.tally), is_move ? ", itself included" : "");
    if (row.tally.best) lines += fmt::format(" Best gain: {}.", gain_text(*row.tally.best));
  }
  if (is_move)
    lines +=
        fmt::format("\n{}.", draw_effect_text(tree_.history(), survey::draw_effect(tree_.history(), move)));
  if (const auto* exact = proved(row, false)) {
    lines += "\nProved: " + proof_sentence(exact->proof, position_.side_to_move(), words_);
  } else if (const ai::ScoredLine* line = analysed(row)) {
    lines += fmt::format("\nThe engine's score for {}: {}{}.", words_.side(position_.side_to_move()),
                         ai::score_text(line->score), line->incomplete ? ", from an incomplete search" : "");
  }
  return lines;
}

}  // namespace hopscope::ui
