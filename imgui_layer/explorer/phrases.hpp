// The words for gains, counts, traits and draw counters that the explorer's panels share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "imgui_layer/widgets/item.hpp"
#include "rules/survey/counting.hpp"
#include "rules/survey/draw_effects.hpp"
#include "rules/wording.hpp"

namespace hopscope::ui {

struct TraitWords {
  survey::Trait trait{};
  std::string_view filter;
  std::string_view badge;   // empty for a trait that the notation shows
  std::string_view letter;  // the badge where room is short
  Tone tone{};
};

// The traits that the moves of a game can have.
std::span<const TraitWords> trait_words(Game game);

// "+3", "−1", "0", "wins" or "loses".
std::string gain_text(survey::Gain gain);
Tone gain_tone(survey::Gain gain);

// "38 moves", or "at least 1,204 moves".
std::string tally_text(const survey::Tally& tally, std::string_view noun = "move");

// "Knight on b1".
std::string piece_title(const Position& position, Square square, const Wording& words);
// "Takes Black's pawn on d5 and its own knight on c3."; nothing for a step.
std::string takings_text(const Position& position, const Move& move, const Wording& words);

// "first", "second", "third", "4th".
std::string ordinal(int number);
// "Quiet plies 3 → 4, and a new position".
std::string draw_effect_text(const History& history, const survey::DrawEffect& effect);

}  // namespace hopscope::ui
