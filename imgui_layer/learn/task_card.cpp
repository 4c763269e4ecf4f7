#include "imgui_layer/learn/task_card.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/learn/library.hpp"
#include "imgui_layer/learn/puzzle_words.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

using PracticePhase = app::Practice::Phase;

constexpr float task_header_height = 42;
constexpr float task_lines = 4;
constexpr float roomy_task_width = 480;
constexpr float task_dot_pitch = 16;
constexpr float task_dot_radius = 4;
constexpr std::size_t most_task_dots = 6;

float task_bar_height() { return for_touch() ? control_height() + px(size::gap) : px(task_header_height); }

// A paragraph under the task, told apart by its icon as well as by its colour.
struct Remark {
  Icon icon{};
  Tone tone{};
  std::string text;
};

std::optional<Remark> remark_on(const app::Practice& practice) {
  if (const auto& feedback = practice.feedback()) {
    switch (feedback->kind) {
      case app::Feedback::Kind::Hint: return Remark{Icon::Bulb, Tone::Accent, feedback->text};
      case app::Feedback::Kind::Failure: return Remark{Icon::Close, Tone::Danger, feedback->text};
      case app::Feedback::Kind::Encouragement:
      case app::Feedback::Kind::Success: return Remark{Icon::Check, Tone::Good, feedback->text};
    }
  }
  if (practice.task().ruling.empty()) return std::nullopt;
  return Remark{Icon::Flag, Tone::Warning, "Ruling: " + practice.task().ruling};
}

void try_again(const LearnDeps& deps) {
  deps.entry.cancel();
  deps.learn.practice().retry();
}

void ask_for_help(const LearnDeps& deps) {
  app::Practice& practice = deps.learn.practice();
  deps.board.cursor().clear_selection();
  if (practice.is_free()) {
    deps.entry.cancel();
    practice.demonstrate();
  } else {
    practice.hint();
  }
}

std::string task_title(const app::Learn& learn) {
  return learn.bookmark() ? learn.bookmark()->lesson().title : learn.practice().task().title;
}

std::string_view next_label(const app::Learn& learn) {
  if (learn.section() != app::Section::Lessons) return "Next";
  const auto next = learn.bookmark()->next();
  if (!next) return "On to puzzles";
  return next->task_index == 0 ? "Next lesson" : "Next";
}

// Where room is tight it loses its word.
bool help_button(Icon icon, std::string_view name, bool enabled, bool tight) {
  return tight ? icon_button(icon, name, {.kind = ButtonKind::Normal, .enabled = enabled})
               : button(name, {.icon = icon, .enabled = enabled});
}

void draw_task_buttons(const LearnDeps& deps, bool tight) {
  const std::optional<Icon> retry_icon = tight ? std::nullopt : std::optional(Icon::Undo);
  app::Learn& learn = deps.learn;
  app::Practice& practice = learn.practice();
  const PracticePhase phase = practice.phase();
  if ((practice.is_thinking() || learn.fresh_endings().is_dealing()) && !deps.board.is_animating())
    working("");
  if (phase == PracticePhase::Failed) {
    if (practice.may_play_on() && button("Play on")) practice.play_on();
    if (button("Retry", {.kind = ButtonKind::Primary, .icon = retry_icon})) try_again(deps);
  } else {
    if (!practice.attempt().played().empty() && icon_button(Icon::Undo, "Retry")) try_again(deps);
    if (practice.is_free()) {
      if (!practice.task().solutions.empty() && help_button(Icon::Play, "Show me", true, tight))
        ask_for_help(deps);
    } else if (phase != PracticePhase::Solved &&
               help_button(Icon::Bulb, "Hint", practice.has_hint(), tight)) {
      ask_for_help(deps);
    }
  }
  if (!learn.has_next()) return;
  const bool done = phase == PracticePhase::Solved || practice.is_free();
  const ButtonKind kind = learn.came_from() ? ButtonKind::Normal : ButtonKind::Primary;
  if (done ? button(tight ? "Next" : next_label(learn), {.kind = kind})
           : button("Skip", {.kind = ButtonKind::Quiet}))
    learn.next();
}

