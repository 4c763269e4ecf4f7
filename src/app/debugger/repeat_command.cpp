#include "app/debugger/repeat_command.hpp"

#include <fmt/format.h>

#include "ai/trace/export.hpp"

namespace hopscope::app {

std::vector<std::string> repeat_arguments(const ai::Trace& trace, const std::string& command) {
  const History& history = trace.history();
  const ai::SearchSettings settings = ai::repeating(trace.settings(), trace.result());
  std::vector<std::string> words{command};
  const auto flag = [&](bool wanted, const char* name, const auto& value) {
    if (wanted) words.insert(words.end(), {name, fmt::format("{}", value)});
  };
  std::vector<std::string_view> off;
  std::vector<std::string_view> on;
  for (const ai::TechniqueFacts& each : ai::all_techniques) {
    const bool is_on = settings.techniques.has(each.technique);
    if (is_on != ai::Techniques::standard().has(each.technique)) (is_on ? on : off).push_back(each.id);
  }
  const std::vector<std::string> choices = ai::written_choices(trace);
  flag(true, "--game", facts(history.game()).id);
  flag(history.start().fen() != Position::start(history.game()).fen(), "--fen", history.start().fen());
  flag(history.plies() > 0, "--moves", history.written());
  flag(settings.depth.has_value(), "--depth", settings.depth.value_or(0));
  flag(settings.nodes.has_value(), "--nodes", settings.nodes.value_or(0));
  flag(!off.empty(), "--without", fmt::to_string(fmt::join(off, ",")));
  flag(!on.empty(), "--with", fmt::to_string(fmt::join(on, ",")));
  flag(settings.noise > 0, "--noise", settings.noise);
  flag(settings.noise > 0 && settings.seed != 0, "--seed", settings.seed);
  flag(settings.lines > 1, "--lines", settings.lines);
  flag(!choices.empty(), "--only", fmt::to_string(fmt::join(choices, " ")));
  return words;
}

// No word holds a quotation mark: each is a number, an id, a FEN or some moves, as this program writes them.
std::string repeat_command(const ai::Trace& trace, const std::string& command) {
  std::string line = "hopscope-cli";
  for (const std::string& word : repeat_arguments(trace, command)) {
    line += word.find_first_of(" |") == std::string::npos ? " " + word : " '" + word + "'";
  }
  return line;
}

}  // namespace hopscope::app
