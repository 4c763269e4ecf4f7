#include "imgui_layer/shell/typed_move.hpp"

#include "imgui_layer/platform/host.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::ui {

void play_typed_move(app::Application& app, std::string_view written) {
  if (!app.entry().may_move()) return Host::current().announce("No move can be played now.");
  const auto move = read_move(app.board().cursor().root().position(), written);
  if (move) {
    app.entry().play(*move);
  } else if (move.error().refusal) {
    app.entry().refuse(*move.error().refusal);
  } else {
    Host::current().announce(text::capitalised(move.error().cause) + '.');
  }
}

}  // namespace hopscope::ui
