#include "imgui_layer/theme/chessman_textures.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "imgui_layer/platform/compat.hpp"

namespace hopscope::ui {
namespace {

constexpr std::size_t chessman_textures_kept = 120;
constexpr int largest_chessman_texture = 1024;

ChessmanTextures* current_chessmen = nullptr;

}  // namespace

void draw_chessman(ImDrawList* list, Chessman man, ImVec2 centre, float size, float alpha) {
  const float side = std::round(size);
  if (side < 1 || alpha <= 0) return;
  const ImVec2 corner = snapped(centre - ImVec2{side, side} / 2);
  const int pixels = std::min(static_cast<int>(side), largest_chessman_texture);
  draw_texture(list, current_chessmen->texture(man, pixels), {corner, corner + ImVec2{side, side}},
               faded(IM_COL32_WHITE, alpha));
}

ChessmanTextures::ChessmanTextures(Renderer& renderer) : renderer_(renderer) { current_chessmen = this; }

ChessmanTextures::~ChessmanTextures() {
  for (const auto& [key, entry] : entries_) renderer_.release(entry.texture);
  current_chessmen = nullptr;
}

void ChessmanTextures::begin_frame() {
  if (std::exchange(generation_, renderer_.generation()) != renderer_.generation()) entries_.clear();
  const bool crowded = entries_.size() > chessman_textures_kept;
  for (auto at = entries_.begin(); at != entries_.end();) {
    if (std::exchange(at->second.used, false) || !crowded) {
      ++at;
    } else {
      renderer_.release(at->second.texture);
      at = entries_.erase(at);
    }
  }
}

Texture ChessmanTextures::texture(Chessman man, int size) {
  const auto [at, fresh] = entries_.try_emplace({man, size});
  if (fresh) at->second.texture = renderer_.upload(rasterise_chessman(man, size));
  at->second.used = true;
  return at->second.texture;
}

}  // namespace hopscope::ui
