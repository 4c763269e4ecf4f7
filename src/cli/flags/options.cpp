#include "cli/flags/options.hpp"

#include <algorithm>

#include "rules/basics/text.hpp"

namespace hopscope::cli {

CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
  const auto check = [=](std::string& given) {
    if (const auto number = text::integer(given); number && *number >= least && *number <= most) {
      given = std::to_string(*number);
      return std::string();
    }
    return fmt::format(
        "{} is not a whole number {}", text::quoted(given),
        most == INT64_MAX ? fmt::format("of {} or more", least) : fmt::format("from {} to {}", least, most));
  };
  return {check, ""};
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::optional<std::string>& text,
                      const std::string& help) {
  return command.add_option_function<std::string>(
      name, [&text](const std::string& given) { text = given; }, help);
}

CLI::Option* add_operand(CLI::App& command, const std::string& name, std::string& text,
                         const std::string& help) {
  return command.add_option(name, text, help)->type_name("")->required();
}

void add_switch(CLI::App& command, const std::string& name, bool& on, const std::string& help) {
  command.add_flag(name, on, help)->disable_flag_override();
}

void limit_to(CLI::Option* option, const std::vector<std::string>& choices, std::string_view fallback) {
  const std::string listed = text::listed(choices, "or");
  option->description(option->get_description() + ": " + listed +
                      (fallback.empty() ? "" : fmt::format(" (default {})", fallback)));
  option->check([=](const std::string& given) {
    if (std::ranges::find(choices, given) != choices.end()) return std::string();
    return fmt::format("{} is not one of {}", text::quoted(given), listed);
  });
}

}  // namespace hopscope::cli
