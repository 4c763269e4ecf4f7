// A game's tags in a few words, without the question marks and stand-ins that files use for what is unknown.
#pragma once

#include <string>
#include <string_view>

#include "rules/records/collection.hpp"

namespace hopscope {

inline constexpr std::string_view unnamed_game = "Unnamed";

struct Caption {
  std::string title;     // the players or, for a problem, the event
  std::string occasion;  // the event and the date, as far as the title does not give them
  std::string detail;    // the same, and its length
};

Caption caption_of(const GameSummary& game);
// "1841.??.??" is "1841", and "?" is nothing.
std::string_view known_part(std::string_view tag);
// Empty for "?", and for a colour in place of a name.
std::string_view player_name(std::string_view tag);
// "½–½"; empty while there is none.
std::string_view short_result(std::string_view result);

}  // namespace hopscope
