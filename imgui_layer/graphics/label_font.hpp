// The face that exported diagrams are lettered in, measured and rasterised without a window.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

// How much of each pixel one letter covers, from 0 to 255.
struct LetterMask {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

// `height` is that of the line, as it is on the screen.
ImVec2 label_size(std::string_view text, float height);
// Breaks between words, or between the hops of a long chain.
std::vector<std::string_view> label_lines(std::string_view text, float height, float width);
// The font size that gives a line of this height.
float label_em(float height);
// From the middle of the line down to its baseline.
float label_baseline(float height);

std::vector<LetterMask> rasterise_label(std::string_view text, ImVec2 centre, float height);

}  // namespace hopscope::ui
