// Checks any engine's trace against the rules and against its own numbers, as docs/audit.md describes.
#pragma once

#include <stop_token>

#include "ai/audit/findings.hpp"

namespace hopscope::ai::audit {

// If it is stopped, it gives what it had found.
Findings examine(const Trace& trace, const std::stop_token& stop = {});

}  // namespace hopscope::ai::audit
