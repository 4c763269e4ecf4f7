// The options that a UCI engine declares, and the values that it may be given for them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/basics/fault.hpp"

namespace hopscope::ai {

// Hopscope sets these itself.
inline constexpr std::string_view variant_option = "UCI_Variant";
inline constexpr std::string_view lines_option = "MultiPV";
// The most KiB of trace to send with each search. Its name ends with the version of the extension.
inline constexpr std::string_view trace_option = "Hopscope_Trace_1";

struct UciOption {
  enum class Kind : std::uint8_t { Check, Spin, Combo, Button, String };

  std::string name;
  Kind kind = Kind::String;
  std::string initial;
  std::int64_t least = INT64_MIN;
  std::int64_t most = INT64_MAX;
  std::vector<std::string> choices;

  // UCI ignores the case of names.
  [[nodiscard]] bool is_named(std::string_view other) const;
  // The value as the engine spells it, or why the option cannot take it.
  [[nodiscard]] Result<std::string> checked(std::string_view value) const;
};

// By the options' names.
using OptionValues = std::map<std::string, std::string>;

// From the words of "option name Hash type spin default 16 min 1 max 1024".
std::optional<UciOption> read_option(std::span<const std::string_view> words);

// What an engine answers to "uci".
struct Introduction {
  std::string name;  // its command, if it gives none
  bool is_named = false;
  std::vector<UciOption> options;

  [[nodiscard]] const UciOption* option(std::string_view named) const;
  // Fails for the first value that none of the options can take.
  [[nodiscard]] Result<void> check(const OptionValues& values) const;
};

}  // namespace hopscope::ai
