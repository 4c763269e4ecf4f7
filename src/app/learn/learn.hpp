// Learn mode: lessons, puzzles, endings and the rules reference. Each keeps its own place and its own board.
#pragma once

#include <array>
#include <list>

#include "app/interfaces/interfaces.hpp"
#include "app/learn/fresh_endings.hpp"
#include "app/learn/maker.hpp"
#include "app/learn/practice.hpp"
#include "app/learn/progress.hpp"
#include "app/learn/puzzle_trainer.hpp"
#include "app/learn/puzzles.hpp"
#include "app/services/ending_tables.hpp"

namespace hopscope::app {

class MoveEntry;

enum class Section : std::uint8_t { Lessons, Puzzles, Endings, Rules, PlayOut };

// A task of a lesson, or of a rule.
struct Bookmark {
  const Course* course = nullptr;
  std::size_t lesson_index = 0;
  std::size_t task_index = 0;

  [[nodiscard]] const Lesson& lesson() const { return course->lessons[lesson_index]; }
  [[nodiscard]] const Task& task() const { return lesson().tasks[task_index]; }
  [[nodiscard]] std::optional<Bookmark> next() const;

  friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

// Where somebody was before they came to try a rule or to play a position out.
struct ReturnPoint {
  ModeId mode{};
  Game game{};
  Section section{};
};

// The built-in course that teaches a game.
const Course& course_for(Game game);

class Learn final : public Mode {
 public:
  Learn(BoardState& board, Clock& clock, const Preferences& preferences, Workers& workers, Storage& storage,
        Notices& notices, MoveEntry& entry, SearchDisplay& search, EndingTables& endings,
        PuzzleTrainer::Sources puzzle_sources);

  [[nodiscard]] ModeId id() const override { return ModeId::Learn; }
  [[nodiscard]] const History& history() const override { return practice().history(); }
  [[nodiscard]] Side near_side() const override { return practice().task().learner(); }
  [[nodiscard]] bool may_move() const override { return practice().may_move(); }
  [[nodiscard]] bool hides_answers() const override;
  void enter(Game game) override;
  void choose_game(Game game) override;
  void leave() override;
  void play(const Move& legal_move) override { practice().play(legal_move); }
  void update() override;
  void decorate(Scene& scene) const override { practice().decorate(scene); }
  // After a wrong try, a click on the board is a retry.
  bool click(Square square) override;

  void add_progress_from(Storage& other);

  [[nodiscard]] LessonMaker& maker() { return maker_; }
  // What the open task calls the sides, if it has names of its own.
  [[nodiscard]] std::optional<DiscColours> colours() const {
    return open_task().practice ? practice().task().colours : std::nullopt;
  }

  // The rest is for while the mode is active.
  [[nodiscard]] Practice& practice() { return *open_task().practice; }
  [[nodiscard]] const Practice& practice() const { return *open_task().practice; }
  [[nodiscard]] const std::optional<Bookmark>& bookmark() const { return open_task().bookmark; }
  [[nodiscard]] const LearnerProgress& progress() const { return progress_; }
  [[nodiscard]] Section section() const { return section_; }
  // Goes to where that section was left, or else to its first unfinished task.
  void choose_section(Section section);

  // Those opened from files, then the built-in ones.
  [[nodiscard]] std::vector<const Course*> courses() const;
  void open(const Bookmark& bookmark);
  // At its first task that is still to do.
  void open_lesson(const Course& course, std::size_t lesson_index);
  // A course replaces an opened one of the same title, so that its author can try each change.
  void open_course(Course course);
  // The same for a lesson file that came in a link, which is kept for later runs.
  void open_homework(Course course, const std::string& file_text);
  // Opens the problems of a game file as a course, once they have been read.
  void open_problems(const Files& files, const std::string& path, const std::string& encoding);
  void open_problems(const std::string& file_name, Games games);
  // Lets an author try a course. It has a board of its own, and no progress is recorded.
  void preview(Course course, std::size_t lesson_index, ReturnPoint from);

  void open(const ai::Puzzle& puzzle, std::optional<DiscColours> colours = {});
  // Opens a puzzle that suits the filter, as the next ones will.
  void practise(const PuzzleFilter& filter);
  // Opens the puzzles that are due, even those that were skipped.
  void repeat_missed();
  // It is about the game of the open puzzle, or that of the last call to `take_stock`.
  [[nodiscard]] const PuzzleTrainer& trainer() const { return trainer_; }
  void take_stock() { trainer_.turn_to(history().game()); }

  // Opens a fresh ending as soon as one has been found. The next ones will be like it.
  void deal_ending(ai::endings::EndingWish wish);
  [[nodiscard]] const FreshEndings& fresh_endings() const { return fresh_endings_; }

  [[nodiscard]] bool has_next() const;
  void next();

  void try_rule(const Refusal& refusal, ReturnPoint from);
  void play_out(History start, ReturnPoint from);
  [[nodiscard]] std::optional<ReturnPoint> came_from() const;
  // Returns to the section that was left. If that was in another mode, choose the mode instead.
  void come_back();

  // The panel that the task just opened wants in front, once.
  std::optional<Exhibit> take_exhibit() { return std::exchange(exhibit_, std::nullopt); }

 private:
  struct OpenTask {
    std::optional<Bookmark> bookmark;
    std::unique_ptr<Practice> practice;
  };

  [[nodiscard]] OpenTask& open_task() { return open_tasks_[static_cast<std::size_t>(section_)]; }
  [[nodiscard]] const OpenTask& open_task() const { return open_tasks_[static_cast<std::size_t>(section_)]; }
  void go_to_section(Section section, Game game);
  void resume(const Course& course);
  void start_task(Section section, Task task, std::optional<Bookmark> bookmark = {});
  void present();
  void take_problems();
  void record_success();
  void note_puzzle_result();

  BoardState& board_;
  Clock& clock_;
  const Preferences& preferences_;
  Workers& workers_;
  Storage& storage_;
  Notices& notices_;
  MoveEntry& entry_;
  SearchDisplay& search_;
  EndingTables& endings_;
  LearnerProgress progress_;
  FreshEndings fresh_endings_;
  PuzzleTrainer trainer_;
  LessonMaker maker_;
  std::list<Course> opened_;
  Course previewed_;
  Job<Result<Draft>> reading_problems_;
  std::array<OpenTask, 5> open_tasks_;
  Section section_ = Section::Lessons;
  std::vector<ReturnPoint> return_points_;  // a rule can be tried while a position is being played out
  std::optional<Exhibit> exhibit_;
};

}  // namespace hopscope::app
