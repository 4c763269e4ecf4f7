// Reads moves as people write them, in a file or on a command line, using later moves to resolve an ambiguous
// one.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/notation.hpp"

namespace hopscope {

struct WrittenMove {
  Move move;
  int words = 1;     // more where each hop is written as a move of its own
  std::string note;  // how an ambiguity was resolved
};

// Reads the first of some moves, which are the rest of one line of play.
Result<WrittenMove, MoveFault> read_written_move(const Position& position,
                                                 std::span<const std::string_view> moves);

// A move without its spaces and lookalikes, as the notation readers take it.
std::string plain_move(std::string_view written);

}  // namespace hopscope
