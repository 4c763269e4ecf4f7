// How two searches of one position differ: where they first part, and what each made of every move.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "ai/trace/trace.hpp"

namespace hopscope::ai {

struct Difference {
  enum class Kind : std::uint8_t {
    OtherMove,
    OtherDepth,
    OtherWindow,
    OtherScore,
    OtherEnd,
    OtherSize,
    OneGoesOn,
    OneStops
  };

  std::array<TraceNodeId, 2> nodes{};  // in each search; none in one that has stopped
  Kind kind = Kind::OtherEnd;
};

// Two searches that can be repeated are compared whole. Any others are compared from the first depth that
// both have, as far as both are recorded, and in what both state. There is none if they agree, or if it is
// stopped.
std::optional<Difference> first_difference(const Trace& a, const Trace& b, const std::stop_token& stop = {});

// A sentence that describes the difference.
std::string_view difference_text(Difference::Kind kind);

// A first move, in the iteration that gave each search its result.
struct MoveDifference {
  std::array<TraceNodeId, 2> last_visit{};  // none in a search that did not try it
  std::array<std::uint64_t, 2> nodes{};     // over all its visits
  bool disagrees = false;                   // no score could satisfy both searches
};
// In the order of the first search, and then of the second.
std::vector<MoveDifference> differences_by_move(const Trace& a, const Trace& b);

}  // namespace hopscope::ai
