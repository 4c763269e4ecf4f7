#include "app/debugger/requests.hpp"

namespace hopscope::app {

Result<ai::Breakpoint> read_breakpoint(const Position& root, std::string_view written) {
  if (written.find_first_of(":/") != std::string_view::npos) {
    return Position::from_fen(root.game(), written).map([](const Position& position) {
      return ai::Breakpoint(ai::AtPosition{position.key()});
    });
  }
  const auto line = History::read(root, written);
  if (!line) return fail(line.error());
  if (line->plies() == 0) return fail("", "Type some moves from the root, or a FEN.");
  ai::AtLine breakpoint;
  for (int ply = 0; ply < line->plies(); ++ply)
    breakpoint.moves.push_back(line->position(ply).effect_of(line->move(ply)));
  return breakpoint;
}

}  // namespace hopscope::app
