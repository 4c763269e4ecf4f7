// Draws chessmen sharply at any size, by rasterising each at the size asked for and keeping the texture.
#pragma once

#include <map>
#include <utility>

#include "imgui_layer/graphics/chessman_shapes.hpp"
#include "imgui_layer/graphics/renderer.hpp"

namespace hopscope::ui {

// `size` is the width of the square that the man stands on, in pixels.
void draw_chessman(ImDrawList* list, Chessman man, ImVec2 centre, float size, float alpha = 1);

// The textures behind `draw_chessman`. The Gui owns the one that exists.
class ChessmanTextures {
 public:
  explicit ChessmanTextures(Renderer& renderer);
  ~ChessmanTextures();
  ChessmanTextures(const ChessmanTextures&) = delete;
  ChessmanTextures& operator=(const ChessmanTextures&) = delete;

  // Once there are many, as after a resize, drops those that the last frame did not use.
  void begin_frame();
  Texture texture(Chessman man, int size);

 private:
  struct Entry {
    Texture texture{};
    bool used = false;
  };

  Renderer& renderer_;
  int generation_ = 0;
  std::map<std::pair<Chessman, int>, Entry> entries_;
};

}  // namespace hopscope::ui
