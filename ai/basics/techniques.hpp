// Everything that the search adds to plain minimax, each with a switch.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace hopscope::ai {

enum class Technique : std::uint8_t {
  AlphaBeta,
  Quiescence,
  Table,
  BestFirst,
  CapturesFirst,
  Killers,
  History,
  NullWindow,
  Aspiration,
  Extensions,
  Threats,
  Reductions,
  ReverseFutility,
  Futility,
  LateMovePruning,
};

struct TechniqueFacts {
  Technique technique;
  std::string_view id;  // in flags and stored files
  std::string_view name;
  std::string_view explanation;
  bool needs_window = false;  // it does nothing once alpha-beta is off
};

inline constexpr auto all_techniques = std::to_array<TechniqueFacts>({
    {Technique::AlphaBeta, "alpha-beta", "Alpha-beta",
     "Stops looking at a position once one reply shows that the opponent would avoid it."},
    {Technique::Quiescence, "quiescence", "Quiescence",
     "Plays out the captures at the end of a line, so that no position is judged mid-exchange."},
    {Technique::Table, "table", "Transposition table",
     "Remembers what it found in each position, for when another line reaches it."},
    {Technique::BestFirst, "best-first", "Best move first",
     "Starts with the move that was best when the position was last searched."},
    {Technique::CapturesFirst, "captures-first", "Captures first",
     "Tries the moves that win the most material before the others."},
    {Technique::Killers, "killers", "Killer moves",
     "Tries early the steps that have just refuted a neighbouring line."},
    {Technique::History, "history", "History ordering",
     "Orders steps by how often they have caused a cutoff anywhere in the search."},
    {Technique::NullWindow, "null-window", "Null-window search",
     "After the first move, asks of each only whether it is better, which is quicker than by how much.",
     true},
    {Technique::Aspiration, "aspiration", "Aspiration window",
     "Expects a score near the last iteration's, and searches again if it is wrong.", true},
    {Technique::Extensions, "extensions", "Forced-move extension",
     "Does not count a move against the depth when it is the only one."},
    {Technique::Threats, "threats", "Threat extension",
     "In quiescence, first tries every step if a checkers piece is about to be jumped."},
    {Technique::Reductions, "reductions", "Late-move reductions",
     "Searches unpromising moves less deeply, and again in full if they surprise.", true},
    {Technique::ReverseFutility, "reverse-futility", "Reverse futility pruning",
     "Near the leaves, trusts a position that is already far better than it needs to be.", true},
    {Technique::Futility, "futility", "Futility pruning",
     "Near the leaves, skips chesskers moves that win too little material to catch up.", true},
    {Technique::LateMovePruning, "late-move-pruning", "Late-move pruning",
     "Near the leaves, skips the remaining chesskers moves once the likeliest have failed.", true},
});

constexpr const TechniqueFacts& facts(Technique technique) {
  return all_techniques[static_cast<std::size_t>(technique)];
}

constexpr std::optional<Technique> technique_with_id(std::string_view id) {
  for (const TechniqueFacts& each : all_techniques) {
    if (each.id == id) return each.technique;
  }
  return std::nullopt;
}

// The techniques that are switched on.
class Techniques {
 public:
  constexpr Techniques(std::initializer_list<Technique> techniques) {
    for (const Technique technique : techniques) bits_ |= bit_of(technique);
  }
  static constexpr Techniques all() { return Techniques((1U << all_techniques.size()) - 1); }
  // Those that have been shown to win games.
  static constexpr Techniques standard() { return all().without(Technique::Killers); }
  static constexpr Techniques plain_alpha_beta() { return {Technique::AlphaBeta}; }
  static constexpr Techniques plain_minimax() { return Techniques(0U); }

  [[nodiscard]] constexpr bool has(Technique technique) const { return (bits_ & bit_of(technique)) != 0; }
  [[nodiscard]] constexpr Techniques with(Technique technique, bool on = true) const {
    return Techniques(on ? bits_ | bit_of(technique) : bits_ & ~bit_of(technique));
  }
  [[nodiscard]] constexpr Techniques without(Technique technique) const { return with(technique, false); }

  // Those that can act: several have nothing to work on without alpha-beta.
  [[nodiscard]] constexpr Techniques in_effect() const {
    Techniques acting = *this;
    for (const TechniqueFacts& each : all_techniques) {
      if (each.needs_window && !has(Technique::AlphaBeta)) acting = acting.without(each.technique);
    }
    return acting;
  }

  friend constexpr bool operator==(Techniques, Techniques) = default;

 private:
  constexpr explicit Techniques(std::uint32_t bits) : bits_(bits) {}
  static constexpr std::uint32_t bit_of(Technique technique) {
    return 1U << static_cast<unsigned>(technique);
  }

  std::uint32_t bits_ = 0;
};

}  // namespace hopscope::ai
