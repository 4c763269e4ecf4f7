// The settings that more than one feature reads.
#pragma once

#include "app/services/settings.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::app::settings {

inline constexpr Switch muted{"sound.muted"};
inline constexpr Switch board_flipped{"board.flipped"};
inline constexpr Switch reduced_motion{"look.reduced_motion"};
inline constexpr Ranged<DiscColours> disc_colours{"look.disc_colours", DiscColours::RedAndBlack,
                                                  DiscColours::RedAndBlack, DiscColours::RedAndWhite};
inline constexpr Ranged<Notation> chesskers_notation{"notation.chesskers", Notation::Casual,
                                                     Notation::Canonical, Notation::Casual};

}  // namespace hopscope::app::settings
