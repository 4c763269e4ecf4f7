#include "imgui_layer/learn/progress_dialog.hpp"

#include <fmt/core.h>

#include "imgui_layer/learn/puzzle_words.hpp"
#include "imgui_layer/learn/rating_chart.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float progress_width = 820;
constexpr float progress_two_column_width = 640;
constexpr float progress_chart_height = 140;
constexpr float next_step_height = 44;
constexpr std::size_t most_next_steps = 3;
constexpr float theme_tally_width = 68;
constexpr float theme_form_width = 62;

struct NextStep {
  Icon icon{};
  std::string title;
  std::string reason;
  std::function<void()> take;
};

// The most pressing first.
std::vector<NextStep> next_steps(const LearnDeps& deps) {
  app::Learn& learn = deps.learn;
  const app::PuzzleTrainer& trainer = learn.trainer();
  const auto practise = [&learn](std::optional<ai::PuzzleTheme> theme) {
    return [&learn, theme] { learn.practise({learn.trainer().filter().challenge, theme}); };
  };
  std::vector<NextStep> steps;
  if (const int due = trainer.repeats_due(); due > 0) {
    steps.push_back({Icon::Undo, fmt::format("Try {} again", text::counted(due, "position")),
                     "Puzzles you missed, and slips from your games", [&learn] { learn.repeat_missed(); }});
  }
  if (const auto theme = trainer.standing().weakest_theme()) {
    steps.push_back({Icon::Bulb, fmt::format("Practise: {}", text::lower(ai::facts(*theme).name)),
                     "Your weakest theme", practise(theme)});
  }
  const app::Course& course = app::course_for(trainer.game());
  if (const std::size_t done = learn.progress().lessons_done(course); done < course.lessons.size()) {
    steps.push_back({Icon::Book, done == 0 ? "Take the lessons" : "Go on with the lessons",
                     fmt::format("{} of {} done", done, course.lessons.size()),
                     [&learn] { learn.choose_section(app::Section::Lessons); }});
  }
  steps.push_back(
      {Icon::Play, "Solve new puzzles",
       trainer.standing().is_provisional() ? "They will settle your rating" : "Chosen to match your rating",
       practise(std::nullopt)});
  steps.push_back({Icon::Board, "Play a game", "Your worst slips in it will become puzzles",
                   [&navigation = deps.navigation] { navigation.choose_mode(app::ModeId::Play); }});
  steps.resize(std::min(steps.size(), most_next_steps));
  return steps;
}

void draw_rating(const app::PuzzleTrainer& trainer) {
  const app::PuzzleStanding& standing = trainer.standing();
  text("Puzzle rating " + rating_text(standing), {.font = Font::Title});
  wrapped(fmt::format(
              "{} of {} solved. {}", trainer.solved(), text::grouped(app::puzzles_for(trainer.game()).size()),
              standing.curve.empty() ? "Everybody starts here, and each new puzzle moves the rating."
              : standing.is_provisional()
                  ? "The ? goes once the rating has settled."
                  : fmt::format("The rating is good to about ±{:.0f}.", 2 * standing.glicko.deviation)),
          {.tone = Tone::Muted});
  if (!standing.curve.empty()) draw_rating_chart(standing.curve, px(progress_chart_height));
}

// These two return whether the learner set off on something.
bool draw_next_steps(const LearnDeps& deps) {
  ImGui::Spacing();
  strong("What to do next");
  for (int number = 0; const NextStep& step : next_steps(deps)) {
    const Press press = list_row(number++, step.title, false, target(next_step_height));
    Rect lines = inset(press.rect, px(size::leading));
    ImDrawList* list = ImGui::GetWindowDrawList();
    draw_icon(list, step.icon, cut_left(lines, px(size::control), px(size::tight_gap)).GetCenter(),
              px(size::icon), colours().accent);
    draw_icon(list, Icon::ChevronRight, cut_right(lines, px(size::row)).GetCenter(), px(size::icon),
              colours().muted);
    draw_label(cut_top(lines, lines.GetHeight() / 2), step.title, colours().text, Font::Body, 0);
    text_in(lines, step.reason, small_print);
    if (!press.clicked) continue;
    step.take();
    return true;
  }
  return false;
}

bool draw_themes(app::Learn& learn) {
  using Form = app::ThemeRecord::Form;
  strong("Themes");
  const std::vector<app::ThemeRecord>& themes = learn.trainer().standing().themes;
  wrapped(themes.empty() ? "Try a few puzzles, and your strong and weak themes will show here."
                         : "Solved at the first try. Choose one to practise.",
          small_print);
  std::optional<ai::PuzzleTheme> chosen;
  const Id id("themes");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
  for (const app::ThemeRecord& record : themes) {
    const ai::PuzzleThemeFacts& theme = ai::facts(record.theme);
    const Press press = list_row(static_cast<int>(record.theme), theme.name);
    tooltip(theme.explanation);
    Rect line{press.rect.Min + px(size::tight_gap, 0), press.rect.Max - px(size::tight_gap, 0)};
    text_in(cut_right(line, px(theme_tally_width)), fmt::format("{} of {}", record.solved, record.tried),
            small_print, 1);
    const Rect form = cut_right(line, px(theme_form_width));
    const bool is_strong = record.form == Form::Strong;
    if (is_strong || record.form == Form::Weak)
      badge_at({form.Min.x, form.GetCenter().y}, is_strong ? "strong" : "weak",
               is_strong ? Tone::Good : Tone::Warning);
    draw_label(line, theme.name, colours().text, Font::Body, 0);
    if (press.clicked) chosen = record.theme;
  }
  ImGui::PopStyleVar();
  if (chosen) learn.practise({learn.trainer().filter().challenge, chosen});
  return chosen.has_value();
}

}  // namespace

void draw_progress_dialog(const LearnDeps& deps, bool& open) {
  const Dialog dialog("My progress", open, px(progress_width));
  if (!dialog) return;
  const bool is_wide = ImGui::GetContentRegionAvail().x >= px(progress_two_column_width);
  if (!ImGui::BeginTable("progress", is_wide ? 2 : 1)) return;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 3);
  if (is_wide) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 2);
  ImGui::TableNextColumn();
  text(facts(facts(deps.learn.trainer().game()).standard).title, {Font::SmallStrong, Tone::Muted});
  draw_rating(deps.learn.trainer());
  bool sets_off = draw_next_steps(deps);
  ImGui::TableNextColumn();
  if (is_wide) ImGui::Indent(px(size::indent));
  sets_off = sets_off || draw_themes(deps.learn);
  if (is_wide) ImGui::Unindent(px(size::indent));
  ImGui::EndTable();
  if (!sets_off) return;
  open = false;
  deps.shell.show_board();
}

}  // namespace hopscope::ui
