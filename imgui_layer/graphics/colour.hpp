// A colour, packed as Dear ImGui packs it.
#pragma once

#include "imgui_layer/graphics/geometry.hpp"

namespace hopscope::ui {

using Colour = ImU32;

// `from` at 0, and `to` at 1.
inline Colour mixed(Colour from, Colour to, float amount) {
  return ImGui::ColorConvertFloat4ToU32(
      ImLerp(ImGui::ColorConvertU32ToFloat4(from), ImGui::ColorConvertU32ToFloat4(to), ImSaturate(amount)));
}

// The colour with its opacity multiplied by `alpha`.
inline Colour faded(Colour colour, float alpha) { return mixed(colour & ~IM_COL32_A_MASK, colour, alpha); }

}  // namespace hopscope::ui
