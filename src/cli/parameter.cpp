#include "cli/parameter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

std::string in_words(NumberRange range) {
  return range.most == INT64_MAX ? fmt::format("of {} or more", range.least)
                                 : fmt::format("from {} to {}", range.least, range.most);
}

}  // namespace

std::string Parameter::objection_to(const std::string& given) const {
  if (!choices.empty() && std::ranges::find(choices, given) == choices.end()) {
    return fmt::format("{} is not one of {}", text::quoted(given), text::listed(choices, "or"));
  }
  if (const auto number = text::integer(given);
      range && (!number || *number < range->least || *number > range->most)) {
    return fmt::format("{} is not a whole number {}", text::quoted(given), in_words(*range));
  }
  return "";
}

Parameter number_option(std::string name, std::string help, NumberRange range,
                        std::optional<std::int64_t> fallback, std::string value) {
  return {.name = std::move(name),
          .help = std::move(help),
          .value = std::move(value),
          .range = range,
          .fallback = fallback ? std::optional(std::to_string(*fallback)) : std::nullopt};
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  const std::vector<std::string> values = texts(name);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::int64_t> Arguments::number(std::string_view name) const {
  return hopscope::text::integer(text(name).value_or(""));
}

}  // namespace hopscope::cli
