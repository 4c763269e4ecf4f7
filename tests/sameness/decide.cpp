// Reads the table of searches in tests/data/sameness.tsv, and prints the engine's decision in each. It needs
// only the rules and the engine, so that it is quick to build for another processor.
#include <exception>
#include <iostream>

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"
#include "rules/position_request.hpp"

namespace hopscope {
namespace {

void decide(const std::string& row) {
  const std::vector<std::string_view> fields = text::split(row, '\t');
  const auto given = [&](std::size_t column) {
    return fields.at(column) == "-" ? std::nullopt : std::optional(std::string(fields.at(column)));
  };
  const History history = resolve({.game = given(0), .fen = given(2), .moves = given(3)}).value();
  for (const std::string_view level : text::words(fields.at(1))) {
    const ai::SearchResult result =
        ai::search(history, ai::level_settings(history.game(), text::whole_number(level).value()));
    fmt::print("{}, level {}: {}, score {}, depth {}, {} nodes\n", history.position().fen(), level,
               write_move(history.position(), result.move.value()), result.score, result.depth, result.nodes);
  }
}

}  // namespace
}  // namespace hopscope

int main() {
  try {
    std::string row;
    std::getline(std::cin, row);
    while (std::getline(std::cin, row)) hopscope::decide(row);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
