#include "app/learn/learn.hpp"

#include "app/board/move_entry.hpp"
#include "app/learn/library.hpp"

namespace hopscope::app {
namespace {

const Course& course_for(Game game) {
  return *std::ranges::find_if(built_in_courses(), [&](const Course& course) {
    return same_family(course.lessons.front().game(), game);
  });
}

}  // namespace

std::optional<Bookmark> Bookmark::next() const {
  if (task_index + 1 < lesson().tasks.size()) return Bookmark{course, lesson_index, task_index + 1};
  if (lesson_index + 1 < course->lessons.size()) return Bookmark{course, lesson_index + 1};
  return std::nullopt;
}

Learn::Learn(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
             Storage& storage, Notices& notices, MoveEntry& entry, SearchDisplay& search)
    : board_(board),
      clock_(clock),
      preferences_(preferences),
      workers_(workers),
      notices_(notices),
      entry_(entry),
      search_(search),
      progress_(storage) {}

// A task that puts a search on show is about that search, so it has nothing to hide.
bool Learn::hides_answers() const {
  return !practice().is_free() && !practice().task().search && practice().phase() != Practice::Phase::Solved;
}

void Learn::enter(Game game) { go_to_section(section_, game); }

void Learn::choose_game(Game game) {
  return_points_.clear();
  go_to_section(section_, game);
  if (history().game() != game) notices_.tell("Each lesson, puzzle and rule keeps its own rule set.");
}

void Learn::leave() {
  if (!return_points_.empty()) section_ = return_points_.front().section;
  return_points_.clear();
}

void Learn::choose_section(Section section) {
  return_points_.clear();
  go_to_section(section, history().game());
}

void Learn::go_to_section(Section section, Game game) {
  section_ = section;
  if (open_task().practice && same_family(history().game(), game)) {
    present();
  } else if (section == Section::Rules) {
    open({&rules_reference(game)});
  } else if (section == Section::Puzzles) {
    open_task() = {};
    if (next_puzzle(game) == nullptr) filter_ = {};
    open(*next_puzzle(game));
  } else {
    resume(course_for(game));
  }
}

void Learn::update() {
  practice().update();
  if (hides_answers() && search_.could_reveal(history().position())) search_.clear();
  if (practice().phase() == Practice::Phase::Solved) record_success();
}

bool Learn::click(Square /*square*/) {
  if (practice().phase() != Practice::Phase::Failed || board_.is_animating() || board_.cursor().selection())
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
  start_task(is_rule ? Section::Rules : Section::Lessons, bookmark.task(), bookmark);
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
  return_points_.clear();
  section_ = Section::Lessons;
  std::size_t lesson = 0;
  if (bookmark() && bookmark()->course->title == course.title) {
    const auto same = std::ranges::find(course.lessons, bookmark()->lesson().id, &Lesson::id);
    lesson = static_cast<std::size_t>(same - course.lessons.begin()) % course.lessons.size();
  }
  opened_.remove_if([&](const Course& each) { return each.title == course.title; });
  opened_.push_front(std::move(course));
  open_lesson(opened_.front(), lesson);
}

void Learn::open(const ai::Puzzle& puzzle) { start_task(Section::Puzzles, puzzle_task(puzzle)); }

void Learn::set_filter(const PuzzleFilter& filter) {
  filter_ = filter;
  if (section_ != Section::Puzzles || filter.admits(*practice().task().puzzle)) return;
  if (const ai::Puzzle* puzzle = next_puzzle(history().game())) open(*puzzle);
}

// The next unsolved one that the filter admits, going round; failing that, the next solved one.
const ai::Puzzle* Learn::next_puzzle(Game game) const {
  const std::span<const ai::Puzzle> puzzles = puzzles_for(game);
  const ai::Puzzle* current = open_task().practice ? practice().task().puzzle : nullptr;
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
  switch (section_) {
    case Section::Lessons: return true;
    case Section::Puzzles: return next_puzzle(history().game()) != nullptr;
    case Section::Rules: return bookmark()->next().has_value();
    case Section::PlayOut: break;
  }
  return false;
}

void Learn::next() {
  if (!has_next()) return;
  if (practice().is_free()) record_success();
  if (section_ == Section::Puzzles) {
    open(*next_puzzle(history().game()));
  } else if (const auto following = bookmark()->next()) {
    open(*following);
  } else {
    choose_section(Section::Puzzles);  // where every course leads
  }
}

void Learn::try_rule(const Refusal& refusal, ReturnPoint from) {
  if (from.mode != ModeId::Learn || from.section != Section::Rules) return_points_.push_back(from);
  open({&rules_reference(from.game), rule_broken(from.game, refusal)});
}

void Learn::play_out(History start, ReturnPoint from) {
  return_points_ = {from};
  start_task(Section::PlayOut, play_out_task(std::move(start)));
}

std::optional<ReturnPoint> Learn::came_from() const {
  return return_points_.empty() ? std::nullopt : std::optional(return_points_.back());
}

void Learn::come_back() {
  if (return_points_.empty()) return;
  section_ = return_points_.back().section;
  return_points_.pop_back();
  present();
}

void Learn::start_task(Section section, Task task, std::optional<Bookmark> bookmark) {
  section_ = section;
  open_task() = {bookmark,
                 std::make_unique<Practice>(board_, clock_, preferences_, workers_, std::move(task))};
  present();
}

void Learn::present() {
  const Task& task = practice().task();
  entry_.show_afresh();
  clock_.wake();
  exhibit_ = task.exhibit;
  // The last task's tree could hold this one's answer.
  search_.clear();
  if (task.search) search_.show_search(task.start, *task.search);
}

void Learn::record_success() {
  if (section_ == Section::Lessons)
    progress_.finish(*bookmark()->course, bookmark()->lesson(), bookmark()->task_index);
  if (section_ == Section::Puzzles) progress_.solve(*practice().task().puzzle);
}

}  // namespace hopscope::app
