// The tags that name the players, which programs spell in several ways.
#pragma once

#include <optional>
#include <string>

#include "rules/records/record.hpp"

namespace hopscope {

// Gives the players the standard tags of their sides, so that the result keeps its meaning. Returns a note if
// a tag has come to mean the other side.
std::optional<std::string> name_the_players(Record& record, bool white_starts);

}  // namespace hopscope
