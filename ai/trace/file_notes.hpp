// What a trace file holds besides the search: the author's own keys, and what could not be read.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ai/trace/node.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::ai {

struct TraceFlaw {
  enum class Kind : std::uint8_t { IllegalMove, AmbiguousMove, IllegalResult, UnknownEnd, Truncated };

  Kind kind = Kind::IllegalMove;
  TraceNodeId node = no_node;  // none if it is the whole file's
  std::string text;            // in whole sentences
};

struct FileNotes {
  // JSON members as they were written, with commas between. Those outside the tree are `no_node`'s.
  std::map<TraceNodeId, std::string> own_keys;
  std::map<TraceNodeId, std::string> refused_moves;  // as they were written
  bool has_windows = false;                          // some node gives its alpha or beta, if only as infinite
  std::vector<TraceFlaw> flaws;
  std::optional<Fault> first_flaw;  // with its place in the file
};

}  // namespace hopscope::ai
