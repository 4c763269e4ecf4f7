// What the engine looks at in a chesskers position.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "ai/evaluation/features.hpp"
#include "rules/chesskers/moves.hpp"

namespace hopscope::ai {

struct ChesskersFeatures {
  using Board = chesskers::Board;
  using Planes = std::array<Bitboard, 2 * chess_kinds.size()>;

  static constexpr Game game = Game::Chesskers;
  static constexpr int pieces_at_the_start = 32;
  static constexpr int score_per_log_odds = 300;
  static constexpr int inputs = std::tuple_size_v<Planes> * square_count;
  static constexpr int inputs_in_version_1 = inputs;
  // Black's view is White's with the ranks reversed. Castling aside, the rules do not know left from right.
  static constexpr unsigned other_sides_view = 56;
  static constexpr unsigned reflection = 7;

  static constexpr Term material{"Material", "The pieces on the board."};
  static constexpr Term crowding{"Crowding",
                                 "A knight lives by long chains, so it is worth less as the board empties."};
  static constexpr Term activity{
      "Activity", "Pieces that have left home or have room to move, and knights with something to hop."};
  static constexpr Term pawns{"Pawns", "A pawn is worth more the nearer it is to promotion."};
  static constexpr Term king_safety{"King safety",
                                    "A king can be taken only where there is room to land beyond it."};
  static constexpr Term endgame{"Pressing a lead",
                                "The side that is ahead gains by trading and by closing in."};
  static constexpr Term turn{"Turn", "Having the move."};

  // The first five are in the order of Kind.
  enum Id : std::uint8_t {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    StarvedKnight,
    Developed,
    OpenSquare,
    CentrePiece,
    EdgeKnight,
    KnightVictim,
    PawnAdvance,
    OpenLanding,
    KnightLanding,
    NearKnight,
    TradedLead,
    Distance,
    Turn,
  };

  static constexpr auto all = std::to_array<Feature>({
      {"pawn", &material},
      {"knight", &material},
      {"bishop", &material},
      {"rook", &material},
      {"queen", &material},
      {"starved-knight", &crowding},
      {"developed", &activity},
      {"open-square", &activity},
      {"centre-piece", &activity},
      {"edge-knight", &activity},
      {"knight-victim", &activity},
      {"pawn-advance", &pawns},
      {"open-landing", &king_safety},
      {"knight-landing", &king_safety},
      {"near-knight", &king_safety},
      {"traded-lead", &endgame},
      {"distance", &endgame},
      {"turn", &turn},
  });

  static constexpr int value_of(Kind kind) { return 100 * material_value(kind); }
  static constexpr std::array customary_values{
      100 * material_value(Kind::Pawn), 100 * material_value(Kind::Knight),
      100 * material_value(Kind::Bishop), 100 * material_value(Kind::Rook),
      100 * material_value(Kind::Queen)};

  // Training never meets a practice diagram, which has no kings, so it can vouch for nothing there but
  // material.
  static bool is_like_training(const Board& board) { return board.pieces(Kind::King) != 0; }

  // The mover's pieces by kind, then the opponent's.
  static Planes planes_of(const Board& board) {
    const auto planes = [&]<std::size_t... Numbers>(std::index_sequence<Numbers...>) {
      const std::array sides{board.side_to_move(), opponent(board.side_to_move())};
      return Planes{
          board.pieces(sides[Numbers / chess_kinds.size()], chess_kinds[Numbers % chess_kinds.size()])...};
    };
    return planes(std::make_index_sequence<std::tuple_size_v<Planes>>());
  }

  // The same without the piece on a square.
  static Planes planes_without(const Board& board, Square square) {
    Planes planes = planes_of(board);
    for (Bitboard& plane : planes) plane &= ~bit(square);
    return planes;
  }

  template <Side Us>
  static void count_material(const Board& board, FeatureTally auto& tally) {
    for (std::size_t kind = 0; kind < customary_values.size(); ++kind)
      tally.each(kind, board.pieces(Us, static_cast<Kind>(kind)));
  }

