// Marks such as ?? in the move lists, and those that the coach lends them.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "imgui_layer/widgets/text.hpp"
#include "rules/play/position.hpp"

namespace hopscope::ui {

// A move is known by its number and the positions that it joins, so a list needs no path to it.
struct SlipMark {
  int move_number = 0;
  PositionKey before{};
  PositionKey after{};
  std::string_view sign;

  friend bool operator==(const SlipMark&, const SlipMark&) = default;
};

// Those of the active mode's game.
using SlipMarks = std::function<std::vector<SlipMark>()>;

// "??", or nothing if the move is not among them.
std::string_view sign_among(std::span<const SlipMark> marks, const Position& before, const Position& after);

// The mark itself says the same, so the colour only helps the eye.
Tone mark_tone(std::string_view mark);

}  // namespace hopscope::ui
