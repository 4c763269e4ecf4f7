#include "imgui_layer/stepper/stepper_view.hpp"

#include "imgui_layer/export/diagram_export.hpp"
#include "imgui_layer/stepper/jump_path_panel.hpp"
#include "imgui_layer/stepper/transport.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

class StepperView final : public View {
 public:
  explicit StepperView(Stage& stage) : app_(stage.app()), panel_(app_), export_(app_) {}

  std::vector<Panel> panels() override {
    return {
        {.id = panel_id::jump_path,
         .title = "Jump path",
         .help =
             "The move on the board, one hop at a time. Click a hop to go to it, or a branch to follow it. "
             "In chesskers, Unrolled repeats the board past its edges, and Torus joins them: drag to turn "
             "it.",
         .dock = Dock::Right,
         .order = 20,
         .draw = [this] { panel_.draw(); }}};
  }

  void menu(MenuId menu) override {
    if (menu == MenuId::File) export_.menu();
  }

  void buttons(ButtonRow row) override {
    if (row == ButtonRow::Status && status_line_is_ours()) draw_compact_transport(app_.stepper());
  }

  void keys_and_dialogs() override {
    export_.draw_dialog();
    app::Stepper& stepper = app_.stepper();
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
  [[nodiscard]] bool status_line_is_ours() const {
    const app::Cursor& cursor = app_.workspace().cursor;
    if (cursor.selection()) return true;
    if (app_.entry().refusal() || app_.entry().hand().chain()) return false;
    return cursor.selected().has_move() && !cursor.selected().move().is_step();
  }

  app::Application& app_;
  JumpPathPanel panel_;
  DiagramExport export_;
};

}  // namespace

std::unique_ptr<View> make_stepper_view(Stage& stage) { return std::make_unique<StepperView>(stage); }

}  // namespace hopscope::ui
