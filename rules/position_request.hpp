// The flags --game, --fen and --moves, with which both programs are told what position to start from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/history.hpp"

namespace hopscope {

struct PositionRequest {
  std::optional<std::string> game;
  std::optional<std::string> fen;
  std::optional<std::string> moves;

  [[nodiscard]] bool empty() const { return !game && !fen && !moves; }
};

// The game that the flags describe. A fault's place starts with the flag at fault, and `notes` receives a
// sentence for each correction made to the input.
Result<History> resolve(const PositionRequest& request, std::vector<std::string>* notes = nullptr);

// The values that --game takes.
std::vector<std::string> game_ids();

}  // namespace hopscope
