// The characters that the fonts hold. The browser build cuts the font files down to the ranges written here.
#pragma once

#include <array>

#include <imgui.h>

namespace hopscope::ui {

// Pairs of first and last code point, ending in 0.
inline constexpr auto text_glyphs = std::to_array<ImWchar>({
    0x0020, 0x024F,  // Latin
    0x0253, 0x025B,  // Azerbaijani and West African letters
    0x02B9, 0x02BC,  // apostrophes that are letters
    0x0384, 0x03CE,  // Greek
    0x0400, 0x04FF,  // Cyrillic
    0x1E00, 0x1EFF,  // Vietnamese, and Latin transliterations
    0x1F00, 0x1FFC,  // polytonic Greek
    0x2009, 0x203A,  // punctuation
    0x20AC, 0x20AC,  // euro
    0x2116, 0x2116,  // numero
    0x2190, 0x21BB,  // arrows
    0x2202, 0x2265,  // mathematical signs
    0x25A0, 0x25CF,  // shapes
    0x2605, 0x2606,  // stars
    0x26A0, 0x26A0,  // warning
    0x2713, 0x2717,  // tick and cross
    0,
});
inline constexpr auto symbol_glyphs = std::to_array<ImWchar>({
    0x25B8,
    0x25C2,  // pointers
    0x2654,
    0x265F,  // chessmen
    0x2714,
    0x2718,  // heavy tick and cross
    0,
});

}  // namespace hopscope::ui
