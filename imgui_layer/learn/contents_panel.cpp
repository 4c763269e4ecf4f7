#include "imgui_layer/learn/contents_panel.hpp"

#include <fmt/core.h>

#include "app/learn/library.hpp"
#include "imgui_layer/learn/puzzles_page.hpp"
#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float entry_number_width = 32;
constexpr float course_heading_height = 38;
constexpr float course_gauge_height = 3;

void draw_chapter(std::string_view title) {
  Rect rect = place_item({ImGui::GetContentRegionAvail().x, px(size::control)});
  rect.Min += px(size::tight_gap, size::gap);
  text_in(rect, title, {Font::SmallStrong, Tone::Muted});
}

}  // namespace

bool ContentsPanel::draw() {
  if (int section = static_cast<int>(learn_.section());
      segmented({"Lessons", "Puzzles", "Endings", "Rules"}, section, full_width)) {
    learn_.choose_section(static_cast<app::Section>(section));
  }
  if (learn_.section() == app::Section::Puzzles) return draw_puzzles_page(learn_, shows_progress_);
  if (learn_.section() == app::Section::Endings) draw_ending_wish();

  const Id id(static_cast<int>(learn_.section()));
  if (begin_child("entries", {0, 0}, false)) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    switch (learn_.section()) {
      case app::Section::Lessons: draw_courses(); break;
      case app::Section::Puzzles: break;
      case app::Section::Endings: draw_lessons(app::classic_endings(learn_.history().game())); break;
      case app::Section::Rules: draw_lessons(*learn_.bookmark()->course); break;
      case app::Section::PlayOut:
        learn_.bookmark() ? draw_preview() : empty_state("You are playing out a position from Study.");
        break;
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

void ContentsPanel::draw_preview() {
  draw_chapter("Preview: no progress is kept");
  draw_lessons(*learn_.bookmark()->course);
}

void ContentsPanel::draw_ending_wish() {
  using ai::endings::Difficulty;
  using ai::endings::Value;
  constexpr std::array<std::string_view, 2> aims{"Win", "Hold"};
  const std::array difficulties{name_of(Difficulty::Easy), name_of(Difficulty::Medium),
                                name_of(Difficulty::Hard)};
  int aim = learn_.fresh_endings().wish().aim == Value::Win ? 0 : 1;
  auto difficulty = static_cast<int>(learn_.fresh_endings().wish().difficulty);
  bool changed = false;
  {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(size::tight_gap)) / 2);
    const Flow flow(px(size::tight_gap));
    changed |= combo("Aim", aims, aim, width);
    changed |= combo("Difficulty", difficulties, difficulty, width);
  }
  has_chosen_ |= button("Fresh ending", {.width = full_width});
  if (changed || has_chosen_)
    learn_.deal_ending({aim == 0 ? Value::Win : Value::Draw, static_cast<Difficulty>(difficulty)});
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
                    learn_.bookmark() && &lesson == &learn_.bookmark()->lesson()}))
      learn_.open_lesson(course, i);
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
