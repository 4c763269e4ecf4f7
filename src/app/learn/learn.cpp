#include "app/learn/learn.hpp"

#include <fmt/core.h>

#include "app/board/move_entry.hpp"
#include "app/learn/homework.hpp"
#include "app/learn/library.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::app {

const Course& course_for(Game game) {
  return *std::ranges::find_if(built_in_courses(), [&](const Course& course) {
    return same_family(course.lessons.front().game(), game);
  });
}

std::optional<Bookmark> Bookmark::next() const {
  if (task_index + 1 < lesson().tasks.size()) return Bookmark{course, lesson_index, task_index + 1};
  if (lesson_index + 1 < course->lessons.size()) return Bookmark{course, lesson_index + 1};
  return std::nullopt;
}

Learn::Learn(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers,
             Storage& storage, Notices& notices, MoveEntry& entry, SearchDisplay& search,
             EndingTables& endings, PuzzleTrainer::Sources puzzle_sources)
    : board_(board),
      clock_(clock),
      preferences_(preferences),
      workers_(workers),
      storage_(storage),
      notices_(notices),
      entry_(entry),
      search_(search),
      endings_(endings),
      progress_(storage),
      fresh_endings_(workers, endings.tables(), puzzle_sources.seed),
      trainer_(storage, workers, progress_, std::move(puzzle_sources)),
      maker_(workers, endings) {
  for (Course& course : kept_homework(storage)) opened_.push_back(std::move(course));
}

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
  fresh_endings_.cancel();
  if (!return_points_.empty()) section_ = return_points_.front().section;
  return_points_.clear();
}

void Learn::choose_section(Section section) {
  return_points_.clear();
  go_to_section(section, history().game());
}

void Learn::go_to_section(Section section, Game game) {
  section_ = section;
  if (section == Section::Puzzles) trainer_.turn_to(game);
  if (open_task().practice && same_family(history().game(), game)) {
    present();
  } else if (section == Section::Rules) {
    open({&rules_reference(game)});
  } else if (section == Section::Puzzles) {
    trainer_.update();
    open(trainer_.choose());
  } else if (section == Section::Endings) {
    resume(classic_endings(game));
  } else {
    // At the start of a run, homework that is still to do comes first.
    const bool has_homework = !open_task().practice && !opened_.empty() &&
                              same_family(opened_.front().lessons.front().game(), game) &&
                              progress_.lessons_done(opened_.front()) < opened_.front().lessons.size();
    resume(has_homework ? opened_.front() : course_for(game));
  }
}

void Learn::update() {
  if (auto dealt = fresh_endings_.take()) start_task(Section::Endings, std::move(*dealt));
  take_problems();
  practice().update();
  // The ending is solved while the learner thinks, in case the move is not the author's.
  if (practice().task().is_problem() && practice().may_move()) endings_.meet(history().position());
  if (hides_answers() && search_.could_reveal(history().position())) search_.clear();
  trainer_.update();
  if (section_ == Section::Puzzles) note_puzzle_result();
  if (practice().phase() == Practice::Phase::Solved) record_success();
}

void Learn::add_progress_from(Storage& other) {
  progress_.add_from(other);
  trainer_.add_from(other);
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
  const Game game = bookmark.lesson().game();
  Section section = Section::Lessons;
  if (bookmark.course == &rules_reference(game)) section = Section::Rules;
  if (bookmark.course == &classic_endings(game)) section = Section::Endings;
  if (bookmark.course == &previewed_) section = Section::PlayOut;
  start_task(section, bookmark.task(), bookmark);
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
  std::optional<std::size_t> lesson;
  if (bookmark() && bookmark()->course->title == course.title) {
    const auto same = std::ranges::find(course.lessons, bookmark()->lesson().id, &Lesson::id);
    lesson = static_cast<std::size_t>(same - course.lessons.begin()) % course.lessons.size();
  }
  opened_.remove_if([&](const Course& each) { return each.title == course.title; });
  opened_.push_front(std::move(course));
  lesson ? open_lesson(opened_.front(), *lesson) : resume(opened_.front());
}

void Learn::open_homework(Course course, const std::string& file_text) {
  keep_homework(storage_, course.title, file_text);
  open_course(std::move(course));
}

void Learn::open_problems(const Files& files, const std::string& path, const std::string& encoding) {
  reading_problems_ = {workers_, [&files, path, encoding](auto& control) -> Result<Draft> {
                         const auto bytes = files.read(path, limits::file_bytes);
                         if (!bytes) return fail(bytes.error());
                         return decode_game_file(*bytes, encoding)
                             .and_then([&](std::string games) {
                               return Collection::read(std::move(games), Game::Checkers,
                                                       [&](double) { return !control.stop_requested(); });
                             })
                             .and_then([&](Collection read) {
                               return draft_problems(file_name(path),
                                                     {std::make_shared<const Collection>(std::move(read))},
                                                     control.stop_token());
                             })
                             .map_error([&](const Fault& fault) { return fault.within(file_name(path)); });
                       }};
}