// One dot a task: filled once it is done, and ringed while it is on the board. `room` shrinks by what they
// take.
void draw_task_dots(const LearnDeps& deps, Rect& room) {
  app::Learn& learn = deps.learn;
  const app::Bookmark here = learn.bookmark().value();
  const std::size_t tasks = here.lesson().tasks.size();
  if (tasks > most_task_dots) {
    const std::string place = fmt::format("{} of {}", here.task_index + 1, tasks);
    text_in(room, place, {.tone = Tone::Muted}, 1);
    room.Max.x -= measure(place).x;
    return;
  }
  room.Max.x -= px(task_dot_pitch) * static_cast<float>(tasks);
  for (std::size_t task = 0; task < tasks; ++task) {
    const bool current = task == here.task_index;
    const std::string name = fmt::format("Task {}", task + 1);
    move_cursor({room.Max.x + px(task_dot_pitch) * static_cast<float>(task), room.Min.y});
    const Press press = pressable(name, {px(task_dot_pitch), room.GetHeight()}, {.selected = current});
    tooltip(name);
    ImDrawList* list = ImGui::GetWindowDrawList();
    const ImVec2 centre = press.rect.GetCenter();
    const bool done = learn.progress().is_done(*here.course, here.lesson(), task);
    list->AddCircleFilled(centre, px(task_dot_radius) * (done ? 1 : 0.6F),
                          done ? colours().good : colours().muted);
    if (current || press.hovered)
      list->AddCircle(centre, px(task_dot_radius) * 1.6F, current ? colours().accent : colours().muted, 0,
                      px(size::stroke));
    if (press.clicked) learn.open({here.course, here.lesson_index, task});
  }
}

// Dots are too small for a finger, so the title opens a list of the tasks.
void draw_title_with_tasks(app::Learn& learn, const Rect& room) {
  const app::Bookmark here = learn.bookmark().value();
  const std::size_t tasks = here.lesson().tasks.size();
  move_cursor(snapped({room.Min.x, room.GetCenter().y - control_height() / 2}));
  const Press press = pressable("Tasks", {room.GetWidth(), control_height()});
  Rect lines = press.rect;
  cut_top(lines, px(size::leading));
  text_in(cut_top(lines, line_pitch(Font::Strong)), here.lesson().title, {.font = Font::Strong});
  const std::string place = fmt::format("{} of {}", here.task_index + 1, tasks);
  text_in(cut_left(lines, measure(place, Font::Small).x), place, small_print);
  draw_icon(ImGui::GetWindowDrawList(), Icon::ChevronDown, cut_left(lines, px(size::row)).GetCenter(),
            px(size::icon), colours().muted);
  const Popup popup{"Tasks", press.clicked};
  for (std::size_t task = 0; popup && task < tasks; ++task) {
    const bool done = learn.progress().is_done(*here.course, here.lesson(), task);
    if (menu_item(fmt::format("Task {}{}", task + 1, done ? ", done" : ""),
                  {.checked = task == here.task_index}))
      learn.open({here.course, here.lesson_index, task});
  }
}

// `room` shrinks by what it takes.
void draw_rating_badge(const app::PuzzleTrainer& trainer, Rect& room) {
  std::string label = rating_text(trainer.standing());
  Tone tone = Tone::Muted;
  if (const auto& result = trainer.result(); result && result->rating_change) {
    label += "  " + change_text(*result->rating_change);
    tone = result->solved ? Tone::Good : Tone::Danger;
  }
  if (room.GetWidth() >= px(roomy_task_width) / 2) label = "Your rating " + label;
  const Rect place = cut_right(room, badge_size(label).x, px(size::gap));
  badge_at({place.Min.x, place.GetCenter().y}, label, tone);
}

void draw_task_title(const LearnDeps& deps, Rect room) {
  const app::Learn& learn = deps.learn;
  const std::string title = task_title(learn);
  if (learn.section() == app::Section::Puzzles && !learn.practice().task().slip)
    draw_rating_badge(learn.trainer(), room);
  if (learn.bookmark() && learn.bookmark()->lesson().tasks.size() > 1) {
    if (for_touch()) return draw_title_with_tasks(deps.learn, room);
    // The dots keep close to the title, and do not move as the buttons change.
    const auto dots = static_cast<float>(std::min(learn.bookmark()->lesson().tasks.size(), most_task_dots));
    room.Max.x = std::min(
        room.Max.x, room.Min.x + measure(title, Font::Heading).x + px(size::gap) + px(task_dot_pitch) * dots);
    draw_task_dots(deps, room);
  }
  const Font font = measure(title, Font::Heading).x <= room.GetWidth() ? Font::Heading : Font::Strong;
  text_in(room, title, {.font = font});
}

