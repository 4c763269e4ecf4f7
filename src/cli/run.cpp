#include "cli/run.hpp"

#include "app/version.hpp"
#include "cli/arena/commands.hpp"
#include "cli/endings/commands.hpp"
#include "cli/engine/commands.hpp"
#include "cli/files/commands.hpp"
#include "cli/learning/commands.hpp"
#include "cli/rules/commands.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

void declare(Program& program) {
  CLI::App& parser = program.parser;
  parser.set_version_flag("--version", fmt::format("{} {}", program_name, app::version()),
                          "Print the version and exit");
  parser.require_subcommand(0, 1);
  parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
  // A subcommand inherits the parser's group and footer as they are when it is added.
  parser.group("The rules");
  add_counting_commands(program);
  add_describing_commands(program);
  parser.group("The engine");
  add_searching_commands(program);
  add_audit_command(program);
  parser.group("Exact endings");
  add_ending_command(program);
  add_tables_command(program);
  parser.group("Game files");
  add_checking_commands(program);
  add_handout_command(program);
  add_explore_command(program);
  parser.group("Learning");
  add_lessons_command(program);
  add_review_command(program);
  add_puzzles_command(program);
  parser.group("Matches and training");
  add_uci_command(program);
  add_match_command(program);
  add_bench_command(program);
  add_train_command(program);
  add_tune_command(program);
  parser.footer(
      "Every command has --help, and - stands for standard input.\n"
      "Exit status: 0 done, 1 bad input, 2 bad usage.");
}

Status complain(const std::string& complaint, const CLI::App& parser, const Console& console) {
  const std::vector<CLI::App*> chosen = parser.get_subcommands();
  console.say(complaint);
  console.err << fmt::format("Try \"{} {}--help\".\n", program_name,
                             chosen.empty() ? "" : chosen.front()->get_name() + " ");
  return Status::BadUsage;
}

Status perform(const std::vector<std::string>& words, const Console& console) {
  Program program;
  declare(program);
  CLI::App& parser = program.parser;
  const auto is_named = [&](const CLI::App* command) { return command->get_name() == words.front(); };
  if (!words.empty() && !words.front().starts_with('-') && parser.get_subcommands(is_named).empty())
    return complain(fmt::format("there is no command {}", text::quoted(words.front())), parser, console);
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    parser.exit(request, console.out, console.err);
    return Status::Done;
  } catch (const CLI::ParseError& error) {
    return complain(error.what(), parser, console);
  }
  if (!program.chosen) {
    console.err << parser.help();
    return Status::BadUsage;
  }
  const Result<Status> status = program.chosen(console);
  if (!status) console.say(status.error().message());
  return status.value_or(Status::BadInput);
}

}  // namespace

int run(const std::vector<std::string>& words, std::istream& in, std::ostream& out, std::ostream& err) {
  const Console console{in, out, err};
  const Status status = perform(words, console);
  if (out.flush()) return static_cast<int>(status);
  console.say("the results could not be written: standard output is closed or full");
  return static_cast<int>(Status::BadInput);
}

}  // namespace hopscope::cli