  template <Side Us>
  static void measure(const Board& board, FeatureTally auto& tally) {
    if (!is_like_training(board)) return;
    const Bitboard officers = board.pieces(Us) & ~board.pieces(Kind::Pawn) & ~board.pieces(Kind::King);
    tally.each(Developed, officers & ~rank_squares(relative_rank(Us, 0)));
    tally.each(CentrePiece, officers & centre_squares);
    const Bitboard queens = board.pieces(Kind::Queen);
    measure_lines<chesskers::diagonals>(board, officers & (queens | board.pieces(Kind::Bishop)), tally);
    measure_lines<chesskers::straights>(board, officers & (queens | board.pieces(Kind::Rook)), tally);
    constexpr std::array advance{-1, 0, 1, 2, 5, 12, 30};
    for (int rank = 0; rank < board_size - 1; ++rank)
      tally.each(PawnAdvance, board.pieces(Us, Kind::Pawn) & rank_squares(relative_rank(Us, rank)),
                 advance[rank]);
    const Bitboard knights = board.pieces(Us, Kind::Knight);
    tally.each(StarvedKnight, knights, pieces_at_the_start - count(board.occupied()));
    tally.each(EdgeKnight, knights & edge_squares);
    for (const Square knight : squares_of(knights))
      tally.piece(KnightVictim, knight, count(chesskers::reach(knight).knight & board.pieces(opponent(Us))));
    if (board.pieces(Us, Kind::King) != 0 && board.pieces(opponent(Us), Kind::King) != 0) {
      measure_kings(board, Us, tally);
      measure_lead(board, Us, officers, tally);
    }
    if (board.side_to_move() == Us) tally.side(Turn, 1);
  }

 private:
  static constexpr int pieces_in_an_ending = 12;

  // Where an enemy could land after hopping a king of each side: along any line, and as a knight.
  struct Landings {
    Bitboard any;
    Bitboard straight;
  };
  static constexpr auto landings = [] {
    std::array<std::array<Landings, square_count>, 2> table{};
    for (const Side side : both_sides) {
      for (const Square king : all_squares) {
        for (const Direction way : chesskers::directions_of(chesskers::any_direction)) {
          const chesskers::Landing& landing = chesskers::landing_beyond(king, way, opponent(side));
          const bool can_be_approached =
              shifted(king, {-offset_of(way).files, -offset_of(way).ranks}).has_value();
          if (landing.over_own_edge || !can_be_approached) continue;
          auto& [any, straight] = table[index(side)][index(king)];
          any |= bit(landing.square);
          if (chesskers::includes(chesskers::straights, way)) straight |= bit(landing.square);
        }
      }
    }
    return table;
  }();

  template <chesskers::Directions Lines>
  static void measure_lines(const Board& board, Bitboard sliders, FeatureTally auto& tally) {
    for (const Square slider : squares_of(sliders))
      tally.piece(OpenSquare, slider, count(chesskers::open_lines(slider, Lines, board.occupied())));
  }

  static void measure_kings(const Board& board, Side us, FeatureTally auto& tally) {
    const Square king = lowest(board.pieces(us, Kind::King));
    const Landings& beyond = landings[index(us)][index(king)];
    tally.piece(OpenLanding, king, count(beyond.any & ~board.occupied()));
    if (board.pieces(opponent(us), Kind::Knight) != 0)
      tally.piece(KnightLanding, king, count(beyond.straight & ~board.occupied()));

    const Square target = lowest(board.pieces(opponent(us), Kind::King));
    for (const Square knight : squares_of(board.pieces(us, Kind::Knight))) {
      tally.piece(NearKnight, knight, board_size - 1 - std::max(steps_between(knight, target), 2));
    }
  }

  static void measure_lead(const Board& board, Side us, Bitboard officers, FeatureTally auto& tally) {
    const Bitboard their_officers =
        board.pieces(opponent(us)) & ~board.pieces(Kind::Pawn) & ~board.pieces(Kind::King);
    if (count(officers) <= count(their_officers)) return;
    const int pieces = count(board.occupied());
    tally.side(TradedLead, pieces_at_the_start - pieces);
    if (pieces > pieces_in_an_ending) return;
    const Square target = lowest(board.pieces(opponent(us), Kind::King));
    for (const Square hunter : squares_of(officers | board.pieces(us, Kind::King))) {
      tally.piece(Distance, hunter, std::max(steps_between(hunter, target) - 2, 0));
    }
  }
};

}  // namespace hopscope::ai
