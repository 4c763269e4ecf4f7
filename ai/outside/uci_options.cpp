#include "ai/outside/uci_options.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

// In the order of the kinds.
constexpr auto option_types = std::to_array<std::string_view>({"check", "spin", "combo", "button", "string"});

Result<std::string> one_among(const std::vector<std::string>& choices, std::string_view value) {
  for (const std::string& choice : choices) {
    if (text::lower(choice) == text::lower(value)) return choice;
  }
  return fail("", fmt::format("{} is not {}", text::quoted(value), text::listed(choices, "or")));
}

}  // namespace

bool UciOption::is_named(std::string_view other) const { return text::lower(name) == text::lower(other); }

Result<std::string> UciOption::checked(std::string_view value) const {
  if (kind == Kind::Button) return fail("", "a button takes no value");
  if (kind == Kind::Check) return one_among({"true", "false"}, value);
  if (kind == Kind::Combo) return one_among(choices, value);
  if (kind == Kind::String) {
    if (value.find_first_of("\r\n") != std::string_view::npos) return fail("", "it must be one line");
    return std::string(value);
  }
  const auto number = text::integer(text::trimmed(value));
  if (number && *number >= least && *number <= most) return std::to_string(*number);
  return fail("", fmt::format("{} is not a whole number from {} to {}", text::quoted(value), least, most));
}

std::optional<UciOption> read_option(std::span<const std::string_view> words) {
  if (words.size() < 3 || words[0] != "option" || words[1] != "name") return std::nullopt;
  const auto joined = [](auto from, auto to) { return fmt::to_string(fmt::join(from, to, " ")); };
  auto key = std::find(words.begin() + 3, words.end(), "type");
  UciOption option{.name = joined(words.begin() + 2, key)};
  constexpr auto keys = std::to_array<std::string_view>({"default", "min", "max", "var"});
  while (key != words.end()) {
    // A string's default is the rest of the line, whatever words it has.
    const bool is_free_text = *key == "default" && option.kind == UciOption::Kind::String;
    const auto next =
        is_free_text ? words.end() : std::find_first_of(key + 1, words.end(), keys.begin(), keys.end());
    const std::string value = joined(key + 1, next);
    if (*key == "type" && std::ranges::count(option_types, value) > 0)
      option.kind =
          static_cast<UciOption::Kind>(std::ranges::find(option_types, value) - option_types.begin());
    if (*key == "default" && value != "<empty>") option.initial = value;
    if (*key == "min") option.least = text::integer(value).value_or(option.least);
    if (*key == "max") option.most = text::integer(value).value_or(option.most);
    if (*key == "var") option.choices.push_back(value);
    key = next;
  }
  option.initial = option.checked(option.initial).value_or(option.initial);
  return option;
}

const UciOption* Introduction::option(std::string_view named) const {
  const auto found =
      std::ranges::find_if(options, [&](const UciOption& each) { return each.is_named(named); });
  return found != options.end() ? &*found : nullptr;
}

Result<void> Introduction::check(const OptionValues& values) const {
  for (const auto& [named, value] : values) {
    const std::string place = "option " + text::quoted(named);
    const UciOption* declared = option(named);
    if (declared == nullptr) return fail(place, "the engine has no such option");
    if (declared->is_named(variant_option)) return fail(place, "it is set by the game");
    if (const auto taken = declared->checked(value); !taken) return fail(taken.error().within(place));
  }
  return {};
}

}  // namespace hopscope::ai
