#include "imgui_layer/coach/coach_view.hpp"

#include "imgui_layer/coach/coach_panel.hpp"
#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/coach/retry_strips.hpp"
#include "imgui_layer/coach/review_panel.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

class CoachView final : public View {
 public:
  explicit CoachView(CoachDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {
        {.id = "coach",
         .title = "Coach",
         .help = "What the coach says is counted on a line that the engine has checked. Click a move of the "
                 "line to see it on the board, and step on from there.",
         .dock = Dock::Right,
         .order = 1,
         .weight = 0.8F,
         .offered = [this] { return coach_has_something_to_say(deps_); },
         .draw = [this] { draw_coach_panel(deps_); },
         .tab = {.icon = Icon::Bulb, .label = "Coach"}},
        {.id = "review",
         .title = "Review",
         .help = "How the score went, with each inaccuracy, mistake and blunder marked. Click one to "
                 "see why, and retry it. The better move stays hidden until you ask for it.",
         .dock = Dock::Right,
         .order = 2,
         .weight = 2,
         .offered = [this] { return coach_.review() != nullptr; },
         .draw = [this] { review_.draw(); },
         .tab = {.icon = Icon::Chart, .label = "Review", .least_height = 280}}};
  }

  void menu(MenuId menu) override {
    if (menu != MenuId::Game || !has_a_game()) return;
    if (at_table()) {
      if (menu_item("Hint", {.shortcut = "H", .enabled = coach_.hint().may_ask()})) ask_for_hint();
      if (menu_item("Warn me after a blunder", {.checked = deps_.preferences.get(app::warn_of_blunders)}))
        deps_.preferences.toggle(app::warn_of_blunders);
    }
    if (menu_item("Review the game", {.shortcut = "V", .enabled = coach_.may_review()})) start_review();
    if (!at_table() && coach_.review() != nullptr &&
        menu_item("Write the review into the game", {.enabled = coach_.may_write_notes()}))
      write_notes(deps_);
  }

  void buttons(ButtonRow row) override {
    if (row == ButtonRow::Seat &&
        icon_button(Icon::Bulb, "Hint (H)", {.finger = true, .enabled = coach_.hint().may_ask()}))
      ask_for_hint();
    if (row == ButtonRow::Result && coach_.may_review() && button("Review", {.finger = true})) start_review();
  }

  void keys_and_dialogs() override {
    const bool speaks = coach_has_something_to_say(deps_);
    if (!std::exchange(spoke_, speaks) && speaks) deps_.shell.reveal("coach");
    if (deps_.board.is_in(app::ModeId::Retry)) {
      take_retry_keys(deps_);
      return;
    }
    if (at_table() && take_once(Key::H)) ask_for_hint();
    if (has_a_game() && take_once(Key::V)) start_review();
    if (app::Review* const review = coach_.review()) {
      if (take_once(Key::J)) review->choose_slip(true);
      if (take_once(Key::J, with_shift)) review->choose_slip(false);
    }
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    if (deps_.board.is_in(app::ModeId::Retry)) {
      return {{"Retry", "H", "Hint: the piece, then the answer"},
              {"Retry", "Ctrl+Z", "Try again"},
              {"Retry", "J", "The next mistake"},
              {"Retry", "Escape", "Back to the game"}};
    }
    if (!has_a_game()) return {};
    std::vector<KeyHelp> keys{{"Coach", "V", "Review the game"},
                              {"Coach", "J, Shift+J", "The next or previous mistake"}};
    if (at_table()) keys.insert(keys.begin(), {"Coach", "H", "Hint: the piece, then the move"});
    return keys;
  }

  [[nodiscard]] std::optional<app::ModeId> mode() const override { return app::ModeId::Retry; }
  [[nodiscard]] float strip_height(Strip /*strip*/) const override { return px(size::seat); }
  [[nodiscard]] bool keeps_strip_below() const override { return true; }
  void strip(Strip strip, const Rect& rect) override { draw_retry_strip(deps_, strip, rect); }
  [[nodiscard]] std::string prompt() const override { return retry_prompt(deps_); }

 private:
  [[nodiscard]] bool at_table() const { return deps_.board.is_in(app::ModeId::Play); }
  [[nodiscard]] bool has_a_game() const { return at_table() || deps_.board.is_in(app::ModeId::Study); }

  void ask_for_hint() {
    if (!coach_.hint().may_ask()) return;
    coach_.hint().ask();
    deps_.shell.reveal("coach");
  }

  void start_review() {
    if (coach_.may_review()) {
      coach_.start_review();
      deps_.shell.reveal("review");
    } else {
      deps_.notices.tell(at_table() ? "A game can be reviewed once it is over."
                                    : "There are no moves to review.");
    }
  }

  CoachDeps deps_;
  app::Coach& coach_ = deps_.coach;
  ReviewPanel review_{deps_};
  bool spoke_ = false;
};

}  // namespace

std::unique_ptr<View> make_coach_view(const CoachDeps& deps) { return std::make_unique<CoachView>(deps); }

}  // namespace hopscope::ui
