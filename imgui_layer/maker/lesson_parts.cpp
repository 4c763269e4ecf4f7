#include "imgui_layer/maker/lesson_parts.hpp"

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

// "White: 3 moves, 2 wrong tries".
std::string outline_of_lesson(const app::Lesson& lesson) {
  const app::Task& task = lesson.tasks.front();
  const Wording words(task.start.game(), task.colours.value_or(DiscColours::RedAndBlack));
  std::string outline = fmt::format("{}: ", words.side(task.learner()));
  if (task.solutions.empty()) return outline + "played out";
  outline += text::counted((std::ssize(task.solutions.front().moves) + 1) / 2, "move");
  if (!task.wrong_tries.empty())
    outline += ", " + text::counted(std::ssize(task.wrong_tries), "wrong try", "wrong tries");
  if (lesson.tasks.size() > 1) outline += ", " + text::counted(std::ssize(lesson.tasks) - 1, "other defence");
  return outline;
}

}  // namespace

bool LessonParts::draw() {
  draw_buttons();
  ImGui::Separator();
  if (begin_child("parts", {}, false, ImGuiWindowFlags_NoBackground)) {
    const std::vector<app::LessonMaker::Warning>& warnings = maker_.warnings();
    auto warning = warnings.begin();
    for (std::size_t part = 0; part < maker_.draft().parts.size(); ++part) {
      draw_part(part);
      for (; warning != warnings.end() && warning->part == part; ++warning)
        draw_warning(static_cast<int>(warning - warnings.begin()), *warning);
    }
    if (maker_.plan.excerpts.empty())
      empty_state("Go to the position that the pupil is to solve, and add it.");
  }
  ImGui::EndChild();
  return std::exchange(has_turned_, false);
}

std::vector<Move> LessonParts::way_to_shown() const {
  const std::span<const Move> moves = study_.document().history().moves();
  return {moves.begin(), moves.end()};
}

bool LessonParts::is_at_an_end() const {
  const NodeId node = study_.document().node();
  return node == Record::root || study_.record().children(node).empty();
}

void LessonParts::add_shown_game() {
  maker_.add({.game = study_.document().game(),
              .start = is_at_an_end() ? std::nullopt : std::optional(way_to_shown())});
  chosen_ = maker_.plan.excerpts.size() - 1;
}

std::optional<std::size_t> LessonParts::current() const {
  const std::vector<app::Excerpt>& excerpts = maker_.plan.excerpts;
  const std::size_t game = study_.document().game();
  if (chosen_ < excerpts.size() && excerpts[chosen_].game == game) return chosen_;
  const auto found = std::ranges::find(excerpts, game, &app::Excerpt::game);
  return found == excerpts.end() ? std::nullopt : std::optional<std::size_t>(found - excerpts.begin());
}

void LessonParts::draw_buttons() {
  const app::Document& document = study_.document();
  const Record& record = document.record();
  app::Excerpt* const excerpt = current() ? &maker_.plan.excerpts[*current()] : nullptr;
  const int ply = record.ply(document.node());
  const Flow flow(px(size::tight_gap));
  if (button("Start here", {.enabled = excerpt != nullptr})) {
    excerpt->start = way_to_shown();
    if (excerpt->last_ply <= ply) excerpt->last_ply.reset();
  }
  tooltip("The pupil plays the side to move, from the position on the board");
  const NodeId start =
      excerpt != nullptr && excerpt->start ? app::node_along(record, *excerpt->start) : Record::root;
  const bool is_in_answer =
      ply > record.ply(start) && record.end_of_line(document.node()) == record.end_of_line(start);
  if (button("End here", {.enabled = excerpt != nullptr && is_in_answer}))
    excerpt->last_ply = record.children(document.node()).empty() ? std::nullopt : std::optional(ply);
  tooltip("The answer ends with the move on the board");

  const std::vector<std::size_t>& listed = study_.list().rows();
  const bool has_room = maker_.plan.excerpts.size() < app::LessonMaker::most_parts;
  if (const Popup popup{"Add", button("Add", {.icon = Icon::Plus, .enabled = has_room})}) {
    if (menu_item(is_at_an_end() ? "This game" : "This game, from here")) add_shown_game();
    const bool all_fit = maker_.plan.excerpts.size() + listed.size() <= app::LessonMaker::most_parts;
    if (document.games().size() > 1 &&
        menu_item(fmt::format("The {} listed", text::counted(std::ssize(listed), "game")),
                  {.enabled = all_fit})) {
      for (const std::size_t game : listed) maker_.add({.game = game});
    }
  }
}

