// The first difference between two searches of one position.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>

#include "ai/trace/trace.hpp"

namespace hopscope::ai {

struct Difference {
  enum class Kind : std::uint8_t { OtherMove, OtherDepth, OtherWindow, OtherEnd, OneGoesOn, OneStops };

  TraceNodeId node = no_node;  // the searches agree until here, so the number means the same in both
  Kind kind = Kind::OtherEnd;
};

// For two traces that can be repeated. There is none if they visit the same nodes in the same way, or if it
// is stopped.
std::optional<Difference> first_difference(const Trace& a, const Trace& b, const std::stop_token& stop = {});

// A sentence that describes the difference.
std::string_view difference_text(Difference::Kind kind);

}  // namespace hopscope::ai
