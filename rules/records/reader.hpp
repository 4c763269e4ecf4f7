// Reads one game of a PDN or PGN text. A whole file is opened as a Collection.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/records/record.hpp"

namespace hopscope {

struct Reading {
  Record record;                   // the game up to its fault; the text after that is kept as a comment
  std::optional<Fault> fault;      // its place is a line of the file and, among the moves, a ply
  std::vector<std::string> notes;  // what was corrected or assumed in reading it
  std::string other_game;          // "Italian draughts", if that is the fault
  bool has_position = true;        // false for another game or a bad FEN, when the record holds only the tags
  bool may_be_other_game = false;  // neither a tag nor its opening shows that it is English checkers
  bool is_open_ended =
      false;  // it has neither a move nor a terminator, so tags after it could pass for its own
  std::vector<std::size_t> next_games;  // where more games start, if the text has run several together
  std::size_t length = 0;               // how much of the text the game takes up
};

struct ReadingContext {
  int first_line = 1;
  Game usual = Game::Checkers;  // the rule set to assume where the text leaves it open
};

// The first game in a UTF-8 text whose lines end in \n, unless it holds none.
std::optional<Reading> read_game(std::string_view text, ReadingContext context = {});

}  // namespace hopscope
