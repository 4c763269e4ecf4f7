#include "imgui_layer/learn/learn_view.hpp"

#include "app/learn/library.hpp"
#include "imgui_layer/learn/contents_panel.hpp"
#include "imgui_layer/learn/progress_dialog.hpp"
#include "imgui_layer/learn/puzzle_words.hpp"
#include "imgui_layer/learn/task_card.hpp"
#include "imgui_layer/widgets/file_picker.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr std::string_view task_panel = "task";

std::string_view way_back_label(const app::ReturnPoint& from) {
  if (from.mode != app::ModeId::Learn)
    return from.mode == app::ModeId::Play ? "Back to the game" : "Back to Study";
  if (from.section == app::Section::Lessons) return "Back to the lesson";
  if (from.section == app::Section::Endings) return "Back to the ending";
  return from.section == app::Section::Puzzles ? "Back to the puzzle" : "Back to the game";
}

class LearnView final : public View {
 public:
  explicit LearnView(LearnDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {
        {.id = "learn",
         .title = "Contents",
         .help = "Lessons teach each game from the first move. Puzzles are chosen to match your rating. "
                 "Endings are played against perfect defence. Every rule has a position to try. Take them in "
                 "any order: your progress is saved.",
         .dock = Dock::Left,
         .order = 0,
         .weight = 2,
         .offered = [this] { return active(); },
         .draw =
             [this] {
               if (contents_.draw()) deps_.shell.show_board();
             },
         .tab = {.icon = Icon::Book, .label = "Contents", .is_main = true, .least_height = 200}},
        {.id = task_panel,
         .title = "Task",
         .help = "What to do on the board, and how your try went. If you hide this, it goes above the board.",
         .dock = Dock::Right,
         .order = 0,
         .weight = 1.1F,
         .needs_columns = true,
         .offered = [this] { return active(); },
         .draw = [this] { draw_task_panel(deps_); }}};
  }

  void menu(MenuId menu) override {
    if (menu == MenuId::File && menu_item("Open lessons or problems…"))
      picker_.ask({.title = "Open lessons or problems", .extensions = {"lessons", "pdn", "pgn", "txt"}});
    if (menu == MenuId::Game && deps_.board.is_in(app::ModeId::Study) &&
        menu_item("Play it out against the engine", {.enabled = may_play_out()})) {
      play_out();
    }
    if (menu == MenuId::Game && active() && menu_item("Open in Study"))
      deps_.navigation.open_in_study(Record(learn_.history()));
    if (menu == MenuId::Game && menu_item("My progress…")) {
      deps_.navigation.choose_mode(app::ModeId::Learn);
      learn_.take_stock();
      shows_progress_ = true;
    }
    if (menu == MenuId::Help && menu_item("Rules of the game")) {
      deps_.navigation.choose_mode(app::ModeId::Learn);
      learn_.choose_section(app::Section::Rules);
      deps_.shell.reveal("learn");
    }
  }

  void buttons(ButtonRow row) override {
    if (row != ButtonRow::Status || deps_.board.cursor().selection()) return;
    if (const auto& refusal = deps_.entry.refusal()) {
      if (button("See the rule")) {
        refusal_ = *refusal;
        refused_in_ = return_point();
        rule_open_ = true;
      }
    } else if (is_a_problem() && button("Play it out")) {
      play_out();
    }
    const std::optional<app::ReturnPoint> from = learn_.came_from();
    const ButtonKind kind =
        learn_.section() == app::Section::Rules ? ButtonKind::Primary : ButtonKind::Normal;
    if (from && button(way_back_label(*from), {.kind = kind})) go_back(*from);
  }

  void keys_and_dialogs() override {
    if (active()) {
      take_task_keys(deps_);
      if (const auto exhibit = learn_.take_exhibit()) {
        deps_.show_exhibit(*exhibit);
        want_frame_in(0);
      }
    }
    rule_dialog();
    shows_progress_ &= active();
    draw_progress_dialog(deps_, shows_progress_);
    if (const auto path = picker_.draw()) open_lessons(*path);
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    if (!active()) return {};
    return {{"Learning", "H", "A hint, or show the example"},
            {"Learning", "R", "Retry"},
            {"Learning", "N", "Next, or skip"},
            {"Learning", "Enter", "Next after a success, retry after a wrong try"}};
  }

