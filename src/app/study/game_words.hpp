// How well a game's players, event, date and result match the words of a search.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/records/collection.hpp"

namespace hopscope::app {

// Words and numbers in small letters, each after one space, with no punctuation and no leading zeros.
std::string searchable(std::string_view words);

class GameWords {
 public:
  // From the best.
  enum class Match : std::uint8_t {
    Whole,    // the words are a player or the event
    Phrase,   // they stand together in one of those
    Words,    // each is somewhere, and each number is a whole number there
    Partial,  // a number is only the start of a longer one
    None,
  };

  explicit GameWords(std::string_view typed);

  // `number` counts from 0.
  [[nodiscard]] Match match(const GameSummary& game, std::size_t number) const;

 private:
  struct Word {
    std::string text;
    std::string_view result;    // if it spells one
    std::optional<int> number;  // of a game, after a #
  };

  std::vector<Word> words_;
  std::string phrase_;
};

}  // namespace hopscope::app
