#include "app/board/cursor.hpp"

#include <algorithm>

namespace hopscope::app {

LineLocation LineLocation::at_ply(History line, int ply, std::string label) {
  const int hop = ply > 0 ? line.move(ply - 1).length() : 0;
  return {.line = std::move(line), .ply = ply, .hop = hop, .label = std::move(label)};
}

LineLocation LineLocation::at_end(History line, std::string label) {
  const int ply = line.plies();
  return at_ply(std::move(line), ply, std::move(label));
}

LineLocation LineLocation::on_move(const History& before, Move move, std::string label) {
  return {.line = before.then(std::move(move)),
          .ply = before.plies() + 1,
          .first_ply = before.plies(),
          .label = std::move(label)};
}

LineLocation LineLocation::in_sequel(const History& before, std::span<const Move> moves, int played,
                                     std::string label) {
  History line = before;
  for (const Move& move : moves) line.play(move);
  LineLocation location = at_ply(std::move(line), before.plies() + played, std::move(label));
  location.first_ply = before.plies();
  return location;
}

bool is_one_move_on(const History& earlier, const History& later) {
  return later.plies() == earlier.plies() + 1 && later.first(earlier.plies()) == earlier;
}

Cursor::Cursor(const History& root) : root_(LineLocation::at_end(root)) {}

void Cursor::set_root(const History& root) {
  root_ = LineLocation::at_end(root);
  clear_selection();
  preview_.reset();
  asked_preview_.reset();
  ++described_revision_;
}

void Cursor::select(LineLocation location) {
  selection_ = std::move(location);
  selection_is_visit_ = false;
}

void Cursor::visit(LineLocation location) {
  describe(location.line.first(location.ply));
  selection_ = std::move(location);
  selection_is_visit_ = true;
}

void Cursor::step_to(int ply, int hop) {
  LineLocation location = selected();
  location.ply = std::clamp(ply, 0, location.line.plies());
  location.hop = location.has_move() ? std::clamp(hop, 0, location.move().length()) : 0;
  if (selection_is_visit_) {
    visit(std::move(location));
  } else {
    select(std::move(location));
  }
}

void Cursor::clear_selection() {
  selection_.reset();
  selection_is_visit_ = false;
  describe(std::nullopt);
}

void Cursor::point_at(LineLocation location) {
  if (!awaits_pointer()) ask_preview(std::move(location));
}

bool Cursor::begin_frame() {
  const bool changed = asked_preview_ != preview_;
  preview_ = std::exchange(asked_preview_, std::nullopt);
  return changed;
}

void Cursor::describe(std::optional<History> visited) {
  if (visited == root()) visited.reset();
  if (visited == visited_) return;
  visited_ = std::move(visited);
  ++described_revision_;
}

}  // namespace hopscope::app
