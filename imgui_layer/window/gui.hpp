// The Dear ImGui context with its theme and input: builds a client's frames, and knows when the next is due.
// The real window and the tests' driver share it. One exists at a time.
#pragma once

#include <optional>

#include "imgui_layer/graphics/renderer.hpp"
#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/platform/input_queue.hpp"
#include "imgui_layer/theme/chessman_textures.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {

class Gui {
 public:
  explicit Gui(Renderer& renderer);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  InputQueue& input() { return input_; }

  // Takes up a new appearance or display scale. Call it before each frame.
  void refresh_theme(float display_scale);

  // Builds one frame, and leaves it in `ImGui::GetDrawData()`.
  void build_frame(Client& client, ImVec2 size, double now);

  // Something outside changed: draw until the layout has settled.
  void unsettle();

  // Whether input is still waiting, or its effects may not be on the screen yet.
  [[nodiscard]] bool settling() const { return frames_to_settle_ > 0 || !input_.empty(); }

  // When the next frame is due: never if all is at rest.
  [[nodiscard]] std::optional<double> next_frame(const Client& client) const;

 private:
  [[nodiscard]] float zoom(float display_scale, bool touch) const;
  FrameInput feed_input();

  Renderer& renderer_;
  ChessmanTextures chessmen_;
  InputQueue input_;
  std::optional<Shade> shade_;
  float scale_ = 0;
  bool touch_ = false;
  ImVec2 size_;
  double now_ = 0;
  int frames_to_settle_ = 0;
};

}  // namespace hopscope::ui
