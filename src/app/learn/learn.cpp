#include "app/learn/learn.hpp"

#include "app/board/move_entry.hpp"
#include "app/debugger/debugger.hpp"
#include "app/learn/library.hpp"
#include "app/stepper/jump_path_settings.hpp"

namespace hopscope::app {
namespace {

const Course& course_for(Game game) {
  return *std::ranges::find_if(built_in_courses(), [&](const Course& course) {
    return same_pieces(course.lessons.front().game(), game);
  });
}

}  // namespace

std::optional<Bookmark> Bookmark::next() const {
  if (task_index + 1 < lesson().tasks.size()) return Bookmark{course, lesson_index, task_index + 1};
  if (lesson_index + 1 < course->lessons.size()) return Bookmark{course, lesson_index + 1};
  return std::nullopt;
}

Learn::Learn(Workspace& workspace, MoveEntry& entry, Debugger& debugger)
    : workspace_(workspace), entry_(entry), debugger_(debugger), progress_(workspace.storage) {}

// A task that puts a search on show is about that search, so it has nothing to hide.
bool Learn::hides_answers() const {
  return !practice().is_free() && !practice().task().search && practice().phase() != Practice::Phase::Solved;
}

void Learn::enter(Game game) { turn_to(shelf_, game); }

void Learn::choose_game(Game game) {
  trail_.clear();
  turn_to(shelf_, game);
  if (history().game() != game)
    workspace_.notices.tell("Each lesson, puzzle and rule keeps its own rule set.");
}

void Learn::leave() {
  if (!trail_.empty()) shelf_ = trail_.front().shelf;
  trail_.clear();
}

void Learn::choose_shelf(Shelf shelf) {
  trail_.clear();
  turn_to(shelf, history().game());
}

void Learn::turn_to(Shelf shelf, Game game) {
  shelf_ = shelf;
  if (desk().practice && same_pieces(history().game(), game)) {
    present();
  } else if (shelf == Shelf::Rules) {
    open({&rules_reference(game)});
  } else if (shelf == Shelf::Puzzles) {
    desk() = {};
    if (next_puzzle(game) == nullptr) filter_ = {};
    open(*next_puzzle(game));
  } else {
    resume(course_for(game));
  }
}

void Learn::update() {
  practice().update();
  const ai::Trace* trace = debugger_.trace();
  const bool tree_tells = trace != nullptr && trace->history().position().key() == history().position().key();
  if (hides_answers() && (tree_tells || debugger_.is_searching())) debugger_.clear();
  if (practice().phase() == Practice::Phase::Solved) record_success();
}

bool Learn::click(Square /*square*/) {
  if (practice().phase() != Practice::Phase::Failed || workspace_.animation || workspace_.cursor.selection())
    return false;
  practice().retry();
  return true;
}

std::vector<const Course*> Learn::courses() const {
  std::vector<const Course*> all;
  for (const Course& course : opened_) all.push_back(&course);
  for (const Course& course : built_in_courses()) all.push_back(&course);
  return all;
}

void Learn::open(const Bookmark& bookmark) {
  const bool is_rule = bookmark.course == &rules_reference(bookmark.lesson().game());
  lay_out(is_rule ? Shelf::Rules : Shelf::Lessons, bookmark.task(), bookmark);
}

void Learn::open_lesson(const Course& course, std::size_t lesson_index) {
  const Lesson& lesson = course.lessons[lesson_index];
  std::size_t task = 0;
  while (task < lesson.tasks.size() && progress_.is_done(course, lesson, task)) ++task;
  open({&course, lesson_index, task % lesson.tasks.size()});
}

// Somebody who has skipped ahead is not sent back to what they skipped.
void Learn::resume(const Course& course) {
  std::size_t lesson = 0;
  for (std::size_t i = 0; i < course.lessons.size(); ++i) {
    if (progress_.tasks_done(course, course.lessons[i]) > 0)
      lesson = progress_.is_done(course, course.lessons[i]) ? i + 1 : i;
  }
  open_lesson(course, lesson % course.lessons.size());
}

void Learn::open_course(Course course) {
  trail_.clear();
  shelf_ = Shelf::Lessons;
  std::size_t lesson = 0;
  if (bookmark() && bookmark()->course->title == course.title) {
    const auto same = std::ranges::find(course.lessons, bookmark()->lesson().id, &Lesson::id);
    lesson = static_cast<std::size_t>(same - course.lessons.begin()) % course.lessons.size();
  }
  opened_.remove_if([&](const Course& each) { return each.title == course.title; });
  opened_.push_front(std::move(course));
  open_lesson(opened_.front(), lesson);
}

void Learn::open(const ai::Puzzle& puzzle) { lay_out(Shelf::Puzzles, puzzle_task(puzzle)); }

void Learn::set_filter(const PuzzleFilter& filter) {
  filter_ = filter;
  if (shelf_ != Shelf::Puzzles || filter.admits(*practice().task().puzzle)) return;
  if (const ai::Puzzle* puzzle = next_puzzle(history().game())) open(*puzzle);
}

// The next unsolved one that the filter admits, going round; failing that, the next solved one.
const ai::Puzzle* Learn::next_puzzle(Game game) const {
  const std::span<const ai::Puzzle> puzzles = puzzles_for(game);
  const ai::Puzzle* current = desk().practice ? practice().task().puzzle : nullptr;
  const auto first = static_cast<std::size_t>(current != nullptr ? puzzle_number(*current) : 0);
  const ai::Puzzle* solved = nullptr;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const ai::Puzzle& puzzle = puzzles[(first + i) % puzzles.size()];
    if (&puzzle == current || !filter_.admits(puzzle)) continue;
    if (!progress_.is_solved(puzzle)) return &puzzle;
    if (solved == nullptr) solved = &puzzle;
  }
  return solved;
}

