// Reads the arguments of UCI's position and go commands.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ai/search.hpp"

namespace hopscope::cli {

using Words = std::span<const std::string_view>;

// "startpos" or "fen FEN", then perhaps "moves M1 M2 …".
Result<History> read_uci_position(Game game, Words words);

struct GoRequest {
  ai::SearchSettings settings;
  bool infinite = false;         // the move is held back until "stop"
  bool ponder = false;           // or until "ponderhit", when its time starts
  bool mate = false;             // no win within the depth may be missed
  bool names_reply = false;      // with the move, as the one to ponder on
  std::size_t trace_bytes = 0;   // the most trace to send before the move
  std::optional<int> perft;      // lines of play are counted to this depth, and nothing is searched
  std::optional<Fault> skipped;  // the first word that meant nothing
};

Result<GoRequest> read_uci_go(const Position& position, Words words);

}  // namespace hopscope::cli