void Learn::open_problems(const std::string& file_name, Games games) {
  reading_problems_ = {
      workers_, [file_name, games = std::move(games)](auto& control) {
        return draft_problems(file_name, games, control.stop_token()).map_error([&](const Fault& fault) {
          return fault.within(file_name);
        });
      }};
}

void Learn::take_problems() {
  auto read = reading_problems_.take();
  if (!read) return;
  if (!*read) return notices_.report(fmt::format("No problems were opened. {}.", read->error().message()));
  if (const std::vector<std::string> reasons = (*read)->left_out(); !reasons.empty()) {
    notices_.report(fmt::format("{} left out. {}{}.",
                                text::counted(std::ssize(reasons), "problem is", "problems are"),
                                reasons.size() > 1 ? "The first is " : "See ", reasons.front()));
  }
  open_course(std::move((*read)->course));
}

void Learn::preview(Course course, std::size_t lesson_index, ReturnPoint from) {
  return_points_ = {from};
  previewed_ = std::move(course);
  open({&previewed_, lesson_index});
}

void Learn::open(const ai::Puzzle& puzzle, std::optional<DiscColours> colours) {
  if (section_ != Section::Puzzles || !same_family(trainer_.game(), puzzle.game()))
    trainer_.turn_to(puzzle.game());
  trainer_.open(puzzle);
  const auto slip = trainer_.slip(puzzle.id);
  Task task = slip ? slip_task(slip, preferences_.written(puzzle.position, slip->played))
                   : puzzle_task(puzzle, colours);
  if (!slip && trainer_.standing().repeats.contains(puzzle.id))
    task.text += " You have missed this one before.";
  start_task(Section::Puzzles, std::move(task));
}

void Learn::practise(const PuzzleFilter& filter) {
  if (section_ != Section::Puzzles) take_stock();
  return_points_.clear();
  trainer_.set_filter(filter);
  open(trainer_.choose());
}

void Learn::repeat_missed() {
  trainer_.forget_skips();
  practise({.challenge = trainer_.filter().challenge});
}

// The first wrong move or hint is a miss, whatever comes after.
void Learn::note_puzzle_result() {
  const std::optional<Feedback>& feedback = practice().feedback();
  if (feedback && feedback->kind != Feedback::Kind::Encouragement)
    trainer_.conclude(*practice().task().puzzle, feedback->kind == Feedback::Kind::Success);
}

void Learn::deal_ending(ai::endings::EndingWish wish) {
  fresh_endings_.deal(history().game(), wish);
  clock_.wake();
}

bool Learn::has_next() const {
  switch (section_) {
    case Section::Lessons:
    case Section::Puzzles:
    case Section::Endings: return true;
    case Section::Rules:
    case Section::PlayOut: break;
  }
  return bookmark() && bookmark()->next();
}

void Learn::next() {
  if (!has_next()) return;
  if (practice().is_free()) record_success();
  if (section_ == Section::Puzzles) {
    open(trainer_.choose());
  } else if (const auto following = bookmark() ? bookmark()->next() : std::nullopt) {
    open(*following);
  } else if (section_ == Section::Endings) {
    deal_ending(fresh_endings_.wish());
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
  if (section_ == Section::Puzzles) take_stock();
  return_points_.pop_back();
  present();
}

void Learn::start_task(Section section, Task task, std::optional<Bookmark> bookmark) {
  section_ = section;
  task.consult(endings_.tables(), endings_.most_unasked(task.start.game()));
  open_task() = {bookmark,
                 std::make_unique<Practice>(board_, clock_, preferences_, workers_, std::move(task))};
  present();
}

void Learn::present() {
  const Task& task = practice().task();
  fresh_endings_.cancel();
  // A small ending is solved as the first move is judged. A large one is started now, and shows its progress.
  const Position& start = task.start.position();
  if (task.needs_its_ending() && count(start.occupied()) > ai::endings::reach_of[start.game()].at_once &&
      endings_.meet(start) == EndingTables::State::Unsolved)
    endings_.request(start);
  entry_.show_afresh();
  clock_.wake();
  exhibit_ = task.exhibit;
  // The last task's tree could hold this one's answer.
  search_.clear();
  if (task.search) search_.show_search(task.start, *task.search);
}

void Learn::record_success() {
  if (bookmark() && section_ != Section::Rules && section_ != Section::PlayOut)
    progress_.finish(*bookmark()->course, bookmark()->lesson(), bookmark()->task_index);
  if (section_ == Section::Puzzles) progress_.solve(*practice().task().puzzle);
}

}  // namespace hopscope::app
