#include "app/handout/choice.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "app/learn/puzzles.hpp"
#include "rules/basics/random.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {

std::vector<const ai::Puzzle*> ChosenPuzzles::drawn() const {
  std::vector<const ai::Puzzle*> fitting;
  for (const ai::Puzzle& puzzle : puzzles_for(game)) {
    const bool is_in_range =
        puzzle.rating >= difficulty.lowest_rating && puzzle.rating <= difficulty.highest_rating;
    if (is_in_range && (!theme || puzzle.has(*theme))) fitting.push_back(&puzzle);
  }
  Random(seed).shuffle(fitting);
  fitting.resize(std::min(fitting.size(), static_cast<std::size_t>(count)));
  std::ranges::stable_sort(fitting, {}, &ai::Puzzle::rating);
  return fitting;
}

Result<std::vector<std::size_t>> read_game_numbers(std::string_view numbers, std::size_t games) {
  std::vector<std::size_t> places;
  if (text::trimmed(numbers).empty()) {
    places.resize(games);
    std::iota(places.begin(), places.end(), std::size_t{0});
  }
  std::vector<bool> is_taken(games);
  for (const std::string_view untrimmed : text::split(numbers, ',')) {
    const std::string_view part = text::trimmed(untrimmed);
    if (part.empty()) continue;
    const std::vector<std::string_view> ends = text::split(part, '-');
    const auto first = text::whole_number(text::trimmed(ends.front()));
    const auto last = text::whole_number(text::trimmed(ends.back()));
    if (ends.size() > 2 || !first || !last || *first > *last)
      return fail("", text::quoted(part) + " is not a number, or a range such as 1-6");
    if (*first < 1 || std::cmp_greater(*last, games))
      return fail("", fmt::format("there is no game {}: the file has {}", *first < 1 ? *first : *last,
                                  text::grouped(games)));
    for (auto place = static_cast<std::size_t>(*first - 1); std::cmp_less(place, *last); ++place) {
      if (!is_taken[place]) places.push_back(place);
      is_taken[place] = true;
    }
  }
  return places;
}

}  // namespace hopscope::app
