#include "imgui_layer/shell/status_line.hpp"

#include <fmt/core.h>

#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

struct Status {
  std::string text;
  Tone tone = Tone::Muted;
};

std::string selection_text(const app::Workspace& workspace, const app::Focus& focus) {
  const std::string move = focus.has_move() ? workspace.numbered(focus.before(), focus.move()) : "the start";
  return focus.label.empty() ? fmt::format("Showing {}", move) : fmt::format("{}: {}", focus.label, move);
}

bool starts_from(const app::Focus& focus, const History& game) {
  return focus.has_move() && focus.before().key() == game.position().key();
}

Status current_status(app::Application& app, const std::string& prompt) {
  const app::Workspace& workspace = app.workspace();
  const Wording words = workspace.wording(workspace.game());
  const auto& chain = app.entry().hand().chain();
  // What follows is about the game's position, which the board has left.
  if (const auto& preview = workspace.cursor.preview();
      preview && !starts_from(*preview, workspace.cursor.root()))
    return {selection_text(workspace, *preview), Tone::Plain};
  if (const auto& selection = workspace.cursor.selection())
    return {selection_text(workspace, *selection), Tone::Plain};
  if (const auto& refusal = app.entry().refusal()) return {words.refusal(*refusal), Tone::Danger};
  if (app.entry().hand().question()) return {"Choose on the card, or press Escape to cancel the move."};
  if (chain && chain->has_hopped())
    return {chain->may_stop() ? "Hop again, or stop here." : "The piece can jump again, so it must.",
            Tone::Plain};
  if (app.entry().may_move()) {
    if (const auto warning = workspace.cursor.root().draw_warning())
      return {words.warning(*warning), Tone::Warning};
    if (!chain && workspace.cursor.root().position().forced_pieces() != 0)
      return {"A jump is forced: move a piece with a ring round it.", Tone::Plain};
  }
  return {prompt};
}

void status_buttons(Stage& stage) {
  app::Application& app = stage.app();
  const auto& chain = app.entry().hand().chain();
  if (chain && chain->has_hopped() && !app.workspace().cursor.selection()) {
    if (app.entry().hand().may_stop() && button("Stop here", {.kind = ButtonKind::Primary, .finger = true}))
      app.entry().stop_chain();
    if (button("Cancel", {.finger = true})) app.entry().cancel();
  }
  if (app.workspace().cursor.selection() && button("Back", {.kind = ButtonKind::Primary}))
    app.workspace().cursor.clear_selection();
  // The row grows leftward, so these stay under the pointer when Back appears.
  stage.buttons(ButtonRow::Status);
}

}  // namespace

void draw_status_line(Stage& stage, Rect rect, const std::string& prompt) {
  {
    const RightAligned row("status", rect);
    status_buttons(stage);
  }
  const Status status = current_status(stage.app(), prompt);
  rect.Min.x += px(size::tight_gap);
  if (status.text.empty() || rect.GetWidth() < px(size::finger)) return;
  for (const Font font : {Font::Body, Font::Small}) {
    const float height = measure(status.text, font, rect.GetWidth()).y;
    if (height > rect.GetHeight()) continue;
    move_cursor(snapped({rect.Min.x, rect.GetCenter().y - height / 2}));
    return wrapped(status.text, {font, status.tone}, rect.GetWidth());
  }
  move_cursor(snapped({rect.Min.x, rect.GetCenter().y - font_height(Font::Small) / 2}));
  elided(status.text, {Font::Small, status.tone}, rect.GetWidth());
}

}  // namespace hopscope::ui
