#include "imgui_layer/stepper/stepper_view.hpp"

#include <fmt/core.h>

#include "imgui_layer/export/diagram_export.hpp"
#include "imgui_layer/stepper/jump_path_panel.hpp"
#include "imgui_layer/stepper/transport.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

std::string diagram_caption(const app::Preferences& preferences, const app::Stepper& stepper,
                            DiagramStyle style) {
  const std::optional<app::JumpPath> path = stepper.path();
  if (!path || path->in_hand) {
    const Position& position = path ? path->before : stepper.location().line.start();
    const Wording words(position.game(), style == DiagramStyle::Book ? DiscColours::BlackAndWhite
                                                                     : preferences.disc_colours());
    return fmt::format("{} to move", words.side(position.side_to_move()));
  }
  const std::string move = preferences.numbered(path->before, path->move);
  const bool midway = path->played > 0 && path->played < path->length();
  return midway ? fmt::format("{}, after hop {}", move, path->played) : move;
}

class StepperView final : public View {
 public:
  explicit StepperView(StepperDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {
        {.id = jump_path_panel,
         .title = "Jump path",
         .help =
             "The move on the board, one hop at a time. Click a hop to go to it, or a branch to follow it. "
             "In chesskers, Unrolled repeats the board past its edges, and Torus joins them: drag to turn "
             "it.",
         .dock = Dock::Right,
         .order = 20,
         .draw = [this] { panel_.draw(); },
         .tab = {.icon = Icon::Path, .label = "Path", .least_height = 230}}};
  }

  void menu(MenuId menu) override {
    if (menu == MenuId::File) export_.menu();
    if (menu != MenuId::View || !facts(deps_.board.game()).wraps) return;
    if (const Menu shapes{"Shape of the board"}) {
      shape_item("Flat board", app::JumpPathView::Hops);
      shape_item("Unrolled board", app::JumpPathView::Unrolled);
      shape_item("Board as a torus", app::JumpPathView::Torus);
    }
  }

  void buttons(ButtonRow row) override {
    if (row == ButtonRow::Status && wants_status_buttons()) draw_compact_transport(deps_.stepper);
  }

  void keys_and_dialogs() override {
    export_.draw_dialog();
    app::Stepper& stepper = deps_.stepper;
    if (take(Key::Comma)) stepper.back();
    if (take(Key::Period)) stepper.forward();
    if (take_once(Key::Comma, with_shift)) stepper.to_start();
    if (take_once(Key::Period, with_shift)) stepper.to_end();
    if (take_once(Key::P)) stepper.is_playing() ? stepper.pause() : stepper.play();
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    return {{"Jump path", "Comma, Period", "Back or forward a hop"},
            {"Jump path", "With Shift", "To the first or the last hop"},
            {"Jump path", "P", "Play the hops, or pause"}};
  }

 private:
  void shape_item(std::string_view label, app::JumpPathView shape) {
    app::Settings& settings = deps_.preferences;
    if (!menu_item(label, {.checked = app::board_shape(settings, deps_.board.game()) == shape})) return;
    settings.set(app::settings::view_on_board, shape != app::JumpPathView::Hops);
    if (shape != app::JumpPathView::Hops) settings.set(app::settings::jump_path_view, shape);
  }

  [[nodiscard]] bool wants_status_buttons() const {
    const app::Cursor& cursor = deps_.board.cursor();
    if (cursor.selection()) return true;
    if (deps_.entry.refusal() || deps_.entry.hand().chain()) return false;
    if (!cursor.selected().has_move()) return false;
    // Finger-sized buttons take half of the line, which a single hop is not worth.
    return cursor.selected().move().hops.size() > (for_touch() ? 1U : 0U);
  }

  StepperDeps deps_;
  JumpPathPanel panel_{deps_};
  DiagramExport export_{deps_.files, deps_.notices, deps_.preferences, [this](DiagramStyle style) {
                          return Diagram{.scene = deps_.scene(),
                                         .caption = diagram_caption(deps_.preferences, deps_.stepper, style),
                                         .style = style};
                        }};
};

}  // namespace

std::unique_ptr<View> make_stepper_view(const StepperDeps& deps) {
  return std::make_unique<StepperView>(deps);
}

}  // namespace hopscope::ui
