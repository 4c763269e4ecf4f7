// The lowest level of a lesson file: a header with a version, then lines of "name: value".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/basics/fault.hpp"

namespace hopscope::app {

struct LessonField {
  // clang-format off
  enum class Name : std::uint8_t {
    Course, Chapter, Lesson, Id, Task, Game,
    // The rest belong to a task.
    Ruling, Position, QuietPlies, Moves, Goal, Within, Opponent, Hint, Solution, Wrong, Illegal, Because, Praise,
    Search, Show, Draw,
    // These came with version 2.
    Result, Starts, Colours, Say, Point
  };
  // clang-format on

  Name name{};
  std::string value;
  int line = 0;

  // The value without quotes, or a word processor's dashes and spaces, for what is not prose.
  [[nodiscard]] std::string plain() const;
  [[nodiscard]] std::string_view spelling() const;
  [[nodiscard]] tl::unexpected<Fault> fault(const Fault& inner) const;
  [[nodiscard]] tl::unexpected<Fault> fault(std::string cause) const { return fault({"", std::move(cause)}); }
};

bool has_lesson_header(std::string_view text);

// Comments and blank lines are dropped, and an indented line is joined to the one before.
Result<std::vector<LessonField>> read_lesson_fields(std::string_view text);
// A file from which every value is read back exactly, whatever it holds. None may be empty.
std::string write_lesson_fields(const std::vector<LessonField>& fields);

}  // namespace hopscope::app
