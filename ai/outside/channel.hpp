// A line-based connection to another program.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "rules/basics/fault.hpp"

namespace hopscope::ai {

// In bytes, for lines from an outside engine and for lines to our own.
inline constexpr std::size_t longest_uci_line = std::size_t{1} << 20U;

// Destroying it tells the program to quit, and ends it if it does not.
class Channel {
 public:
  virtual ~Channel() = default;

  // A failed write is reported by the next `receive`.
  virtual void send(std::string_view line) = 0;
  // The next line, nothing if none is waiting or comes in time, or a fault once the program has gone.
  virtual Result<std::optional<std::string>> receive(std::chrono::milliseconds patience) = 0;
};

using Launcher = std::function<Result<std::unique_ptr<Channel>>(const std::string& command)>;

}  // namespace hopscope::ai
