#include "imgui_layer/learn/contents_panel.hpp"

#include <fmt/core.h>

#include "app/learn/learn.hpp"
#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float entry_number_width = 32;
constexpr float course_heading_height = 38;
constexpr float course_gauge_height = 3;

// In the order of the puzzles' difficulties.
constexpr std::array<std::string_view, ai::hardest_puzzle + 1> difficulty_labels{
    "Any grade", "Easiest", "Easy", "Medium", "Hard", "Hardest"};

void draw_chapter(std::string_view title) {
  Rect rect = place_item({ImGui::GetContentRegionAvail().x, px(size::control)});
  rect.Min += px(size::tight_gap, size::gap);
  text_in(rect, title, {Font::SmallStrong, Tone::Muted});
}

}  // namespace

bool ContentsPanel::draw() {
  if (int section = static_cast<int>(learn_.section());
      segmented({"Lessons", "Puzzles", "Rules"}, section, full_width)) {
    learn_.choose_section(static_cast<app::Section>(section));
  }
  if (learn_.section() == app::Section::Puzzles) draw_puzzle_filter();

  const Id id(static_cast<int>(learn_.section()));
  if (begin_child("entries", {0, 0}, false)) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    switch (learn_.section()) {
      case app::Section::Lessons: draw_courses(); break;
      case app::Section::Puzzles: draw_puzzles(); break;
      case app::Section::Rules: draw_lessons(*learn_.bookmark()->course); break;
      case app::Section::PlayOut: empty_state("You are playing out a position from Study."); break;
    }
    ImGui::PopStyleVar();
  }
  ImGui::EndChild();
  return std::exchange(has_chosen_, false);
}

void ContentsPanel::draw_courses() {
  const app::Bookmark here = learn_.bookmark().value();
  if (followed_ != &here.lesson()) unfolded_ = here.course;
  for (int number = 0; const app::Course* course : learn_.courses()) {
    const Id id(number++);
    draw_course_heading(*course);
    if (course == unfolded_) draw_lessons(*course);
  }
}

void ContentsPanel::draw_course_heading(const app::Course& course) {
  const Press press = list_row(0, fmt::format("Course: {}", course.title), false, px(course_heading_height));
  if (press.clicked) unfolded_ = unfolded_ == &course ? nullptr : &course;

  const std::size_t done = learn_.progress().lessons_done(course);
  const std::string tally = fmt::format("{} of {}", done, course.lessons.size());
  const Rect line{press.rect.Min + px(size::row, 0), press.rect.Max - px(size::gap, size::gap)};
  ImDrawList* list = ImGui::GetWindowDrawList();
  draw_icon(list, unfolded_ == &course ? Icon::ChevronDown : Icon::ChevronRight,
            {press.rect.Min.x + px(size::row) / 2, line.GetCenter().y}, px(size::icon), colours().muted);
  draw_label({line.Min, line.Max - ImVec2{measure(tally).x, 0}}, course.title, colours().text, Font::Strong,
             0);
  text_in(line, tally, small_print, 1);

  Rect bar{line.GetBL(), line.Max + px(0, course_gauge_height)};
  list->AddRectFilled(bar.Min, bar.Max, colours().control, bar.GetHeight());
  bar.Max.x =
      bar.Min.x + bar.GetWidth() * static_cast<float>(done) / static_cast<float>(course.lessons.size());
  if (done > 0) list->AddRectFilled(bar.Min, bar.Max, colours().good, bar.GetHeight());
}

void ContentsPanel::draw_lessons(const app::Course& course) {
  std::string_view chapter;
  for (std::size_t i = 0; i < course.lessons.size(); ++i) {
    const app::Lesson& lesson = course.lessons[i];
    if (std::exchange(chapter, lesson.chapter) != lesson.chapter) draw_chapter(lesson.chapter);
    const std::size_t done = learn_.progress().tasks_done(course, lesson);
    const bool finished = done == lesson.tasks.size();
    std::string note = lesson.has_ruling() ? "ruling" : "";
    if (done > 0 && !finished) note = fmt::format("{} of {}", done, lesson.tasks.size());
    if (draw_entry({&lesson, static_cast<int>(i) + 1, lesson.title, note, finished,
                    &lesson == &learn_.bookmark()->lesson()}))
      learn_.open_lesson(course, i);
  }
}

