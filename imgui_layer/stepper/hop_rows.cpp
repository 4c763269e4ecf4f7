#include "imgui_layer/stepper/hop_rows.hpp"

#include <fmt/core.h>

#include "imgui_layer/board/arcs.hpp"
#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float hop_gutter = 32;
// From this width a row's note stands beside its sentence, and not under it.
constexpr float least_width_for_side_notes = 400;
constexpr float side_note_width = 76;

struct SentenceRow {
  int id = 0;
  std::string sentence;
  TextStyle style;
  std::vector<std::string> notes;
  float indent = 0;
  bool selected = false;
};

struct DrawnRow {
  Press press;
  ImVec2 sign;  // the middle of the gutter, beside the first line
};

DrawnRow draw_sentence_row(const SentenceRow& row) {
  const float full = ImGui::GetContentRegionAvail().x;
  const bool beside = full >= px(least_width_for_side_notes);
  const ImVec2 margin{row.indent + px(hop_gutter), px(size::tight_gap)};
  const float note_room = beside && !row.notes.empty() ? px(side_note_width) : 0;
  const float width = std::max(full - margin.x - note_room - px(size::gap), px(size::finger));
  const float words = measure(row.sentence, row.style.font, width).y;
  const float note_pitch = line_pitch(Font::Small);
  const float height = beside ? std::max(words, note_pitch * static_cast<float>(row.notes.size()))
                              : words + (row.notes.empty() ? 0 : note_pitch);

  const Press press = list_row(row.id, row.sentence, row.selected, height + 2 * margin.y);
  const ImVec2 corner = press.rect.Min + ImVec2{margin.x, std::floor((press.rect.GetHeight() - height) / 2)};
  draw_text(ImGui::GetWindowDrawList(), corner, row.sentence, tone_colour(row.style.tone), row.style.font,
            width);
  ImVec2 at = beside ? corner + ImVec2{width, 0} : corner + ImVec2{0, words + px(size::leading)};
  for (const std::string& note : row.notes) {
    const ImVec2 room{beside ? note_room : measure(note, Font::Small).x, font_height(row.style.font)};
    text_in({at, at + room}, note, small_print, 1);
    at += beside ? ImVec2{0, note_pitch} : ImVec2{room.x + px(size::padding), 0};
  }
  return {press, corner + ImVec2{-px(hop_gutter) / 2, font_height(row.style.font) / 2}};
}

void draw_row_icon(const DrawnRow& row, Icon icon, Tone tone) {
  draw_icon(ImGui::GetWindowDrawList(), icon, row.sign, px(size::icon), tone_colour(tone));
}

// As on the board: filled once the hop has been played.
void draw_hop_number(const DrawnRow& row, int number, Colour colour, bool played) {
  ScreenCanvas canvas;
  const float radius = px(size::badge) / 2;
  played ? canvas.disc(row.sign, radius, colour)
         : canvas.ring(row.sign, radius, colours().muted, px(size::hairline));
  canvas.text(row.sign, std::to_string(number), played ? colours().on_mark : colours().muted, 0);
}

std::string branch_sentence(const Wording& words, const app::JumpPath& path, Hop hop) {
  const Square square = path.before.victim_of(hop);
  const Piece victim = *path.before.at(square);
  const std::string_view verb = path.in_hand ? "Take" : "Or take";
  const bool own = victim.side == path.before.side_to_move();
  return fmt::format("{} {} on {}, landing on {}",
                     path.played == path.length() && !path.in_hand ? "Go on: take" : verb,
                     own ? fmt::format("its own {}", Wording::kind(victim.kind)) : words.piece(victim),
                     words.square(square), words.square(hop.to));
}

void draw_promotions(app::Stepper& stepper, Kind chosen) {
  const Flow flow(px(size::tight_gap));
  muted("Promote to");
  for (const Kind kind : promotion_kinds) {
    if (bool on = kind == chosen; chip(Wording::kind(kind), on) && on) stepper.promote_to(kind);
  }
}

}  // namespace

void HopRows::draw(const app::JumpPath& path) {
  draw_heading(path);
  for (int stages = 0; stages <= path.length(); ++stages) {
    const float top = stages == 0 ? 0 : ImGui::GetCursorPosY();
    draw_stage(path, stages);
    if (stages == path.length() && path.end()) {
      const SentenceRow row{.id = -1, .sentence = Wording::chain_end(*path.end()), .style = {Font::Strong}};
      const DrawnRow ending = draw_sentence_row(row);
      draw_row_icon(ending, Icon::Flag, Tone::Muted);
      if (ending.press.clicked) stepper_.go_to(stepper_.location().ply, stages);
    }
    if (stages != path.played) continue;
    if (stepper_.may_show_forks()) draw_forks(path);
    keep_in_view(path, top, ImGui::GetCursorPosY());
  }
}

