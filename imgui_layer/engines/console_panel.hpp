// The Engine panel: an outside engine's latest score and line, and all that it was told and has said.
#pragma once

#include "imgui_layer/engines/engines_view.hpp"

namespace hopscope::ui {

class ConsolePanel {
 public:
  explicit ConsolePanel(const EnginesDeps& deps) : deps_(deps) {}

  // Turns to a console that has just opened. Returns whether there was one.
  bool follow_new_console();
  [[nodiscard]] bool has_console() const { return deps_.engines.console(role_) != nullptr; }
  void draw();

 private:
  using Role = app::Engines::Role;

  [[nodiscard]] std::string title_of(Role role) const;
  void draw_header(const app::Engines::Console& console);
  void draw_report(const app::Engines::Console& console) const;

  const EnginesDeps& deps_;
  Role role_ = Role::FarSeat;
  std::array<std::shared_ptr<const ai::Transcript>, app::Engines::all_roles.size()> seen_;
};

}  // namespace hopscope::ui
