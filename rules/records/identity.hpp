// Which game a text is of: one of ours, or another that must not be mistaken for it.
#pragma once

#include <string>
#include <string_view>

#include "rules/records/game_text.hpp"

namespace hopscope {

struct Identity {
  Game game = Game::Checkers;
  bool is_declared = false;   // by a GameType or Variant tag
  bool is_algebraic = false;  // checkers with lettered squares, as Russian draughts is written
  bool white_starts = false;  // checkers whose GameType has the colours the other way round
  std::string other_game;     // "Italian draughts", when it is not ours
  std::string evidence;       // why `other_game` is thought likely, when it is not declared
};

// `usual` is the rule set to assume where the text leaves it open.
Identity identify(const GameText& text, Game usual);

inline constexpr std::string_view ordinary_chess = "ordinary chess";

// Whether the main line has a move with a landing square, which only chesskers writes.
bool has_chesskers_hop(const GameText& text);

// "This is probably Italian draughts (its tags are in Italian), which Hopscope does not play."
std::string other_game_sentence(std::string_view other_game, std::string_view evidence);

}  // namespace hopscope
