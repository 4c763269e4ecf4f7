#include "app/study/position_editor.hpp"

#include <algorithm>

#include "app/board/move_scene.hpp"
#include "app/study/hop_overlay.hpp"
#include "rules/play/chain.hpp"
#include "rules/play/referee.hpp"

namespace hopscope::app {
namespace {

Square square_under(Point point) {
  const auto coordinate = [](float at) { return std::clamp(static_cast<int>(at), 0, board_size - 1); };
  return square_at(coordinate(point.x), coordinate(point.y));
}

Bitboard corners_at_home(Game game, const Placement& pieces) {
  const Setup start = Position::start(game).setup();
  Bitboard corners = 0;
  for (const Square corner : squares_of(start.castling_rooks)) {
    const Square king = chesskers::king_home(start.pieces[corner]->side);
    if (pieces[corner] == start.pieces[corner] && pieces[king] == start.pieces[king]) corners |= bit(corner);
  }
  return corners;
}

// Drops the castling and en passant rights that a change of pieces has made void.
Setup rearranged(Game game, Setup setup) {
  setup.castling_rooks &= corners_at_home(game, setup.pieces);
  setup.en_passant.reset();
  return setup;
}

Setup as_a_new_game(Setup setup) {
  setup.quiet_plies = 0;
  setup.move_number = 1;
  return setup;
}

}  // namespace

PositionEditor::PositionEditor(const Position& start) : game_(start.game()), history_(start) {
  judge(as_a_new_game(start.setup()));
}

std::string PositionEditor::fen() const { return referee(game_).write_fen(setup_); }

void PositionEditor::clear() { change({.side_to_move = setup_.side_to_move}); }

void PositionEditor::reset() { change(Position::start(game_).setup()); }

void PositionEditor::set_side_to_move(Side side) {
  Setup changed = rearranged(game_, setup_);
  changed.side_to_move = side;
  change(changed);
}

Bitboard PositionEditor::possible_castling() const { return corners_at_home(game_, setup_.pieces); }

void PositionEditor::toggle_castling(Square corner) {
  Setup changed = setup_;
  changed.castling_rooks ^= bit(corner);
  change(changed);
}

Result<void> PositionEditor::set_fen(std::string_view fen) {
  return referee(game_).read_fen(fen).map([this](const Setup& read) { change(read); });
}

void PositionEditor::press(Square square) {
  if (!is_playable(game_, square)) return;
  if (tool.kind != Tool::Kind::Move) {
    const bool places = tool.kind == Tool::Kind::Place && setup_.pieces[square] != tool.piece;
    return put(square, places ? std::optional(tool.piece) : std::nullopt);
  }
  if (carried_) {
    // The second click of two.
    const Setup moved = carried_to(square);
    last_touched_ = square;
    change(moved);
  } else if (setup_.pieces[square]) {
    carried_ = {setup_, square};
    last_touched_ = square;
  }
}

void PositionEditor::drag(Point point) {
  if (!carried_) return;
  carried_->point = point;
  const Square square = square_under(point);
  if (!is_playable(game_, square) || square == last_touched_) return;
  last_touched_ = square;
  judge(carried_to(square));
}

void PositionEditor::release(std::optional<Square> square) {
  if (!carried_ || (!carried_->point && square == carried_->from)) return;
  if (square && is_playable(game_, *square)) last_touched_ = square;
  change(carried_to(square ? last_touched_ : std::nullopt));
}

void PositionEditor::decorate(Scene& scene, std::optional<Kind> watched) const {
  const bool is_dragged = carried_ && carried_->point;
  Placement standing = setup_.pieces;
  if (is_dragged) standing[*last_touched_].reset();
  scene.pieces.clear();
  add_pieces(scene, standing);
  if (carried_) scene.marks.push_back({Mark::Kind::Lifted, *last_touched_});
  if (is_dragged)
    scene.pieces.push_back({.piece = *setup_.pieces[*last_touched_], .at = *carried_->point, .lift = 1});
  if (!fault_) watched ? add_watched_hops(scene, *watched) : add_touched_hops(scene);
}

Setup PositionEditor::carried_to(std::optional<Square> square) const {
  Setup moved = carried_->before;
  if (square == carried_->from) return moved;
  const std::optional<Piece> piece = std::exchange(moved.pieces[carried_->from], std::nullopt);
  if (square) moved.pieces[*square] = piece;
  return rearranged(game_, moved);
}

void PositionEditor::put(Square square, std::optional<Piece> piece) {
  Setup changed = carried_ ? carried_->before : setup_;
  changed.pieces[square] = piece;
  last_touched_ = square;
  change(rearranged(game_, changed));
}

void PositionEditor::change(const Setup& changed) {
  if (const Setup& before = carried_ ? carried_->before : setup_; changed != before) {
    earlier_.push_back(before);
    later_.clear();
  }
  carried_.reset();
  judge(changed);
}

void PositionEditor::step(std::vector<Setup>& source, std::vector<Setup>& sink) {
  if (source.empty()) return;
  sink.push_back(carried_ ? carried_->before : setup_);
  carried_.reset();
  judge(source.back());
  source.pop_back();
}

void PositionEditor::judge(const Setup& changed) {
  setup_ = changed;
  notes_.clear();
  const Result<Position> position = Position::from_setup(game_, setup_, &notes_);
  fault_ = position ? std::nullopt : std::optional(position.error());
  history_ = History(position ? *position : Position::from_setup(game_, {}).value());
  if (position && position->is_practice_diagram())
    notes_.emplace_back("With no kings this is a practice diagram, which never has a result.");
}

void PositionEditor::add_touched_hops(Scene& scene) const {
  const std::optional<Piece> piece = last_touched_ ? setup_.pieces[*last_touched_] : std::nullopt;
  if (!piece) return;
  const bool is_movers = piece->side == setup_.side_to_move;
  const Position position = is_movers ? history_.position() : history_.position().after_pass();
  add_hops(scene, is_movers ? Arc::Kind::Branch : Arc::Kind::Threat, position,
           nearest_hops(position, bit(*last_touched_)));
}

void PositionEditor::add_watched_hops(Scene& scene, Kind watched) const {
  const auto hops_in = [&](const Position& position) {
    Bitboard pieces = 0;
    for (const Square square : squares_of(position.pieces(position.side_to_move())))
      pieces |= position.at(square)->kind == watched ? bit(square) : 0;
    return nearest_hops(position, pieces);
  };
  const std::vector<Hop> hops = hops_in(history_.position());
  add_hops(scene, Arc::Kind::Branch, history_.position(), hops);
  if (!carried_ && earlier_.empty()) return;
  const Result<Position> before = Position::from_setup(game_, carried_ ? carried_->before : earlier_.back());
  if (before && before->side_to_move() == setup_.side_to_move) add_lost_hops(scene, hops_in(*before), hops);
}

}  // namespace hopscope::app