  bool open_file(const std::string& path) override {
    const auto bytes = deps_.files.read(path, app::largest_lesson_file);
    if (!app::is_lesson_file(path, bytes.value_or(""))) return false;
    open_course(path);
    return true;
  }

  [[nodiscard]] std::optional<app::ModeId> mode() const override { return app::ModeId::Learn; }
  [[nodiscard]] float strip_height(Strip strip) const override {
    return strip == Strip::AboveBoard && !deps_.shell.shows(task_panel) ? task_card_height() : 0;
  }
  [[nodiscard]] float strip_stretch() const override { return task_card_stretch(); }
  void strip(Strip /*strip*/, const Rect& rect) override { draw_task_card(deps_, rect); }
  [[nodiscard]] std::string prompt() const override {
    const std::string result = puzzle_result_line(learn_);
    return result.empty() ? learn_.practice().goal_line() : result;
  }
  [[nodiscard]] std::string caption() const override {
    const app::Practice& practice = learn_.practice();
    return practice.feedback() ? practice.feedback()->text : practice.task_text();
  }

 private:
  [[nodiscard]] bool active() const { return deps_.board.is_in(app::ModeId::Learn); }
  [[nodiscard]] app::ReturnPoint return_point() const {
    return {deps_.board.mode().id(), deps_.board.game(), learn_.section()};
  }

  [[nodiscard]] bool may_play_out() const {
    const History& root = deps_.board.cursor().root();
    return deps_.board.is_in(app::ModeId::Study) && !root.outcome() && !root.position().is_practice_diagram();
  }

  // The button is for a position that somebody has set up. The menu offers any.
  [[nodiscard]] bool is_a_problem() const {
    const History& root = deps_.board.cursor().root();
    return may_play_out() && root.plies() == 0 && root.start().key() != Position::start(root.game()).key();
  }

  void play_out() {
    History start = deps_.board.cursor().root();
    const app::ReturnPoint from = return_point();
    deps_.navigation.choose_mode(app::ModeId::Learn);
    learn_.play_out(std::move(start), from);
  }

  void go_back(app::ReturnPoint from) {
    if (from.mode == app::ModeId::Learn) learn_.come_back();
    deps_.navigation.choose_mode(from.mode);
  }

  void open_lessons(const std::string& path) {
    if (app::is_game_file(path)) {
      deps_.navigation.choose_mode(app::ModeId::Learn);
      return learn_.open_problems(deps_.files, path, std::string(utf8_encoding));
    }
    open_course(path);
  }

  void open_course(const std::string& path) {
    auto course = deps_.files.read(path, app::largest_lesson_file).and_then([&](const std::string& bytes) {
      return app::read_course(bytes).map_error([&](const Fault& fault) { return fault.within(path); });
    });
    if (!course) {
      deps_.notices.report(course.error().message());
      return;
    }
    deps_.navigation.choose_mode(app::ModeId::Learn);
    learn_.open_course(std::move(*course));
  }

  void rule_dialog() {
    const Dialog dialog("The rule", rule_open_);
    if (!dialog) return;
    const Game game = refused_in_.game;
    const app::Lesson& rule = app::rules_reference(game).lessons[app::rule_broken(game, refusal_)];
    const app::Task& example = rule.tasks.front();
    wrapped(deps_.preferences.wording(game).refusal(refusal_), {.tone = Tone::Muted});
    ImGui::Spacing();
    heading(rule.title);
    wrapped(example.text);
    if (!example.ruling.empty()) wrapped("Ruling: " + example.ruling, {.tone = Tone::Warning});
    ImGui::Spacing();
    const Flow flow;
    if (button("Carry on", {.kind = ButtonKind::Primary, .finger = true}) || take_once(Key::Enter))
      rule_open_ = false;
    if (button("Try it on a board", {.finger = true})) {
      rule_open_ = false;
      deps_.navigation.choose_mode(app::ModeId::Learn);
      learn_.try_rule(refusal_, refused_in_);
    }
  }

  LearnDeps deps_;
  app::Learn& learn_ = deps_.learn;
  bool shows_progress_ = false;
  ContentsPanel contents_{learn_, shows_progress_};
  FilePicker picker_{deps_.files};
  Refusal refusal_;
  app::ReturnPoint refused_in_;
  bool rule_open_ = false;
};

}  // namespace

std::unique_ptr<View> make_learn_view(const LearnDeps& deps) { return std::make_unique<LearnView>(deps); }

}  // namespace hopscope::ui
