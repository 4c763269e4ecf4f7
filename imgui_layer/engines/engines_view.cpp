#include "imgui_layer/engines/engines_view.hpp"

#include "imgui_layer/engines/budget_field.hpp"
#include "imgui_layer/engines/command_field.hpp"
#include "imgui_layer/engines/console_panel.hpp"
#include "imgui_layer/engines/options_form.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr std::string_view engine_panel = "engine";

class EnginesView final : public View {
 public:
  explicit EnginesView(EnginesDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {{.id = engine_panel,
             .title = "Engine",
             .help =
                 "An outside engine's latest score and the play that it expects, and below them the UCI log: "
                 "> is what Hopscope sent, < what the engine said, and # a remark of Hopscope's.",
             .dock = Dock::Left,
             .order = 40,
             .weight = 1.2F,
             .offered = [this] { return console_.has_console() && !deps_.board.is_in(app::ModeId::Learn); },
             .draw = [this] { console_.draw(); },
             .tab = {.icon = Icon::Computer, .label = "Engine", .least_height = 240}}};
  }

  void keys_and_dialogs() override {
    if (console_.follow_new_console()) deps_.shell.suggest(engine_panel);
    if (auto wish = std::exchange(engines_.wish, std::nullopt)) {
      wish_ = std::move(*wish);
      asks_for_command_ = true;
      command_.show("");
    }
    if (const auto command = std::exchange(engines_.to_edit, std::nullopt)) {
      edits_options_ = true;
      options_.reset();
      budget_.show(engines_.profile(*command).budget);
      command_.show(*command);
      command_.try_it(deps_.board.game());
    }
    if (!asks_for_command_ && !edits_options_) command_.give_up();
    command_dialog();
    options_dialog();
  }

 private:
  void command_dialog() {
    const Dialog dialog("Which engine?", asks_for_command_);
    if (!dialog) return;
    wrapped(wish_.purpose, {.tone = Tone::Muted});
    const bool entered = command_.draw();
    if (button("Use it", {.kind = ButtonKind::Primary, .finger = true, .enabled = command_.may_try()}) ||
        entered)
      command_.try_it(deps_.board.game());
    if (!command_.await_answer()) return;
    asks_for_command_ = false;
    wish_.grant(command_.command());
  }

  void options_dialog() {
    constexpr float most_rows = 7;
    const Dialog dialog("Engine options", edits_options_);
    if (!dialog) return;
    const std::string command = command_.command();
    app::EngineProfile profile = engines_.profile(command);
    elided(profile.name, {.font = Font::Strong});
    elided(command, {Font::Mono, Tone::Muted});
    text("Budget for Analysis and Why not");
    if (budget_.draw() && budget_.read()) {
      profile.budget = *budget_.read();
      engines_.remember(profile);
    }
    if (const auto introduction = command_.await_answer()) options_.emplace(engines_, command, *introduction);
    command_.draw_complaint();
    if (options_) options_->draw(most_rows);
    const Flow flow;
    if (button("Done", {.kind = ButtonKind::Primary, .finger = true})) edits_options_ = false;
    if (button("Forget this engine", {.finger = true})) {
      engines_.forget(command);
      edits_options_ = false;
    }
  }

  EnginesDeps deps_;
  app::Engines& engines_ = deps_.engines;
  ConsolePanel console_{deps_};
  CommandField command_{engines_};
  bool asks_for_command_ = false;
  app::Engines::Wish wish_;
  bool edits_options_ = false;
  BudgetField budget_;
  std::optional<OptionsForm> options_;
};

}  // namespace

std::unique_ptr<View> make_engines_view(const EnginesDeps& deps) {
  return std::make_unique<EnginesView>(deps);
}

}  // namespace hopscope::ui
