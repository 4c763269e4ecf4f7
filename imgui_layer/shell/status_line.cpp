#include "imgui_layer/shell/status_line.hpp"

#include <fmt/core.h>

#include "ai/endings/wording.hpp"
#include "app/proofs/proofs.hpp"
#include "imgui_layer/board/pen_tools.hpp"
#include "imgui_layer/platform/turned.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

struct Status {
  std::string text;
  Tone tone = Tone::Muted;
};

std::string selection_text(const app::Preferences& preferences, const app::LineLocation& location) {
  const std::string move =
      location.has_move() ? preferences.numbered(location.before(), location.move()) : "the start";
  return location.label.empty() ? fmt::format("Showing {}", move)
                                : fmt::format("{}: {}", location.label, move);
}

bool starts_from(const app::LineLocation& location, const History& game) {
  return location.has_move() && location.before().key() == game.position().key();
}

Status hand_status(app::Application& app) {
  const Wording words = app.preferences().wording(app.board().game());
  const auto& chain = app.entry().hand().chain();
  if (const auto& refusal = app.entry().refusal()) return {words.refusal(*refusal), Tone::Danger};
  if (app.entry().hand().question())
    return {for_touch() ? "Choose on the card." : "Choose on the card, or press Escape to cancel the move."};
  if (chain && chain->has_hopped())
    return {chain->may_stop() ? "Hop again, or stop here." : "The piece can jump again, so it must.",
            Tone::Plain};
  return {};
}

Status current_status(app::Application& app, const std::string& prompt) {
  const app::Preferences& preferences = app.preferences();
  const app::Cursor& cursor = app.board().cursor();
  const Wording words = preferences.wording(app.board().game());
  const auto& chain = app.entry().hand().chain();
  if (app.pen().is_in_hand()) return {for_pointer("Click or drag."), Tone::Plain};
  if (app.proofs().shows_map() && !cursor.preview()) return {app.proofs().map().legend(words), Tone::Plain};
  // The messages further down describe the game's position, which these two have left.
  if (const auto& preview = cursor.preview(); preview && !starts_from(*preview, cursor.root()))
    return {selection_text(preferences, *preview), Tone::Plain};
  if (const auto& selection = cursor.selection())
    return {selection_text(preferences, *selection), Tone::Plain};
  if (Status status = hand_status(app); !status.text.empty()) return status;
  if (app.entry().may_move()) {
    if (const auto warning = cursor.root().draw_warning()) return {words.warning(*warning), Tone::Warning};
    if (!chain && cursor.root().position().forced_pieces() != 0)
      return {"A jump is forced: move a piece with a ring round it.", Tone::Plain};
  }
  if (const ai::endings::Solution* solution = app.proofs().solution(); solution != nullptr && for_touch())
    return {"Proved: " + result_text(solution->proof, solution->position.side_to_move(), words), Tone::Good};
  return {prompt};
}

void map_buttons(app::EndingMap& map) {
  const IconButtonOptions raised{.kind = ButtonKind::Normal};
  if (map.has_piece() && icon_button(Icon::Redo, "Give the move to the other side", raised)) map.swap_turn();
  if (icon_button(Icon::Close, "Close the map", raised)) map.close();
}

void status_buttons(app::Application& app, ViewHost& shell) {
  if (app.pen().is_in_hand()) return pen_tools(app.pen());
  // Its legend needs the room of the other buttons.
  if (app.proofs().shows_map()) return map_buttons(app.proofs().map());
  const auto& chain = app.entry().hand().chain();
  hand_buttons(app);
  if (app.board().cursor().selection() && button("Back", {.kind = ButtonKind::Primary}))
    app.board().cursor().clear_selection();
  const bool has_room = !chain && !app.board().cursor().selection();
  if (app.mode() == app::ModeId::Study && app.entry().may_move() && (has_room || !for_touch()) &&
      icon_button(Icon::Pencil, "Draw on the board"))
    app.pen().take_up();
  // The row grows leftward, so these stay under the pointer when Back appears.
  shell.buttons(ButtonRow::Status);
}

}  // namespace

std::string trouble_with_the_move(app::Application& app) { return hand_status(app).text; }

void hand_buttons(app::Application& app) {
  const auto& chain = app.entry().hand().chain();
  if (chain && chain->has_hopped() && !app.board().cursor().selection()) {
    if (app.entry().hand().may_stop() && button("Stop here", {.kind = ButtonKind::Primary, .finger = true}))
      app.entry().stop_chain();
    if (button("Cancel", {.finger = true})) app.entry().cancel();
  }
  if (for_touch() && app.entry().hand().question() && !(chain && chain->has_hopped()) && button("Cancel"))
    app.entry().cancel();
}

void draw_status_line(app::Application& app, ViewHost& shell, Rect rect, const std::string& prompt) {
  if (for_touch()) rect.Expand({-px(size::tight_gap), 0});
  {
    const RightAligned row("status", rect);
    status_buttons(app, shell);
  }
  const Status status = current_status(app, prompt);
  rect.Min.x += px(size::tight_gap);
  if (status.text.empty() || rect.GetWidth() < px(size::finger)) return;
  for (const Font font : {Font::Body, Font::Small}) {
    const float height = measure(status.text, font, rect.GetWidth()).y;
    if (height > rect.GetHeight()) continue;
    move_cursor(snapped({rect.Min.x, rect.GetCenter().y - height / 2}));
    return wrapped(status.text, {font, status.tone}, rect.GetWidth());
  }
  // What does not fit is a swipe away. A child window cannot be turned.
  if (for_touch() && !Turned::is_active()) {
    move_cursor(rect.Min);
    if (begin_child("status", rect.GetSize())) wrapped(status.text, {Font::Small, status.tone});
    return ImGui::EndChild();
  }
  move_cursor(snapped({rect.Min.x, rect.GetCenter().y - font_height(Font::Small) / 2}));
  elided(status.text, {Font::Small, status.tone}, rect.GetWidth());
}

}  // namespace hopscope::ui
