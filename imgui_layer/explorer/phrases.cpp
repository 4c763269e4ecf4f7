#include "imgui_layer/explorer/phrases.hpp"

#include <array>
#include <cstdlib>

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::ui {

std::span<const TraitWords> trait_words(Game game) {
  using enum survey::Trait;
  static constexpr std::array<TraitWords, 4> in_checkers{
      {{Step, "Step"},
       {Hop, "Jump"},
       {Promotion, "Make a king", "kinged", "K", Tone::Good},
       {Draw, "Draw the game", "draws", "D", Tone::Warning}}};
  static constexpr std::array<TraitWords, 7> in_chesskers{
      {{Step, "Step"},
       {Hop, "Hop"},
       {King, "Take a king", "king", "K", Tone::Danger},
       {Wrap, "Wrap", "wrap", "W", Tone::Accent},
       {OwnPiece, "Take an own piece", "own", "O", Tone::Muted},
       {Promotion, "Promote", "promotes", "P", Tone::Good},
       {Draw, "Draw the game", "draws", "D", Tone::Warning}}};
  return PerFamily<std::span<const TraitWords>>(in_checkers, in_chesskers)[game];
}

std::string gain_text(survey::Gain gain) {
  if (gain.kings != 0) return gain.kings > 0 ? "wins" : "loses";
  if (gain.material == 0) return "0";
  return fmt::format("{}{}", gain.material > 0 ? "+" : "−", std::abs(gain.material));
}

Tone gain_tone(survey::Gain gain) {
  if (gain == survey::Gain{}) return Tone::Muted;
  return gain > survey::Gain{} ? Tone::Good : Tone::Danger;
}

std::string tally_text(const survey::Tally& tally, std::string_view noun) {
  return fmt::format("{}{} {}{}", tally.complete ? "" : "at least ", text::grouped(tally.moves), noun,
                     tally.moves == 1 ? "" : "s");
}

std::string piece_title(const Position& position, Square square, const Wording& words) {
  return text::capitalised(
      fmt::format("{} on {}", Wording::kind(position.at(square)->kind), words.square(square)));
}

std::string takings_text(const Position& position, const Move& move, const Wording& words) {
  if (move.is_step()) return {};
  std::vector<std::string> victims;
  victims.reserve(move.hops.size());
  for (const Hop& hop : move.hops) {
    const Square square = position.victim_of(hop);
    const Piece victim = *position.at(square);
    victims.push_back(fmt::format("{} {} on {}", victim.side == position.side_to_move() ? "its own" : "the",
                                  Wording::kind(victim.kind), words.square(square)));
  }
  return fmt::format("Takes {}.", text::listed(victims));
}

std::string ordinal(int number) {
  constexpr std::array<std::string_view, 3> words{"first", "second", "third"};
  if (number >= 1 && number <= std::ssize(words)) return std::string(words[number - 1]);
  constexpr std::array<std::string_view, 4> endings{"th", "st", "nd", "rd"};
  const bool plain = number % 10 >= std::ssize(endings) || number / 10 % 10 == 1;
  return fmt::format("{}{}", number, endings[plain ? 0 : number % 10]);
}

std::string draw_effect_text(const History& history, const survey::DrawEffect& effect) {
  const int before = history.position().quiet_plies();
  const std::string quiet = effect.quiet_plies == before
                                ? fmt::format("Quiet plies stay at {}", before)
                                : fmt::format("Quiet plies {} → {}", before, effect.quiet_plies);
  const std::string position =
      effect.repetitions == 1 ? "new position" : fmt::format("{} time here", ordinal(effect.repetitions));
  return fmt::format("{}, {}{}", quiet, position, effect.draw ? ": draws the game" : "");
}

}  // namespace hopscope::ui