void ContentsPanel::draw_puzzle_filter() {
  app::PuzzleFilter filter = learn_.filter();
  const std::span<const ai::Puzzle> puzzles = app::puzzles_for(learn_.history().game());
  std::vector<std::optional<ai::PuzzleTheme>> themes{std::nullopt};
  std::vector<std::string_view> theme_labels{"Any theme"};
  for (const ai::PuzzleThemeFacts& each : ai::puzzle_themes) {
    if (filter.theme != each.theme &&
        std::ranges::none_of(puzzles, [&](const ai::Puzzle& puzzle) { return puzzle.has(each.theme); }))
      continue;
    themes.emplace_back(each.theme);
    theme_labels.push_back(each.name);
  }

  int difficulty = filter.difficulty.value_or(0);
  auto theme = static_cast<int>(std::ranges::find(themes, filter.theme) - themes.begin());
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(size::tight_gap)) / 2);
  const Flow flow(px(size::tight_gap));
  bool changed = combo("Difficulty", difficulty_labels, difficulty, width);
  changed |= combo("Theme", theme_labels, theme, width);
  if (!changed) return;
  learn_.set_filter(
      {difficulty > 0 ? std::optional(difficulty) : std::nullopt, themes[static_cast<std::size_t>(theme)]});
}

void ContentsPanel::draw_puzzles() {
  std::vector<const ai::Puzzle*> shown;
  for (const ai::Puzzle& puzzle : app::puzzles_for(learn_.history().game())) {
    if (learn_.filter().admits(puzzle)) shown.push_back(&puzzle);
  }
  if (shown.empty()) {
    empty_state("No puzzle has both that difficulty and that theme.");
    return;
  }

  const auto is_solved = [&](const ai::Puzzle* puzzle) { return learn_.progress().is_solved(*puzzle); };
  draw_chapter(fmt::format("{} of {} solved", std::ranges::count_if(shown, is_solved), shown.size()));
  for (const ai::Puzzle* puzzle : shown) {
    // A theme is a hint, so it shows only once the puzzle is solved.
    const int number = app::puzzle_number(*puzzle);
    const std::string title = puzzle->goal == ai::PuzzleGoal::WinGame ? "Win the game" : "Win material";
    const std::string note =
        is_solved(puzzle) && !puzzle->themes.empty()
            ? std::string(ai::facts(puzzle->themes.front()).name)
            : std::string(difficulty_labels[static_cast<std::size_t>(puzzle->difficulty)]);
    if (draw_entry(
            {puzzle, number, title, note, is_solved(puzzle), puzzle == learn_.practice().task().puzzle}))
      learn_.open(*puzzle);
  }
}

bool ContentsPanel::draw_entry(const Entry& entry) {
  const Press press = list_row(entry.number, entry.title, entry.current);
  if (entry.current && std::exchange(followed_, entry.subject) != entry.subject) {
    const Rect view = ImGui::GetCurrentWindowRead()->InnerRect;
    if (press.rect.Min.y < view.Min.y || press.rect.Max.y > view.Max.y) ImGui::SetScrollHereY();
    want_frame_in(0);
  }
  if (!press.visible) return false;

  const Rect margin{press.rect.Min, {press.rect.Min.x + px(entry_number_width), press.rect.Max.y}};
  if (entry.done) {
    draw_icon(ImGui::GetWindowDrawList(), Icon::Check, margin.GetCenter(), px(size::icon), colours().good);
  } else {
    draw_label(margin, std::to_string(entry.number), colours().muted, Font::Small, 0.5F);
  }
  Rect line{margin.GetTR(), press.rect.Max - px(size::gap, 0)};
  if (!entry.note.empty()) {
    text_in(line, entry.note, small_print, 1);
    line.Max.x -= measure(entry.note, Font::Small).x + px(size::gap);
  }
  draw_label(line, entry.title, colours().text, entry.current ? Font::Strong : Font::Body, 0);
  has_chosen_ |= press.clicked;
  return press.clicked;
}

}  // namespace hopscope::ui
