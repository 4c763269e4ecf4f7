#include "imgui_layer/stepper/jump_path_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "imgui_layer/stepper/transport.hpp"
#include "imgui_layer/torus/unrolled.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_width_for_labels = 360;
// A picture shares its room with the list of hops if there is this much, or else with a caption.
constexpr float least_width_for_rows_beside = 900;
constexpr float least_height_for_rows_below = 600;
constexpr float least_height_for_caption = 250;
constexpr float least_body_height = 48;
constexpr float share_for_rows = 0.3F;
constexpr float caption_lines = 2;
// A ghost as faint as those on the board would be lost in so small a picture.
constexpr float small_ghost_solidity = 0.35F;
constexpr float share_for_fold_slider = 0.27F;
// The slider catches at each whole shape.
constexpr float fold_catch = 0.07F;

// The board's scene, without what other panels have added to it.
app::Scene path_scene(app::Scene scene) {
  using enum app::Mark::Kind;
  std::erase_if(scene.arcs, [](const app::Arc& arc) {
    return arc.kind == app::Arc::Kind::Advice || arc.kind == app::Arc::Kind::Threat;
  });
  std::erase_if(scene.marks, [](const app::Mark& mark) {
    return mark.kind != LastMove && mark.kind != Lifted && mark.kind != Victim && mark.kind != OwnVictim &&
           mark.kind != Drawn;
  });
  for (app::ScenePiece& piece : scene.pieces) piece.solidity = std::max(piece.solidity, small_ghost_solidity);
  return scene;
}

bool has_fold_label(const Rect& picture) { return picture.GetWidth() >= px(least_width_for_labels); }

// Only the finished torus leaves the corner of its picture free.
Rect clear_of_fold_slider(Rect picture, float fold) {
  const float headroom = px(has_fold_label(picture) ? size::finger : size::badge);
  picture.Min.y += std::floor(headroom * std::min(1.0F, (app::settings::torus_fold.highest - fold) * 3));
  return picture;
}

std::string_view shape_name(float fold) {
  if (fold == 0) return "flat";
  if (fold == 1) return "cylinder";
  return fold == 2 ? "torus" : "partly";
}

}  // namespace

void JumpPathPanel::draw() {
  const app::JumpPathView view = draw_choices();
  const std::optional<app::JumpPath> path = deps_.stepper.path();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float height =
      std::max(room.y - ImGui::GetFrameHeight() - px(size::tight_gap), px(least_body_height));
  const Rect body{corner, corner + ImVec2{std::max(room.x, px(size::finger)), std::floor(height)}};
  if (view == app::JumpPathView::Hops) {
    draw_rows(path, body);
  } else {
    const Rect picture = draw_words_by_picture(path, body);
    draw_picture(view, path, picture);
    move_cursor(picture.Max - ImVec2{control_height(), control_height()});
    if (icon_button(Icon::Board, "Show it in the board's place", {.kind = ButtonKind::Normal}))
      deps_.preferences.set(app::settings::view_on_board, true);
  }
  move_cursor(body.GetBL() + px(0, size::tight_gap));
  draw_transport(deps_.stepper);
}

app::JumpPathView JumpPathPanel::draw_choices() {
  app::Settings& settings = deps_.preferences;
  const bool wraps = facts(deps_.stepper.location().line.game()).wraps;
  const bool roomy = !wraps || ImGui::GetContentRegionAvail().x >= px(least_width_for_labels);
  const Flow row;
  int view = static_cast<int>(wraps ? settings.get(app::settings::jump_path_view) : app::JumpPathView::Hops);
  if (wraps && segmented({"Hops", "Unrolled", "Torus"}, view)) {
    settings.set(app::settings::jump_path_view, static_cast<app::JumpPathView>(view));
    if (view == static_cast<int>(app::JumpPathView::Hops)) settings.set(app::settings::view_on_board, false);
  }

  constexpr std::string_view name = "Blocked hops";
  const Disabled disabled(!deps_.stepper.may_show_forks());
  bool on = deps_.stepper.shows_blocked_hops();
  if (roomy ? toggle(name, on) : icon_button(on ? Icon::Eye : Icon::EyeOff, name, {.on = on}))
    settings.toggle(app::settings::blocked_hops_shown);
  if (roomy) tooltip("Show the hops that look possible and are not, each with its reason.");
  return settings.get(app::settings::view_on_board) ? app::JumpPathView::Hops
                                                    : static_cast<app::JumpPathView>(view);
}

