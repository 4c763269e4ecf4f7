// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

CLI::Option* declare(CLI::App& parser, const Parameter& parameter) {
  if (parameter.is_switch()) return parser.add_flag(parameter.name, parameter.help)->disable_flag_override();
  std::string help = parameter.help;
  if (!parameter.choices.empty()) help += ": " + text::listed(parameter.choices, "or");
  if (parameter.fallback && !parameter.fallback->empty())
    help += fmt::format(" (default {})", *parameter.fallback);
  CLI::Option* option =
      parser.add_option(parameter.name, CLI::callback_t{}, help)->type_name(parameter.value);
  option->check([&parameter](const std::string& given) { return parameter.objection_to(given); });
  if (parameter.repeats) option->take_all()->allow_extra_args(!parameter.is_option());
  return option->required(!parameter.is_option() && !parameter.fallback);
}

void declare(CLI::App& parser, const Command& command) {
  if (!command.example.empty()) {
    parser.footer(fmt::format("Example:\n  {} {} {}", program_name, command.name, command.example));
  }
  std::multimap<std::string, CLI::Option*> rivals;
  for (const Parameter& parameter : command.parameters) {
    CLI::Option* option = declare(parser, parameter);
    if (parameter.rivals.empty()) continue;
    for (auto [rival, end] = rivals.equal_range(parameter.rivals); rival != end; ++rival) {
      option->excludes(rival->second);
    }
    rivals.emplace(parameter.rivals, option);
  }
}

Arguments arguments_of(const CLI::App& parser, const Command& command) {
  Arguments arguments;
  for (const Parameter& parameter : command.parameters) {
    if (const CLI::Option* option = parser.get_option(parameter.name); option->count() > 0) {
      arguments.set(parameter.name, option->results());
    } else if (parameter.fallback) {
      arguments.set(parameter.name, {*parameter.fallback});
    }
  }
  return arguments;
}

Status complain(const std::string& complaint, const CLI::App& parser, const Console& console) {
  const std::vector<CLI::App*> chosen = parser.get_subcommands();
  console.say(complaint);
  console.err << fmt::format("Try \"{} {}--help\".\n", program_name,
                             chosen.empty() ? "" : chosen.front()->get_name() + " ");
  return Status::BadUsage;
}

}  // namespace

std::variant<Invocation, Status> read_command_line(const std::vector<std::string>& words,
                                                   const std::vector<CommandGroup>& groups,
                                                   const std::string& version, const Console& console) {
  CLI::App parser("Checkers and chesskers from the command line.", std::string(program_name));
  parser.set_version_flag("--version", fmt::format("{} {}", program_name, version),
                          "Print the version and exit");
  parser.require_subcommand(0, 1);
  parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
  std::map<std::string, const Command*> commands;
  for (const CommandGroup& group : groups) {
    for (const Command& command : group.commands) {
      declare(*parser.add_subcommand(command.name, command.summary)->group(group.heading), command);
      commands[command.name] = &command;
    }
  }
  parser.footer(
      "Every command has --help, and - stands for standard input.\n"
      "Exit status: 0 done, 1 bad input, 2 bad usage.");

  if (!words.empty() && !words.front().starts_with('-') && !commands.contains(words.front())) {
    return complain(fmt::format("there is no command {}", text::quoted(words.front())), parser, console);
  }
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    parser.exit(request, console.out, console.err);
    return Status::Done;
  } catch (const CLI::ParseError& error) {
    return complain(error.what(), parser, console);
  }
  if (parser.get_subcommands().empty()) {
    console.err << parser.help();
    return Status::BadUsage;
  }
  const CLI::App& chosen = *parser.get_subcommands().front();
  const Command* command = commands.at(chosen.get_name());
  return Invocation{command, arguments_of(chosen, *command)};
}

}  // namespace hopscope::cli
