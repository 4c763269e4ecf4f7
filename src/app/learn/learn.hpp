// Learn mode: lessons, puzzles and the rules reference. Each keeps its own place and its own board.
#pragma once

#include <array>
#include <list>

#include "app/learn/practice.hpp"
#include "app/learn/progress.hpp"
#include "app/learn/puzzles.hpp"

namespace hopscope::app {

class Debugger;
class MoveEntry;

// The two chesskers rule sets share their lessons, puzzles and reference.
constexpr bool same_pieces(Game a, Game b) { return (a == Game::Checkers) == (b == Game::Checkers); }

enum class Shelf : std::uint8_t { Lessons, Puzzles, Rules, PlayOut };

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
struct Whereabouts {
  ModeId mode{};
  Game game{};
  Shelf shelf{};
};

class Learn final : public Mode {
 public:
  Learn(Workspace& workspace, MoveEntry& entry, Debugger& debugger);

  [[nodiscard]] ModeId id() const override { return ModeId::Learn; }
  [[nodiscard]] const History& history() const override { return practice().attempt().history(); }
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

  // The rest is for while the mode is active.
  [[nodiscard]] Practice& practice() { return *desk().practice; }
  [[nodiscard]] const Practice& practice() const { return *desk().practice; }
  [[nodiscard]] const std::optional<Bookmark>& bookmark() const { return desk().bookmark; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] Shelf shelf() const { return shelf_; }
  // Goes to where that shelf was left, or else to the first thing on it that is still to do.
  void choose_shelf(Shelf shelf);

  // Those opened from files, then the built-in ones.
  [[nodiscard]] std::vector<const Course*> courses() const;
  void open(const Bookmark& bookmark);
  // At its first task that is still to do.
  void open_lesson(const Course& course, std::size_t lesson_index);
  // A course replaces an opened one of the same title, so that its author can try each change.
  void open_course(Course course);

  void open(const ai::Puzzle& puzzle);
  [[nodiscard]] const PuzzleFilter& filter() const { return filter_; }
  void set_filter(const PuzzleFilter& filter);

  [[nodiscard]] bool has_next() const;
  void next();

  void try_rule(const Refusal& refusal, Whereabouts from);
  void play_out(History start, Whereabouts from);
  [[nodiscard]] std::optional<Whereabouts> came_from() const;
  // Returns to the shelf that was left. The way back to another mode is to choose it.
  void come_back();

  // The panel that the task just opened wants in front, once.
  std::optional<Exhibit> take_exhibit() { return std::exchange(exhibit_, std::nullopt); }

 private:
  struct Desk {
    std::optional<Bookmark> bookmark;
    std::unique_ptr<Practice> practice;
  };

  [[nodiscard]] Desk& desk() { return desks_[static_cast<std::size_t>(shelf_)]; }
  [[nodiscard]] const Desk& desk() const { return desks_[static_cast<std::size_t>(shelf_)]; }
  void turn_to(Shelf shelf, Game game);
  void resume(const Course& course);
  void lay_out(Shelf shelf, Task task, std::optional<Bookmark> bookmark = {});
  void present();
  void record_success();
  [[nodiscard]] const ai::Puzzle* next_puzzle(Game game) const;

  Workspace& workspace_;
  MoveEntry& entry_;
  Debugger& debugger_;
  Progress progress_;
  std::list<Course> opened_;
  std::array<Desk, 4> desks_;
  Shelf shelf_ = Shelf::Lessons;
  PuzzleFilter filter_;
  std::vector<Whereabouts> trail_;  // a rule can be tried while a position is being played out
  std::optional<Exhibit> exhibit_;
};

}  // namespace hopscope::app
