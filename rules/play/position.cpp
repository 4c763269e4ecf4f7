#include "rules/play/position.hpp"

#include "rules/chesskers/hops.hpp"
#include "rules/play/referee.hpp"

namespace hopscope {

Position Position::start(Game game) {
  static const std::vector<Position> starts = [] {
    std::vector<Position> positions;
    positions.reserve(all_games.size());
    for (const Game each : all_games) positions.push_back(*from_fen(each, facts(each).start_fen));
    return positions;
  }();
  return starts[index(game)];
}

Result<Position> Position::from_fen(Game game, std::string_view fen, std::vector<std::string>* notes) {
  return referee(game).read_fen(fen).and_then(
      [&](const Setup& setup) { return from_setup(game, setup, notes); });
}

Result<Position> Position::from_setup(Game game, const Setup& setup, std::vector<std::string>* notes) {
  std::vector<std::string> unheard;
  return referee(game).accept(game, setup, notes != nullptr ? *notes : unheard);
}

Game Position::game() const {
  return visit([](const auto& board) { return board.game(); });
}

Side Position::side_to_move() const {
  return visit([](const auto& board) { return board.side_to_move(); });
}

PositionKey Position::key() const {
  return visit([](const auto& board) { return board.key(); });
}

int Position::quiet_plies() const {
  return visit([](const auto& board) { return board.quiet_plies(); });
}

std::optional<Piece> Position::at(Square square) const {
  return visit([&](const auto& board) { return board.at(square); });
}

Bitboard Position::pieces(Side side) const {
  return visit([&](const auto& board) { return board.pieces(side); });
}

Bitboard Position::occupied() const {
  return visit([](const auto& board) { return board.occupied(); });
}

Placement Position::placement() const {
  Placement pieces;
  for (const Square square : squares_of(occupied())) pieces[square] = at(square);
  return pieces;
}

Setup Position::setup() const {
  Setup setup{.pieces = placement(),
              .side_to_move = side_to_move(),
              .quiet_plies = quiet_plies(),
              .move_number = move_number_};
  if (const auto* board = std::get_if<chesskers::Board>(&board_)) {
    setup.castling_rooks = board->castling_rooks();
    setup.en_passant = board->en_passant();
  }
  return setup;
}

std::string Position::fen() const { return referee(game()).write_fen(setup()); }

bool Position::is_practice_diagram() const {
  const auto* board = std::get_if<chesskers::Board>(&board_);
  return board != nullptr && board->pieces(Kind::King) == 0;
}

std::optional<Outcome> Position::outcome() const { return referee(game()).outcome(*this); }

Bitboard Position::forced_pieces() const { return referee(game()).forced_pieces(*this); }

Position Position::after(const Effect& effect) const {
  const int next_number = move_number_ + (side_to_move() == Side::Second ? 1 : 0);
  return visit([&](const auto& board) { return Position(board.after(effect), next_number); });
}

Position Position::after_pass() const {
  return visit([&](const auto& board) { return Position(board.after_pass(), move_number_); });
}

Effect Position::effect_of(const Move& move) const {
  Effect effect{.from = move.from, .to = move.to, .promotion = move.promotion};
  for (const Hop& hop : move.hops) effect.taken |= bit(victim_of(hop));
  return effect;
}

Square Position::victim_of(Hop hop) const {
  return has(occupied(), hop.over) ? hop.over : chesskers::en_passant_victim(hop.over, side_to_move());
}

Bitboard Position::obstacles(const Move& so_far) const {
  return occupied() & ~(effect_of(so_far).taken | bit(so_far.from));
}

bool Position::is_castling(const Move& move) const {
  const auto* board = std::get_if<chesskers::Board>(&board_);
  return board != nullptr && board->is_castling(effect_of(move));
}

Placement Position::placement_during(const Move& move, int hops) const {
  if (hops >= move.length()) return after(move).placement();
  Placement pieces = placement();
  for (int i = 0; i < hops; ++i) {
    const Hop& hop = move.hops[i];
    pieces[victim_of(hop)].reset();
    pieces[hop.to] = std::exchange(pieces[hop.from], std::nullopt);
  }
  return pieces;
}

}  // namespace hopscope
