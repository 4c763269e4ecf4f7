// What a checkers game's own words call its sides.
#pragma once

#include <optional>

#include "rules/records/record.hpp"
#include "rules/wording.hpp"

namespace hopscope {

// By its comments and its event: old books have Black and White, and tournaments Red and White. Nothing if
// they never name the first side.
std::optional<DiscColours> colours_named_in(const Record& record);

// The same, or else the colours of its tags and its FEN.
inline DiscColours colours_of(const Record& record) {
  return colours_named_in(record).value_or(DiscColours::BlackAndWhite);
}

inline Wording wording_of(const Record& record) { return Wording(record.game(), colours_of(record)); }

}  // namespace hopscope
