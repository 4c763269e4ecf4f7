#include "imgui_layer/maker/maker_view.hpp"

#include <fmt/core.h>

#include "app/learn/game_tasks.hpp"
#include "imgui_layer/maker/lesson_parts.hpp"
#include "imgui_layer/widgets/file_picker.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr std::string_view lesson_panel = "maker";

// "The two-for-one" is "the-two-for-one.lessons".
std::string lesson_file_name(std::string_view title) {
  constexpr std::size_t longest = 60;
  std::string name;
  for (std::string_view next; name.size() < longest && !(next = text::first_character(title)).empty();) {
    title.remove_prefix(next.size());
    if (next.size() > 1 || text::is_letter(next.front()) || text::is_digit(next.front())) {
      name += text::lower(next);
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return (name.empty() ? "lesson" : name) + ".lessons";
}

class MakerView final : public View {
 public:
  explicit MakerView(MakerDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {
        {.id = lesson_panel,
         .title = "Lesson",
         .help =
             "The main line is the answer, and comments are the text. A variation is a wrong try, or another "
             "solution if it is marked !. Arrows and marks are the hints. The lesson follows your edits, and "
             "the engine and the ending tables check it. Click a warning to go to its move.",
         .dock = Dock::Right,
         .order = -1,
         .weight = 2,
         .offered = [this] { return is_offered(); },
         .draw = [this] { draw_panel(); },
         .tab = {.icon = Icon::Book, .label = "Lesson", .least_height = 320}}};
  }

  void menu(MenuId menu) override {
    if (menu != MenuId::Game || !is_in_study()) return;
    if (menu_item("Make a lesson", {.enabled = study_.may_move()})) open_panel();
    if (menu_item("Solve the file's problems",
                  {.enabled = study_.document().games().size() > 1 || app::is_set_up(study_.record())})) {
      deps_.navigation.choose_mode(app::ModeId::Learn);
      deps_.learn.open_problems(study_.document().name(), study_.document().games());
    }
  }

  void keys_and_dialogs() override {
    is_offered() && deps_.shell.shows(lesson_panel) ? maker_.update(study_.document().games())
                                                    : maker_.rest();
    if (wish_ && maker_.is_current()) (this->*std::exchange(wish_, nullptr))();
    if (const auto path = picker_.draw()) save(*path);
  }

 private:
  [[nodiscard]] bool is_in_study() const { return deps_.board.is_in(app::ModeId::Study); }
  [[nodiscard]] bool is_offered() const { return is_open_ && is_in_study() && study_.editor() == nullptr; }

  void open_panel() {
    is_open_ = true;
    maker_.update(study_.document().games());
    if (!parts_.current()) parts_.add_shown_game();
    deps_.shell.reveal(lesson_panel);
  }

  void draw_panel() {
    maker_.update(study_.document().games());
    const app::Course& course = maker_.draft().course;
    text_field("Lesson title", maker_.plan.title, {.hint = "Title"});
    {
      const Flow flow(px(size::tight_gap));
      const Disabled empty(course.lessons.empty());
      if (button("Preview", {.kind = ButtonKind::Primary})) wish_ = &MakerView::preview;
      if (button("Save…")) wish_ = &MakerView::ask_where_to_save;
      if (button("Copy its link")) wish_ = &MakerView::copy_link;
    }
    draw_state_of_checks();
    if (parts_.draw()) deps_.shell.show_board();
  }

  void draw_state_of_checks() {
    const auto left = static_cast<long long>(maker_.tasks_to_check());
    if (left > 0)
      return working(fmt::format("{} {}", maker_.is_solving() ? "Solving the endings of" : "Checking",
                                 text::counted(left, "task")));
    const auto warnings = std::ssize(maker_.warnings());
    const bool is_clean = warnings == 0 && !maker_.draft().course.lessons.empty();
    elided(is_clean ? "The checks found nothing wrong." : text::counted(warnings, "warning"),
           {.tone = is_clean       ? Tone::Good
                    : warnings > 0 ? Tone::Warning
                                   : Tone::Muted});
  }

  void preview() {
    const app::Draft& draft = maker_.draft();
    if (draft.course.lessons.empty() || !is_in_study()) return;
    const std::optional<std::size_t> part = parts_.current();
    const app::ReturnPoint from{app::ModeId::Study, deps_.board.game(), deps_.learn.section()};
    deps_.navigation.choose_mode(app::ModeId::Learn);
    deps_.learn.preview(draft.course, part ? draft.parts[*part].lesson.value_or(0) : 0, from);
    deps_.shell.show_board();
  }

  void ask_where_to_save() {
    picker_.ask({FileRequest::Purpose::Save,
                 "Save the lesson",
                 {"lessons"},
                 lesson_file_name(maker_.draft().course.title)});
  }

  void save(const std::string& path) {
    const auto saved = maker_.draft().file_text().and_then(
        [&](const std::string& file) { return deps_.files.write(path, file); });
    if (!saved)
      return deps_.notices.report(fmt::format("The lesson was not saved: {}.", saved.error().message()));
    deps_.notices.tell(fmt::format("Saved {}.", app::file_name(path)));
  }

  void copy_link() {
    deps_.copy_link({.mode = app::ModeId::Learn, .lessons = write_lesson_fields(maker_.draft().fields)});
  }

  MakerDeps deps_;
  app::Study& study_ = deps_.study;
  app::LessonMaker& maker_ = deps_.learn.maker();
  LessonParts parts_{maker_, study_};
  FilePicker picker_{deps_.files};
  void (MakerView::*wish_)() = nullptr;  // waits for the draft to have the last edit
  bool is_open_ = false;
};

}  // namespace

std::unique_ptr<View> make_maker_view(const MakerDeps& deps) { return std::make_unique<MakerView>(deps); }

}  // namespace hopscope::ui
