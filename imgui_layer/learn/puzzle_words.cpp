#include "imgui_layer/learn/puzzle_words.hpp"

#include <cstdlib>

#include <fmt/core.h>

namespace hopscope::ui {

std::string rating_text(const app::PuzzleStanding& standing) {
  return fmt::format("{}{}", standing.rating(), standing.is_provisional() ? "?" : "");
}

std::string change_text(int change) { return fmt::format("{}{}", change < 0 ? "−" : "+", std::abs(change)); }

std::string wait_text(int days) {
  return days == 0 ? "now" : days == 1 ? "within a day" : fmt::format("in {} days", days);
}

std::string puzzle_result_line(const app::Learn& learn) {
  const std::optional<app::PuzzleResult>& result = learn.trainer().result();
  const app::Practice::Phase phase = learn.practice().phase();
  const bool has_ended = phase == app::Practice::Phase::Solved || phase == app::Practice::Phase::Failed;
  if (learn.section() != app::Section::Puzzles || !result || !has_ended) return {};
  std::string line = result->rating_change
                         ? fmt::format("This puzzle is rated {}.", learn.practice().task().puzzle->rating)
                         : "Only a first try at a new puzzle is rated.";
  if (learn.practice().task().slip) line = "Your own slips are not rated.";
  if (result->back_in_days) line += fmt::format(" It comes back {}.", wait_text(*result->back_in_days));
  return line;
}

}  // namespace hopscope::ui
