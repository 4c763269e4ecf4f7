// Lessons made from games: the main line is the answer, comments are the text, variations are the wrong
// tries, and drawings are the hints. They go by way of a lesson file's fields, so what is tried is what is
// saved.
#pragma once

#include <stop_token>

#include "app/learn/course.hpp"
#include "app/learn/fields.hpp"
#include "rules/records/edited_collection.hpp"

namespace hopscope::app {

// The part of a game that makes a lesson. Places are moves and not nodes, so that they outlast any edit.
struct Excerpt {
  std::size_t game = 0;
  // The learner plays the side to move there. Without it, the learner plays the winner from the first move.
  std::optional<std::vector<Move>> start;
  std::optional<int> last_ply;

  friend bool operator==(const Excerpt&, const Excerpt&) = default;
};

// As far along these moves as the record goes.
NodeId node_along(const Record& record, std::span<const Move> moves);

struct Draft {
  // What has come of an excerpt.
  struct Part {
    Excerpt excerpt;
    std::string title;
    Result<std::size_t> lesson;           // its place in the course
    std::vector<std::vector<Move>> ways;  // from the game's start to that of each task
  };

  Course course;  // it has no lessons if no part made one
  std::vector<Part> parts;
  std::vector<LessonField> fields;

  // The lesson file, unless it would be too large to open.
  [[nodiscard]] Result<std::string> file_text() const;
  // "game 7: …" for each part that made no lesson.
  [[nodiscard]] std::vector<std::string> left_out() const;
};

// An empty title is replaced by the first game's.
Draft draft_lessons(const std::string& title, const Games& games, std::span<const Excerpt> excerpts,
                    const std::stop_token& stop = {});

inline constexpr std::size_t most_problems = 10'000;

// Every game that starts from a set-up position. It fails if none makes a lesson, or there are too many.
Result<Draft> draft_problems(const std::string& file_name, const Games& games,
                             const std::stop_token& stop = {});

// Whether a file's name is that of a PDN or PGN file.
bool is_game_file(std::string_view path);

}  // namespace hopscope::app