void JumpPathPanel::draw_rows(const std::optional<app::JumpPath>& path, const Rect& rect) {
  move_cursor(rect.Min);
  if (begin_child("hops", rect.GetSize())) {
    path ? rows_.draw(*path)
         : empty_state(for_pointer("Play a move, or point at one in a list, to take it apart hop by hop."));
  }
  ImGui::EndChild();
}

Rect JumpPathPanel::draw_words_by_picture(const std::optional<app::JumpPath>& path, Rect room) {
  Rect words = room;
  if (room.GetWidth() >= px(least_width_for_rows_beside)) {
    words.Min.x = std::floor(room.Max.x - room.GetWidth() * share_for_rows);
    room.Max.x = words.Min.x - px(size::wide_gap);
    draw_rows(path, words);
  } else if (room.GetHeight() >= px(least_height_for_rows_below)) {
    words.Min.y = std::floor(room.Max.y - room.GetHeight() * share_for_rows);
    room.Max.y = words.Min.y - px(size::gap);
    draw_rows(path, words);
  } else if (room.GetHeight() >= px(least_height_for_caption)) {
    words.Min.y = room.Max.y - caption_lines * line_pitch(Font::Small);
    room.Max.y = words.Min.y - px(size::tight_gap);
    const std::string caption =
        path ? rows_.caption(*path) : "A hop that lands past an edge comes in at the edge opposite.";
    const std::string_view first = wrap_lines(caption, words.GetWidth(), Font::Small).front();
    move_cursor(words.Min);
    text(first, {Font::Small});
    move_cursor(words.Min + ImVec2{0, line_pitch(Font::Small)});
    elided(text::trimmed(std::string_view(caption).substr(first.size())), {Font::Small});
  }
  return room;
}

void JumpPathPanel::draw_picture(app::JumpPathView view, const std::optional<app::JumpPath>& path,
                                 const Rect& rect) {
  const app::Scene scene = path_scene(deps_.scene());
  const std::optional<Hop> hop = path ? path->current_hop() : std::nullopt;
  if (view == app::JumpPathView::Torus) {
    const float fold = deps_.preferences.get(app::settings::torus_fold);
    const Rect picture = clear_of_fold_slider(rect, fold);
    torus_.take_pointer(picture);
    torus_.draw(scene, hop, sight_of(path), fold, picture);
    draw_fold_slider(rect);
    return;
  }
  ScreenCanvas canvas;
  paint_unrolled(canvas, scene, hop, rect);
  landmark("unrolled board", rect);
}

void JumpPathPanel::draw_fold_slider(const Rect& picture) {
  app::Settings& settings = deps_.preferences;
  const auto& folding = app::settings::torus_fold;
  const float width = std::floor(std::min(px(size::field_width), picture.GetWidth() * share_for_fold_slider));
  float fold = settings.get(folding);
  move_cursor({picture.Max.x - width, picture.Min.y - px(size::tight_gap)});
  if (slider("Fold the board", fold, folding.lowest, folding.highest, width))
    settings.set(folding, std::abs(fold - std::round(fold)) < fold_catch ? std::round(fold) : fold);
  if (!ImGui::IsItemActive()) tooltip("Fold the flat board into a cylinder, and then into the torus.");
  if (!has_fold_label(picture)) return;
  const ImVec2 corner = last_item_rect().GetBL() - px(0, size::tight_gap);
  text_in({corner, corner + ImVec2{width, font_height(Font::Small)}},
          fmt::format("Fold: {}", shape_name(settings.get(folding))), small_print, 1);
}

}  // namespace hopscope::ui