void LessonParts::draw_part(std::size_t number) {
  const app::Draft& draft = maker_.draft();
  const app::Draft::Part& part = draft.parts[number];
  const Id id(static_cast<int>(number));
  const float height = std::max(control_height(), 2 * line_pitch(Font::Body));
  const Press press = list_row(0, fmt::format("part {}", number + 1), current() == number, height);
  if (!press.visible) return;
  const ImVec2 below = ImGui::GetCursorScreenPos();
  Rect line = inset(press.rect, px(size::leading));
  line.Min.x += px(size::gap);
  const auto button_at_right = [&](Icon icon, std::string_view name) {
    move_cursor({cut_right(line, control_height()).Min.x, line.GetCenter().y - control_height() / 2});
    return icon_button(icon, name) && maker_.is_current();
  };
  std::vector<app::Excerpt>& excerpts = maker_.plan.excerpts;
  if (button_at_right(Icon::Close, "Leave out"))
    excerpts.erase(excerpts.begin() + static_cast<std::ptrdiff_t>(number));
  if (number > 0 && button_at_right(Icon::ChevronUp, "Move up"))
    std::swap(excerpts[number], excerpts[number - 1]);
  text_in(cut_top(line, line.GetHeight() / 2), part.title);
  text_in(line,
          part.lesson ? outline_of_lesson(draft.course.lessons[*part.lesson])
                      : "Left out: " + part.lesson.error().message(),
          {Font::Small, part.lesson ? Tone::Muted : Tone::Danger});
  move_cursor(below);
  ImGui::Dummy({});
  if (press.clicked) go_to(number, part.ways.empty() ? std::span<const Move>() : part.ways.front());
}

void LessonParts::draw_warning(int number, const app::LessonMaker::Warning& warning) {
  const app::Objection& objection = warning.objection;
  const float indent = px(size::icon + size::gap);
  const float width = ImGui::GetContentRegionAvail().x - indent;
  const float height =
      line_pitch(Font::SmallStrong) + measure(objection.text, Font::Small, width).y + px(size::gap);
  const Id id("warning");
  const Press press = list_row(number, fmt::format("warning {}", number + 1), false, height);
  if (!press.visible) return;
  const ImVec2 below = ImGui::GetCursorScreenPos();
  const Tone tone = objection.is_fault() ? Tone::Danger : Tone::Warning;
  Rect rest = press.rect;
  rest.Min.y += px(size::leading);
  Rect heading_line = cut_top(rest, line_pitch(Font::SmallStrong));
  draw_icon(ImGui::GetWindowDrawList(), Icon::Warning, cut_left(heading_line, indent).GetCenter(),
            px(size::icon), tone_colour(tone));
  text_in(heading_line, objection.heading(), {Font::SmallStrong, tone});
  move_cursor(rest.Min + ImVec2{indent, 0});
  wrapped(objection.text, {.font = Font::Small}, width);
  move_cursor(below);
  ImGui::Dummy({});
  if (press.clicked) go_to(warning.part, objection.way);
}

void LessonParts::go_to(std::size_t part, std::span<const Move> way) {
  const std::size_t game = maker_.draft().parts[part].excerpt.game;
  if (game >= study_.document().games().size()) return;
  if (game != study_.document().game()) study_.show_game(game);
  study_.go_to(app::node_along(study_.record(), way));
  chosen_ = part;
  has_turned_ = true;
}

}  // namespace hopscope::ui
