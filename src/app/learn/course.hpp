// A lesson file as data: a course of lessons, each a few tasks. The format is in docs/lessons.md.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ai/endings/solution.hpp"
#include "ai/puzzles/slips.hpp"
#include "app/learn/fields.hpp"
#include "app/learn/goal.hpp"
#include "rules/board/drawing.hpp"

namespace hopscope::app {

enum class Opponent : std::uint8_t {
  Still,    // its pieces stay where they are, and the learner moves again
  Engine,   // it answers as the lesson says, or else with the engine's best move
  Perfect,  // it plays from the ending tables, which also judge the learner's moves
  Learner,  // the learner moves for both sides
};

// A panel that a task brings to the front.
enum class Exhibit : std::uint8_t {
  LegalMoves,
  DrawCounters,
  JumpPath,
  Unrolled,
  Torus,
  SearchTree,
  SearchPicture
};

// What goes with a position of a solution.
struct AnswerNote {
  std::string words;
  Drawings drawings;  // a hint, if the learner is to move there
};

// Moves from the start of a task. Against a still opponent they are all the learner's.
struct Answer {
  std::vector<Move> moves;
  std::string because;
  int line = 0;                               // in the file
  std::map<std::size_t, AnswerNote> notes{};  // by the plies played
};

struct Task {
  History start{Game::Checkers};
  std::string title;  // of a task that is in no lesson
  std::string text;
  std::string ruling;         // what the inventors left open, and how it is settled here
  std::vector<Goal> goals;    // with none, the position is there to be tried
  std::optional<int> within;  // the learner's moves; with no limit, play goes on to the end of the game
  Opponent opponent = Opponent::Learner;
  bool opponent_starts = false;
  std::optional<ai::endings::Value> claim;  // the result that its author states, for the learner
  std::optional<DiscColours> colours;       // that its words use, if they are not the usual ones
  std::vector<std::string> hints;
  Drawings hint_drawings;  // on the position that it sets
  std::string praise;
  std::vector<Answer> solutions;
  std::vector<Answer> wrong_tries;
  std::vector<Refusal> refusals;  // of the moves that the file calls illegal
  std::optional<ai::SearchSettings> search;
  std::optional<Exhibit> exhibit;
  const ai::Puzzle* puzzle = nullptr;          // says when a puzzle is solved
  std::shared_ptr<const ai::SlipPuzzle> slip;  // holds the puzzle, if it is from the learner's own game
  Drawings drawings;                           // on the position that it sets
  std::uint64_t judging_nodes = 20'000;
  ai::endings::Lookup tables;
  int line = 0;

  [[nodiscard]] Side learner() const {
    return opponent_starts ? hopscope::opponent(start.position().side_to_move())
                           : start.position().side_to_move();
  }
  [[nodiscard]] bool asks(Goal::Type type) const {
    return std::ranges::find(goals, type, &Goal::type) != goals.end();
  }
  // A game against the engine, with no limit and no known solution.
  [[nodiscard]] bool is_open_game() const {
    return opponent == Opponent::Engine && !within && puzzle == nullptr;
  }
  // It comes with its author's answer or result, which may be wrong.
  [[nodiscard]] bool is_problem() const { return claim || asks(Goal::Type::Answer); }
  // It starts in an ending that is to be solved, however long that takes.
  [[nodiscard]] bool needs_its_ending() const {
    return (opponent == Opponent::Perfect || is_problem()) &&
           count(start.position().occupied()) <= ai::endings::reach_of[start.game()].when_met;
  }
  // Lessons against the engine and puzzles go without, so that they are judged alike whatever has been
  // solved. A problem solves the endings that it comes to, up to `most_pieces`.
  void consult(std::shared_ptr<ai::endings::Tablebase> tablebase, int most_pieces = 0) {
    if (needs_its_ending())
      tables = {std::move(tablebase), {.solves_up_to = count(start.position().occupied())}};
    else if (is_problem())
      tables = {std::move(tablebase), {.solves_up_to = most_pieces}};
    else if (is_open_game())
      tables = {std::move(tablebase), {.solves_up_to = ai::endings::reach_of[start.game()].at_once}};
  }
};

struct Lesson {
  std::string id;  // names it in the saved progress
  std::string title;
  std::string chapter;
  std::vector<Task> tasks;  // never empty

  [[nodiscard]] Game game() const { return tasks.front().start.game(); }
  [[nodiscard]] bool has_ruling() const {
    return std::ranges::any_of(tasks, [](const Task& each) { return !each.ruling.empty(); });
  }
};

struct Course {
  std::string title;
  std::vector<Lesson> lessons;  // never empty
};

inline constexpr int lesson_format_version = 2;
inline constexpr std::uint64_t largest_lesson_file = std::uint64_t{1} << 20U;

// Takes the bytes of a UTF-8 file. A fault's place starts with its line.
Result<Course> read_course(std::string_view bytes);
Result<Course> read_course(const std::vector<LessonField>& fields);

// Whether a file is meant as a lesson file, by its name or its first line.
bool is_lesson_file(std::string_view path, std::string_view bytes);

}  // namespace hopscope::app
