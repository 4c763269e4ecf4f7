// What a checkers game's own words call its sides.
#pragma once

#include <optional>
#include <string_view>

#include "rules/records/record.hpp"
#include "rules/wording.hpp"

namespace hopscope {

// By its comments and its event: old books have Black and White, and tournaments Red and White. Nothing if
// they never name the first side.
std::optional<DiscColours> colours_named_in(const Record& record);

// The Site of a game that was played in this program, where the first side is Red.
inline constexpr std::string_view own_site = "Hopscope";

// The same, or else Black and White if its players' tags or its FEN say so. Otherwise Red and White, so that
// no name changes sides on the way from Play to Study.
DiscColours colours_of(const Record& record);

inline Wording wording_of(const Record& record) { return Wording(record.game(), colours_of(record)); }

}  // namespace hopscope
