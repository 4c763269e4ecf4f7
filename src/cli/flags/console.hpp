// The three standard streams, and the statuses with which a command ends.
#pragma once

#include <cstdint>
#include <istream>
#include <ostream>
#include <string_view>

namespace hopscope::cli {

enum class Status : std::uint8_t { Done = 0, BadInput = 1, BadUsage = 2 };

inline constexpr std::string_view program_name = "hopscope-cli";

struct Console {
  std::istream& in;
  std::ostream& out;  // results only
  std::ostream& err;  // messages and progress

  void print(std::string_view line) const { out << line << '\n'; }
  void say(std::string_view message) const { err << program_name << ": " << message << '\n'; }
  // A long command stops early once its results have nowhere to go.
  [[nodiscard]] bool can_print() const { return out.good(); }
};

}  // namespace hopscope::cli
