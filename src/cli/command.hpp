// A command as plain data: its name, its help, what it takes and what it does.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/parameter.hpp"
#include "rules/basics/fault.hpp"

namespace hopscope::cli {

struct Command {
  std::string name;
  std::string summary;
  std::string example;  // what follows the command's name
  std::vector<Parameter> parameters;
  // A fault is printed as a message, and ends the program with the status for bad input.
  std::function<Result<Status>(const Arguments&, const Console&)> action;
};

// The commands that help lists under one heading.
struct CommandGroup {
  std::string heading;
  std::vector<Command> commands;
};

// Each group is defined by commands.cpp in the folder of its name.
CommandGroup rules_commands();
CommandGroup files_commands();
CommandGroup engine_commands();
CommandGroup learning_commands();
CommandGroup arena_commands();

}  // namespace hopscope::cli
