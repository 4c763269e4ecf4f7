// The font files that are compiled into the program.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "embedded/fonts.hpp"

namespace hopscope::ui {

// In the order in which third_party/fonts.cmake lists them.
enum class Face : std::uint8_t { Regular, SemiBold, Mono, Symbols, Icons };

inline std::string_view face_bytes(Face face) {
  return embedded::fonts()[static_cast<std::size_t>(face)].bytes;
}

}  // namespace hopscope::ui
