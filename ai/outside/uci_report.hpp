// What an engine's "info" lines have said of the search in hand.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ai/search/settings.hpp"

namespace hopscope::ai {

struct UciReport {
  std::optional<int> score;  // of its first line, for the side to move. A mere bound is passed over.
  std::optional<int> depth;  // at which it gave that score
  std::optional<std::uint64_t> nodes;
  std::vector<Move> pv;             // as far as it is legal
  std::map<int, ScoredLine> lines;  // by their "multipv"

  // Takes in one more line.
  void read(const Position& root, std::span<const std::string_view> words);
};

}  // namespace hopscope::ai
