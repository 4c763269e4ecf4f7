#include "app/learn/puzzle_standing.hpp"

#include <algorithm>
#include <cmath>

namespace hopscope::app {
namespace {

// A puzzle's rating comes from a few tries by each level, so it is not exact either.
constexpr double puzzle_deviation = 100;
constexpr double settled_deviation = 110;
// How far a theme may be expected to lie from the learner's rating, and how far is worth a remark.
constexpr double theme_deviation = 150;
constexpr int notable_theme_gap = 30;
constexpr int tries_to_judge_a_theme = 3;
// Somebody who practises a little earlier each day should still find yesterday's misses due.
constexpr std::chrono::hours repeat_slack{4};

int whole_rating(const Glicko& glicko) { return static_cast<int>(std::lround(glicko.rating)); }

void schedule(std::map<std::string, Repeat>& repeats, const PuzzleTry& attempt) {
  std::size_t step = 0;
  if (attempt.solved) {
    const auto repeat = repeats.find(attempt.puzzle);
    // To solve it again at once shows nothing.
    if (repeat == repeats.end() || attempt.date < repeat->second.due) return;
    step = repeat->second.step + 1;
    repeats.erase(repeat);
  }
  if (step < days_to_repeat.size())
    repeats[attempt.puzzle] = {attempt.date + std::chrono::days(days_to_repeat[step]) - repeat_slack, step};
}

ThemeRecord theme_record(ai::PuzzleTheme theme, std::span<const RatedResult> results, const Glicko& overall) {
  ThemeRecord record{.theme = theme,
                     .tried = static_cast<int>(results.size()),
                     .solved = static_cast<int>(std::ranges::count(results, 1.0, &RatedResult::score)),
                     .rating = whole_rating(after_period({overall.rating, theme_deviation}, results))};
  if (record.tried < tries_to_judge_a_theme) return record;
  const int gap = record.rating - whole_rating(overall);
  using enum ThemeRecord::Form;
  record.form = gap >= notable_theme_gap ? Strong : gap <= -notable_theme_gap ? Weak : Even;
  return record;
}

}  // namespace

int PuzzleStanding::rating() const { return whole_rating(glicko); }
bool PuzzleStanding::is_provisional() const { return glicko.deviation > settled_deviation; }

std::optional<ai::PuzzleTheme> PuzzleStanding::weakest_theme() const {
  const auto weak =
      std::ranges::find(themes.rbegin(), themes.rend(), ThemeRecord::Form::Weak, &ThemeRecord::form);
  return weak != themes.rend() ? std::optional(weak->theme) : std::nullopt;
}

PuzzleStanding standing_after(std::span<const PuzzleTry> tries, std::span<const ai::Puzzle> puzzles,
                              std::span<const std::string> slips) {
  PuzzleStanding standing;
  for (const std::string& slip : slips) standing.repeats[slip] = {};
  std::map<std::string_view, RatedResult> rated;
  for (const PuzzleTry& attempt : tries) {
    schedule(standing.repeats, attempt);
    if (!standing.tried.insert(attempt.puzzle).second || attempt.rating == 0) continue;
    // Each try is a rating period of its own, so the rating moves at once.
    const RatedResult& result = rated[attempt.puzzle] = {
        {static_cast<double>(attempt.rating), puzzle_deviation}, attempt.solved ? 1.0 : 0.0};
    standing.glicko = after_period(standing.glicko, {&result, 1});
    standing.curve.push_back({attempt.date, standing.rating()});
  }

  std::map<ai::PuzzleTheme, std::vector<RatedResult>> by_theme;
  for (const ai::Puzzle& puzzle : puzzles) {
    const auto result = rated.find(puzzle.id);
    if (result == rated.end()) continue;
    for (const ai::PuzzleTheme theme : puzzle.themes) by_theme[theme].push_back(result->second);
  }
  for (const auto& [theme, results] : by_theme)
    standing.themes.push_back(theme_record(theme, results, standing.glicko));
  std::ranges::stable_sort(standing.themes, std::greater(), &ThemeRecord::rating);
  return standing;
}

}  // namespace hopscope::app
