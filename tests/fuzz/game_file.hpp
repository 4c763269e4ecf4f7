// What must hold of any bytes that are opened as a game file.
#pragma once

#include <fmt/core.h>

#include "rules/records/collection.hpp"
#include "rules/records/tags.hpp"
#include "rules/records/writer.hpp"
#include "tests/fuzz/property.hpp"

namespace hopscope::fuzz {

inline void check_game_file(const std::string& bytes, Game usual) {
  const auto collection = decode_game_file(bytes).and_then(
      [&](std::string text) { return Collection::read(std::move(text), usual); });
  if (!collection) return require(!collection.error().cause.empty(), "a refusal has a cause");
  for (std::size_t game = 0; game < collection->size(); ++game) {
    const GameSummary summary = collection->summary(game);
    Reading reading = collection->open(game);
    Record& record = reading.record;
    require(summary.plies == record.ply(record.end_of_line()), "the index agrees with the tree");
    require(summary.has_fault == reading.fault.has_value(), "the index agrees about a fault");
    require(collection->fault(game).find_first_of("\t\n") == std::string::npos, "a fault fits its column",
            collection->fault(game));
    if (!reading.has_position || !reading.other_game.empty()) continue;

    // Even a game with a fault is written in full once it has been edited.
    const std::string written = write_game(record);
    const auto again = Collection::read(fmt::format("{0}\n{0}", written));
    require(again && again->size() == 2 && again->faulty_games() == 0, "a saved game loads", written);
    record.tags = standard_tags(record);
    require(again->open(0).record == record && again->open(1).record == record,
            "a saved game loads unchanged", fmt::format("{}\n{}", written, again->written(0)));
  }
}

}  // namespace hopscope::fuzz
