// Any text as UCI commands: every line that comes back is UCI, and every search ends in one best move.
#include <algorithm>
#include <array>
#include <sstream>

#include "cli/run.hpp"
#include "rules/basics/text.hpp"
#include "tests/fuzz/property.hpp"

void hopscope::fuzz::check(const std::string& input) {
  // A stop follows each line, since a search may rightly take for ever.
  std::string commands;
  int searches = 0;
  for (const std::string_view line : text::split(input, '\n')) {
    const auto words = text::words(line);
    commands += std::string(line) + "\nstop\n";
    constexpr auto known =
        std::to_array<std::string_view>({"go", "quit", "stop", "ponderhit", "position", "uci", "ucinewgame",
                                         "isready", "setoption", "debug", "register"});
    const auto command = std::ranges::find_first_of(words, known);
    if (command == words.end()) continue;
    if (*command == "quit") break;
    searches += *command == "go" ? 1 : 0;
  }
  std::istringstream in(commands);
  std::ostringstream out;
  std::ostringstream err;
  require(cli::run({"uci"}, in, out, err) == 0, "the session ends well", err.str());

  std::istringstream answers(out.str());
  for (std::string line; std::getline(answers, line);) {
    const auto begins_it = [&](std::string_view word) { return line.starts_with(word); };
    constexpr auto openers = std::to_array({"id ", "option ", "uciok", "readyok", "info ", "bestmove "});
    require(std::ranges::any_of(openers, begins_it), "an answer is UCI", line);
    searches -= begins_it("bestmove ") ? 1 : 0;
  }
  require(searches == 0, "each go gets one bestmove", out.str());
}