bool Learn::has_next() const {
  switch (shelf_) {
    case Shelf::Lessons: return true;
    case Shelf::Puzzles: return next_puzzle(history().game()) != nullptr;
    case Shelf::Rules: return bookmark()->next().has_value();
    case Shelf::PlayOut: break;
  }
  return false;
}

void Learn::next() {
  if (!has_next()) return;
  if (practice().is_free()) record_success();
  if (shelf_ == Shelf::Puzzles) {
    open(*next_puzzle(history().game()));
  } else if (const auto following = bookmark()->next()) {
    open(*following);
  } else {
    choose_shelf(Shelf::Puzzles);  // where every course leads
  }
}

void Learn::try_rule(const Refusal& refusal, Whereabouts from) {
  if (from.mode != ModeId::Learn || from.shelf != Shelf::Rules) trail_.push_back(from);
  open({&rules_reference(from.game), rule_broken(from.game, refusal)});
}

void Learn::play_out(History start, Whereabouts from) {
  trail_ = {from};
  lay_out(Shelf::PlayOut, play_out_task(std::move(start)));
}

std::optional<Whereabouts> Learn::came_from() const {
  return trail_.empty() ? std::nullopt : std::optional(trail_.back());
}

void Learn::come_back() {
  if (trail_.empty()) return;
  shelf_ = trail_.back().shelf;
  trail_.pop_back();
  present();
}

void Learn::lay_out(Shelf shelf, Task task, std::optional<Bookmark> bookmark) {
  shelf_ = shelf;
  desk() = {bookmark, std::make_unique<Practice>(workspace_, std::move(task))};
  present();
}

void Learn::present() {
  const Task& task = practice().task();
  entry_.show_afresh();
  workspace_.wake_at(workspace_.now);
  exhibit_ = task.exhibit;
  // The last task's tree could hold this one's answer.
  debugger_.clear();
  if (task.search) debugger_.show_search(task.start, *task.search);
  if (exhibit_ == Exhibit::Unrolled)
    workspace_.settings.set(settings::jump_path_view, JumpPathView::Unrolled);
  if (exhibit_ == Exhibit::Torus) workspace_.settings.set(settings::jump_path_view, JumpPathView::Torus);
}

void Learn::record_success() {
  if (shelf_ == Shelf::Lessons)
    progress_.finish(*bookmark()->course, bookmark()->lesson(), bookmark()->task_index);
  if (shelf_ == Shelf::Puzzles) progress_.solve(*practice().task().puzzle);
}

}  // namespace hopscope::app
