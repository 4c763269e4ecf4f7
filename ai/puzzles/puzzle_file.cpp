#include "ai/puzzles/puzzle_file.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

constexpr std::string_view puzzle_format = "hopscope-puzzles";
constexpr int puzzle_format_version = 1;
constexpr std::string_view puzzle_columns = "id\tgame\tfen\tsolution\tgoal\tdifficulty\tthemes";
constexpr std::array<std::string_view, 2> goal_ids{"material", "win"};

Result<void> check_puzzle_heading(std::span<const std::string_view> lines) {
  const std::vector<std::string_view> words = text::words(lines.front());
  if (words.size() != 2 || words[0] != puzzle_format)
    return fail("line 1", fmt::format("a puzzle file starts with \"{}\" and its version", puzzle_format));
  if (text::whole_number(words[1]) != puzzle_format_version) {
    return fail("line 1", fmt::format("this program reads version {}, not {}", puzzle_format_version,
                                      text::quoted(words[1])));
  }
  if (lines.size() < 2 || text::trimmed(lines[1]) != puzzle_columns)
    return fail("line 2", "the columns must be id, game, fen, solution, goal, difficulty and themes");
  return {};
}

Result<std::vector<PuzzleTheme>> read_themes(std::string_view ids) {
  std::vector<PuzzleTheme> themes;
  for (const std::string_view id : text::words(ids)) {
    const auto known = std::ranges::find(puzzle_themes, id, &PuzzleThemeFacts::id);
    if (known == puzzle_themes.end()) return fail("themes", "there is no theme " + text::quoted(id));
    themes.push_back(known->theme);
  }
  return themes;
}

Result<History> read_solution(std::string_view game_id, std::string_view fen, std::string_view moves) {
  const std::optional<Game> game = game_with_id(game_id);
  if (!game) return fail("game", "there is no game " + text::quoted(game_id));
  const Result<Position> position = Position::from_fen(*game, fen);
  if (!position) return fail(position.error().within("fen"));
  Result<History> solution = History::read(*position, moves);
  if (!solution) return fail(solution.error().within("solution"));
  if (solution->plies() == 0) return fail("solution", "it has no move");
  return solution;
}

Result<Puzzle> read_puzzle(std::string_view line) {
  const std::vector<std::string_view> fields = text::split(line, '\t');
  const std::size_t wanted = text::split(puzzle_columns, '\t').size();
  if (fields.size() != wanted)
    return fail("", fmt::format("it needs {} columns, and has {}", wanted, fields.size()));
  if (fields[0].empty()) return fail("id", "it is empty");
  const Result<History> solution = read_solution(fields[1], fields[2], fields[3]);
  if (!solution) return fail(solution.error());
  const auto goal = std::ranges::find(goal_ids, fields[4]);
  if (goal == goal_ids.end())
    return fail("goal", "it must be material or win, not " + text::quoted(fields[4]));
  const int difficulty = text::whole_number(fields[5]).value_or(0);
  if (difficulty < easiest_puzzle || difficulty > hardest_puzzle)
    return fail("difficulty", fmt::format("it must be from {} to {}", easiest_puzzle, hardest_puzzle));
  return read_themes(fields[6]).map([&](std::vector<PuzzleTheme> themes) {
    return Puzzle{.id = std::string(fields[0]),
                  .position = solution->start(),
                  .solution = {solution->moves().begin(), solution->moves().end()},
                  .goal = static_cast<PuzzleGoal>(goal - goal_ids.begin()),
                  .difficulty = difficulty,
                  .themes = std::move(themes)};
  });
}

std::string puzzle_line(const Puzzle& puzzle) {
  History solution(puzzle.position);
  for (const Move& move : puzzle.solution) solution.play(move);
  std::string themes;
  for (const PuzzleTheme theme : puzzle.themes)
    themes.append(themes.empty() ? "" : " ").append(facts(theme).id);
  return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", puzzle.id, facts(puzzle.game()).id,
                     puzzle.position.fen(), solution.written(),
                     goal_ids[static_cast<std::size_t>(puzzle.goal)], puzzle.difficulty, themes);
}

}  // namespace

Result<std::vector<Puzzle>> read_puzzles(std::string_view text) {
  const std::vector<std::string_view> lines = text::split(text, '\n');
  if (const auto heading = check_puzzle_heading(lines); !heading) return fail(heading.error());
  std::vector<Puzzle> puzzles;
  std::set<std::string> ids;
  for (std::size_t i = 2; i < lines.size(); ++i) {
    if (text::trimmed(lines[i]).empty()) continue;
    const std::string place = fmt::format("line {}", i + 1);
    Result<Puzzle> puzzle = read_puzzle(lines[i]);
    if (!puzzle) return fail(puzzle.error().within(place));
    if (!ids.insert(puzzle->id).second)
      return fail(place + ", id", text::quoted(puzzle->id) + " is used twice");
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

std::string write_puzzles(std::span<const Puzzle> puzzles) {
  std::string text = fmt::format("{} {}\n{}\n", puzzle_format, puzzle_format_version, puzzle_columns);
  for (const Puzzle& puzzle : puzzles) text += puzzle_line(puzzle);
  return text;
}

}  // namespace hopscope::ai
