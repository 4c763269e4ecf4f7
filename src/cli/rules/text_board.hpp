// A position drawn in plain text.
#pragma once

#include <string>

#include "rules/play/position.hpp"

namespace hopscope::cli {

// The board from the first player's seat, with its coordinates and a key. Every line ends in a newline.
std::string text_board(const Position& position);

}  // namespace hopscope::cli
