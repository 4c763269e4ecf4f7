// The program in Study, where a person moves for both sides, with the explorer's panels on show.
#pragma once

#include "tests/imgui_layer/support/program.hpp"

namespace hopscope::test {

struct Exploring : World, Program {
  explicit Exploring(History line, bool hold_jobs = false)
      : Program(holding(*this, hold_jobs), {.position = std::move(line), .mode = app::ModeId::Study},
                {1600, 1600}) {}

  [[nodiscard]] app::Cursor& cursor() { return app.board().cursor(); }
  [[nodiscard]] Bitboard marks(app::Mark::Kind kind) const { return marked(app.scene(), kind); }
  void finish_jobs() {
    workers.release();
    window.advance(1);
  }

  [[nodiscard]] std::optional<ui::Landmark> in_panel(const std::string& panel, std::string_view name) const {
    return window.control_in(panel + " panel", name);
  }
  [[nodiscard]] bool lists(std::string_view move) const { return in_panel("Legal moves", move).has_value(); }
  [[nodiscard]] ImVec2 row(std::string_view move) const {
    return in_panel("Legal moves", move).value().rect.GetCenter();
  }

 private:
  static World& holding(World& in, bool hold_jobs) {
    if (hold_jobs) in.workers.hold();
    return in;
  }
};

inline std::string move_in(const std::optional<app::LineLocation>& focus) {
  return focus && focus->has_move() ? write_move(focus->before(), focus->move()) : "none";
}

}  // namespace hopscope::test