void draw_task_header(const LearnDeps& deps, Rect room) {
  {
    const bool tight = for_touch() && room.GetWidth() < px(roomy_task_width);
    const RightAligned row("task", room);
    draw_task_buttons(deps, tight);
  }
  room.Max.x -= px(size::gap);
  draw_task_title(deps, room);
}

// A lesson from a file says what its author wrote.
std::string as_shown(const app::Learn& learn, const std::string& words) {
  const auto is_open = [&](const app::Course& course) {
    return learn.bookmark() && learn.bookmark()->course == &course;
  };
  return std::ranges::any_of(app::built_in_courses(), is_open) ? for_pointer(words) : words;
}

void draw_task_words(const app::Learn& learn) {
  const app::Practice& practice = learn.practice();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const std::string task = as_shown(learn, practice.task_text());
  std::optional<Remark> remark = remark_on(practice);
  if (remark) remark->text = as_shown(learn, remark->text);
  const float indent = px(size::icon + size::gap);
  const auto fits = [&](Font font, bool with_task) {
    const float task_height = with_task ? measure(task, font, room.x).y : 0;
    const float remark_height = remark ? measure(remark->text, font, room.x - indent).y : 0;
    return task_height + remark_height + (with_task && remark ? px(size::tight_gap) : 0) <= room.y;
  };
  // When room is short, feedback takes the task's place. A ruling is part of its rule, so both get smaller.
  const bool with_task = !practice.feedback() || fits(Font::Body, true);
  const Font font = fits(Font::Body, with_task) ? Font::Body : Font::Small;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, size::tight_gap));
  if (with_task) wrapped(task, {font, practice.feedback() ? Tone::Muted : Tone::Plain});
  if (remark) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_icon(ImGui::GetWindowDrawList(), remark->icon,
              corner + ImVec2{px(size::icon), font_height(font)} / 2, px(size::icon),
              tone_colour(remark->tone));
    move_cursor(corner + ImVec2{indent, 0});
    wrapped(remark->text, {font, remark->tone});
  }
  ImGui::PopStyleVar();
}

}  // namespace

float task_card_height() {
  return task_bar_height() + task_lines * line_pitch(Font::Body) + px(for_touch() ? 2 : size::padding);
}

float task_card_stretch() { return task_lines * line_pitch(Font::Body); }

void draw_task_card(const LearnDeps& deps, const Rect& rect) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(rect.Min, rect.Max, colours().panel, px(size::panel_rounding));
  const PracticePhase phase = deps.learn.practice().phase();
  if (phase == PracticePhase::Solved || phase == PracticePhase::Failed) {
    list->AddRect(rect.Min, rect.Max, phase == PracticePhase::Solved ? colours().good : colours().danger,
                  px(size::panel_rounding));
  }
  const Rect header{rect.Min + px(size::padding, 0),
                    {rect.Max.x - px(size::gap), rect.Min.y + task_bar_height()}};
  draw_task_header(deps, header);

  const Rect body{header.GetBL(), rect.Max - px(size::padding, size::tight_gap)};
  move_cursor(body.Min);
  if (begin_child("task words", body.GetSize(), false)) draw_task_words(deps.learn);
  ImGui::EndChild();
}

void draw_task_panel(const LearnDeps& deps) {
  const Rect title = place_item({ImGui::GetContentRegionAvail().x, control_height()});
  const ImVec2 below = ImGui::GetCursorScreenPos();
  draw_task_title(deps, title);
  move_cursor(below);
  {
    const Flow flow(px(size::tight_gap));
    draw_task_buttons(deps, false);
  }
  // The words stay still while the buttons come and go.
  move_cursor(
      {below.x, std::max(ImGui::GetCursorScreenPos().y, below.y + ImGui::GetFrameHeightWithSpacing())});
  ImGui::Separator();
  if (begin_child("task words")) draw_task_words(deps.learn);
  ImGui::EndChild();
}

void take_task_keys(const LearnDeps& deps) {
  const PracticePhase phase = deps.learn.practice().phase();
  if (take_once(Key::H)) ask_for_help(deps);
  if (take_once(Key::R) || (phase == PracticePhase::Failed && take_once(Key::Enter))) try_again(deps);
  if (take_once(Key::N) || (phase == PracticePhase::Solved && take_once(Key::Enter))) deps.learn.next();
}

}  // namespace hopscope::ui
