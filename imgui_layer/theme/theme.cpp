#include "imgui_layer/theme/theme.hpp"

#include <algorithm>
#include <cmath>

namespace hopscope::ui {
namespace {

Appearance chosen_appearance;
Shade adopted_shade = Shade::Dark;
float adopted_scale = 1;
bool adopted_touch = false;

}  // namespace

void set_appearance(const Appearance& appearance) {
  chosen_appearance = appearance;
  chosen_appearance.zoom = std::isnan(appearance.zoom) ? 1 : std::clamp(appearance.zoom, 0.5F, 3.0F);
}

const Appearance& appearance() { return chosen_appearance; }

const Palette& colours() { return palette(adopted_shade); }

Shade current_shade() { return adopted_shade; }

float ui_scale() { return adopted_scale; }

float px(float length) {
  const float pixels = std::round(length * adopted_scale);
  return length > 0 ? std::max(pixels, 1.0F) : pixels;
}

ImVec2 px(float x, float y) { return {px(x), px(y)}; }

bool for_touch() { return adopted_touch; }

float target(float length) {
  return adopted_touch ? std::max(px(length), std::ceil(size::finger * adopted_scale)) : px(length);
}

void adopt_theme(Shade shade, float scale, bool touch) {
  adopted_touch = touch;
  adopted_shade = shade;
  adopted_scale = scale;
}

}  // namespace hopscope::ui
