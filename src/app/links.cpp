#include "app/links.hpp"

#include "app/learn/learn.hpp"
#include "app/learn/library.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/drawings.hpp"

namespace hopscope::app {
namespace {

// Only these are on every device.
std::vector<const Course*> shipped_courses() {
  std::vector<const Course*> courses;
  for (const Course& course : built_in_courses()) courses.push_back(&course);
  for (const Game game : all_games) courses.push_back(&rules_reference(game));
  return courses;
}

std::optional<Link> link_to_task(const Learn& learn) {
  if (const Task& task = learn.practice().task(); task.puzzle != nullptr && !task.slip)
    return Link{.mode = ModeId::Learn, .puzzle = task.puzzle->id};
  const auto& bookmark = learn.bookmark();
  if (!bookmark || std::ranges::count(shipped_courses(), bookmark->course) == 0) return std::nullopt;
  return Link{.mode = ModeId::Learn,
              .task = LinkedTask{bookmark->course->title, bookmark->lesson().id,
                                 static_cast<int>(bookmark->task_index) + 1}};
}

Result<void> open_linked_task(Application& app, const LinkedTask& task) {
  for (const Course* course : shipped_courses()) {
    const auto lesson = std::ranges::find(course->lessons, task.lesson, &Lesson::id);
    if (lesson == course->lessons.end() || (!task.course.empty() && task.course != course->title)) continue;
    if (task.number < 1 || task.number > std::ssize(lesson->tasks))
      return fail("task", "the lesson has no such task");
    app.choose_mode(ModeId::Learn);
    app.learn().open({course, static_cast<std::size_t>(lesson - course->lessons.begin()),
                      static_cast<std::size_t>(task.number - 1)});
    return {};
  }
  return fail("lesson", "there is none called " + text::quoted(task.lesson));
}

Result<void> open_linked_puzzle(Application& app, const std::string& id, bool has_book_discs) {
  for (const Game game : all_games) {
    const auto puzzle = std::ranges::find(puzzles_for(game), id, &ai::Puzzle::id);
    if (puzzle == puzzles_for(game).end()) continue;
    app.choose_mode(ModeId::Learn);
    app.learn().open(*puzzle, has_book_discs ? std::optional(DiscColours::BlackAndWhite) : std::nullopt);
    return {};
  }
  return fail("puzzle", "there is none called " + text::quoted(id));
}

Result<void> open_linked_lessons(Application& app, const std::string& file_text) {
  auto course = read_course(file_text);
  if (!course) return fail(course.error().within("lessons"));
  app.choose_mode(ModeId::Learn);
  app.learn().open_homework(std::move(*course), file_text);
  return {};
}

Result<void> open_linked_problem(Application& app, const Record& problem) {
  const Excerpt whole;
  Draft draft =
      draft_lessons("Problem", {.edited = {{0, std::make_shared<const Record>(problem)}}}, {&whole, 1});
  if (const auto& lesson = draft.parts.front().lesson; !lesson) return fail(lesson.error().within("solve"));
  app.choose_mode(ModeId::Learn);
  app.learn().open_course(std::move(draft.course));
  return {};
}

void study_link(Application& app, const Link& link) {
  app.choose_mode(ModeId::Study);
  app.study().filing().once_safe([&app, link] {
    const History& line = *link.line;
    Record record = link.record.value_or(Record(line.start()));
    const NodeId node = record.follow(Record::root, line.moves());
    app.study().open(std::move(record));
    app.study().go_to(node);
    app.entry().show_afresh();
    if (link.hop) app.board().cursor().step_to(line.plies(), *link.hop);
  });
}

void play_link(Application& app, const Link& link) {
  const History& line = *link.line;
  if (!app.table().game_of(line.game()).is_under_way()) return app.play_from(line);
  study_link(app, link);
  app.notices().tell("The link is open in Study, so your game in Play is as you left it.");
}

}  // namespace

Link link_to_view(Application& app) {
  if (auto task = app.mode() == ModeId::Learn ? link_to_task(app.learn()) : std::nullopt)
    return std::move(*task);
  const Cursor& cursor = app.board().cursor();
  const LineLocation& shown = cursor.selected();
  const bool is_to_play = app.mode() == ModeId::Play && !cursor.selection() && !cursor.root().outcome();
  Link link{.mode = is_to_play ? ModeId::Play : ModeId::Study,
            .game = shown.line.game(),
            .line = shown.line.first(shown.ply)};
  if (!shown.is_played_in_full()) link.hop = shown.hop;
  if (app.mode() == ModeId::Study && app.study().may_move()) {
    const Document& document = app.study().document();
    if (document.holds(link.line->first(0)) && document.record() != Record(*link.line))
      link.record = document.record();
  }
  if (const Drawings& loose = app.pen().loose_drawings(); !loose.empty() && !link.hop) {
    link.mode = ModeId::Study;
    if (!link.record) link.record.emplace(link.line->start());
    const NodeId node = link.record->follow(Record::root, link.line->moves());
    set_drawings(shown.line.game(), link.record->annotation(node), loose);
  }
  return link;
}

Result<void> follow_link(Application& app, const Link& link) {
  if (link.lessons) return open_linked_lessons(app, *link.lessons);
  if (link.problem) return open_linked_problem(app, *link.problem);
  if (link.puzzle) return open_linked_puzzle(app, *link.puzzle, link.has_book_discs);
  if (link.task) return open_linked_task(app, *link.task);
  if (link.line && link.mode != ModeId::Learn) {
    link.record || link.hop || link.mode == ModeId::Study ? study_link(app, link) : play_link(app, link);
    return {};
  }
  if (link.mode) app.choose_mode(*link.mode);
  if (link.game) app.choose_game(*link.game);
  return {};
}

}  // namespace hopscope::app
