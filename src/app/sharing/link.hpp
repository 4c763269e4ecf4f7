// What a link shows, and its form as the fragment of a URL. docs/links.md describes the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/board/feature.hpp"
#include "rules/records/record.hpp"

namespace hopscope::app {

inline constexpr int link_version = 1;
inline constexpr std::size_t longest_link = std::size_t{64} << 10U;

struct LinkedTask {
  std::string course;
  std::string lesson;  // its id
  int number = 1;
};

struct Link {
  std::optional<ModeId> mode;
  std::optional<Game> game;
  std::optional<History> line;   // the position, and the way to it
  std::optional<int> hop;        // how much of the line's last move has been played, if not all
  std::optional<Record> record;  // an annotated game, in which the line is a place
  std::optional<LinkedTask> task;
  std::optional<std::string> puzzle;   // its id
  bool has_book_discs = false;         // the puzzle is between Black and White, as it was on paper
  std::optional<Record> problem;       // a position, its result and its answer, to be solved in Learn
  std::optional<std::string> lessons;  // a whole lesson file
};

// A link that opens Learn at the record's starting position, with its result as the task and its main line as
// the answer. It is meant for a QR code, so it has no words, and a long answer is cut to keep it in this
// limit.
Link problem_link(const Record& problem);
inline constexpr std::size_t longest_problem_link = 256;

// Both work on what follows the #.
Result<Link> read_link(std::string_view fragment);
Result<std::string> write_link(const Link& link);

}  // namespace hopscope::app