std::string HopRows::caption(const app::JumpPath& path) const {
  const std::string now = sentence(path, path.played);
  const std::optional<ChainEnd> end = path.played == path.length() ? path.end() : std::nullopt;
  return end ? fmt::format("{} {}", now, Wording::chain_end(*end)) : now;
}

std::string HopRows::sentence(const app::JumpPath& path, int stages) const {
  const Wording words = preferences_.wording(path.before.game());
  if (stages > 0) return words.stage(path.before, path.move, stages - 1);
  return fmt::format("{} starts on {}.", words.piece(*path.before.at(path.move.from)),
                     words.square(path.move.from));
}

std::string HopRows::title(const app::JumpPath& path) const {
  if (path.in_hand) return "The move in hand";
  return preferences_.numbered(path.before, path.move);
}

void HopRows::draw_heading(const app::JumpPath& path) {
  const app::LineLocation& location = stepper_.location();
  const int moves = location.line.plies() - location.first_ply;
  const std::string place = !path.in_hand && moves > 1 && location.ply > location.first_ply
                                ? fmt::format("turn {} of {}", location.ply - location.first_ply, moves)
                                : "";
  const Rect line = place_item({ImGui::GetContentRegionAvail().x, font_height(Font::Mono)});
  const float place_width = place.empty() ? 0 : measure(place, Font::Small).x + px(size::gap);
  const std::string name = title(path);
  text_in({line.Min, line.Max - ImVec2{place_width, 0}}, name, {path.in_hand ? Font::Strong : Font::Mono});
  if (measure(name, Font::Mono).x > line.GetWidth() - place_width) tooltip(name);
  if (!place.empty()) text_in(line, place, small_print, 1);
  if (stepper_.trunk() && link("Leave this branch")) stepper_.return_to_trunk();
  if (path.move.promotion && stepper_.may_show_forks()) draw_promotions(stepper_, *path.move.promotion);
}

void HopRows::draw_stage(const app::JumpPath& path, int stages) {
  SentenceRow row{.id = stages,
                  .sentence = sentence(path, stages),
                  .style = {.tone = stages <= path.played ? Tone::Plain : Tone::Muted},
                  .notes = {preferences_.wording(path.before.game()).balance(path.placement(stages))},
                  .selected = stages == path.played};
  const auto forks = stepper_.may_show_forks() && !row.selected ? std::ssize(path.branches(stages)) : 0;
  if (forks > 0) row.notes.push_back(text::counted(forks, "branch", "branches"));

  const DrawnRow drawn = draw_sentence_row(row);
  if (stages == 0 || path.move.is_step()) {
    ScreenCanvas canvas;
    stages == 0 ? canvas.ring(drawn.sign, px(size::tight_gap), colours().muted, px(size::stroke))
                : canvas.disc(drawn.sign, px(size::rounding), colours().muted);
  } else {
    const Square victim = path.before.victim_of(path.move.hops[stages - 1]);
    const app::Arc arc{.takes_own_piece = path.before.at(victim)->side == path.before.side_to_move()};
    draw_hop_number(drawn, stages, arc_colour(arc), stages <= path.played);
  }
  if (drawn.press.clicked) stepper_.go_to(stepper_.location().ply, stages);
}

void HopRows::draw_forks(const app::JumpPath& path) {
  const Id id("forks");
  const Wording words = preferences_.wording(path.before.game());
  int count = 0;
  const auto fork_row = [&](Hop hop, std::string sentence, Icon icon, Tone tone) {
    const DrawnRow row = draw_sentence_row({.id = count++,
                                            .sentence = std::move(sentence),
                                            .style = {Font::Small, tone},
                                            .indent = px(size::row)});
    draw_row_icon(row, icon, tone);
    if (row.press.hovered) stepper_.point_at(hop);
    return row.press.clicked;
  };
  for (const Hop& hop : path.branches(path.played)) {
    if (fork_row(hop, branch_sentence(words, path, hop), Icon::Redo, Tone::Accent)) stepper_.follow(hop);
  }
  if (!stepper_.shows_blocked_hops()) return;
  const std::vector<BlockedHop> blocked = path.blocked_hops();
  for (const auto& [hop, refusal] : blocked) {
    fork_row(hop, fmt::format("Over {}? {}", words.square(hop.over), words.refusal(refusal)), Icon::Close,
             Tone::Danger);
  }
  if (blocked.empty() && (!path.move.is_step() || path.played == 0)) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(hop_gutter));
    wrapped("No hop is blocked here.", small_print);
  }
}

void HopRows::keep_in_view(const app::JumpPath& path, float top, float bottom) {
  if (path.move == scrolled_move_ && path.played == scrolled_stages_) return;
  scroll_into_view(top, bottom - top);
  // A window that has only just appeared does not know how far it can scroll.
  if (ImGui::IsWindowAppearing()) return;
  scrolled_move_ = path.move;
  scrolled_stages_ = path.played;
}

}  // namespace hopscope::ui
