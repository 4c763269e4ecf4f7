// What the engine looks at in a checkers position.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "ai/checkers/exposure.hpp"
#include "ai/evaluation/features.hpp"
#include "rules/checkers/moves.hpp"
#include "rules/checkers/squares.hpp"

namespace hopscope::ai {

struct CheckersFeatures {
  using Board = checkers::Board;
  using Planes = std::array<Bitboard, 4>;

  static constexpr Game game = Game::Checkers;
  static constexpr int pieces_at_the_start = 24;
  static constexpr int score_per_log_odds = 45;
  static constexpr int inputs = 3 * square_count + 1;
  static constexpr int inputs_in_version_1 = 2 * square_count;
  // The second player's view is the first's turned round. No reflection keeps the dark squares dark.
  static constexpr unsigned other_sides_view = 63;
  static constexpr unsigned reflection = 0;

  static constexpr Term material{"Material", "The men and kings on the board."};
  static constexpr Term back_row{"Back row", "Men at home keep the opponent's men from being kinged."};
  static constexpr Term centre{"Centre", "A piece in the middle has more to do than one on the edge."};
  static constexpr Term formation{
      "Formation", "Men do best side by side, or one behind another, and spread over both wings."};
  static constexpr Term advance{"Advance",
                                "Moves in hand count early on, and a clear run to be kinged counts later."};
  static constexpr Term freedom{"Freedom",
                                "A piece is cramped if every step walks into a jump, and a side with few "
                                "safe steps must soon give way."};
  static constexpr Term endgame{"Pressing a lead",
                                "The side that is ahead gains by trading and by closing in."};
  static constexpr Term turn{"Turn", "Having the move."};

  enum Id : std::uint8_t {
    Man,
    King,
    HomeMan,
    BridgeMan,
    CentreMan,
    SideMan,
    CentreKing,
    EdgeKing,
    BackedMan,
    DogHole,
    Abreast,
    Lopsided,
    EarlyRow,
    LateRow,
    Runaway,
    FreePiece,
    TrappedKing,
    CrampedMan,
    ShortOfSteps,
    TradedLead,
    Distance,
    Refuge,
    Turn,
  };

  static constexpr auto all = std::to_array<Feature>({
      {"man", &material},
      {"king", &material},
      {"home-man", &back_row},
      {"bridge-man", &back_row},
      {"centre-man", &centre},
      {"side-man", &centre},
      {"centre-king", &centre},
      {"edge-king", &centre},
      {"backed-man", &formation},
      {"dog-hole", &formation},
      {"abreast", &formation, 2},
      {"lopsided", &formation, 2},
      {"early-row", &advance},
      {"late-row", &advance},
      {"runaway", &advance},
      {"free-piece", &freedom},
      {"trapped-king", &freedom},
      {"cramped-man", &freedom, 2},
      {"short-of-steps", &freedom, 2},
      {"traded-lead", &endgame},
      {"distance", &endgame},
      {"refuge", &endgame},
      {"turn", &turn},
  });

  static constexpr std::array customary_values{100, 130};

  static bool is_like_training(const Board& /*board*/) { return true; }

  // The mover's pieces, the opponent's, those of both that have no safe step, and one input for who has the
  // opposition. The light square beside a piece marks a king, or in the third plane the opponent's piece.
  static Planes planes_of(const Board& board) {
    const Side us = board.side_to_move();
    const auto plane = [](Bitboard pieces, Bitboard marked) {
      constexpr Bitboard even_files = 0x5555555555555555;
      marked &= pieces;
      return (pieces ^ marked) | (marked & even_files) << 1U | (marked & ~even_files) >> 1U;
    };
    const Bitboard free = Exposure(board, Side::First).pieces_with_a_safe_step() |
                          Exposure(board, Side::Second).pieces_with_a_safe_step();
    constexpr Bitboard even_ranks = 0x00ff00ff00ff00ff;
    const Bitboard in_our_system = board.occupied() & (us == Side::First ? even_ranks : ~even_ranks);
    return {plane(board.pieces(us), board.kings()), plane(board.pieces(opponent(us)), board.kings()),
            plane(board.occupied() ^ free, board.pieces(opponent(us))),
            Bitboard{count(in_our_system) % 2 != 0} << (us == Side::First ? 0 : other_sides_view)};
  }

  // The same without the piece on a square.
  static Planes planes_without(const Board& board, Square square) {
    const Bitboard pair = bit(square) | bit(static_cast<Square>(index(square) ^ 1U));
    const auto [ours, theirs, cramped, opposition] = planes_of(board);
    return {ours & ~pair, theirs & ~pair, cramped & ~pair, opposition};
  }

  template <Side Us>
  static void count_material(const Board& board, FeatureTally auto& tally) {
    tally.each(Man, board.pieces(Us) & ~board.kings());
    tally.each(King, board.pieces(Us) & board.kings());
  }

  template <Side Us>
  static void measure(const Board& board, FeatureTally auto& tally) {
    const Bitboard kings = board.pieces(Us) & board.kings();
    const Bitboard men = board.pieces(Us) ^ kings;
    const int pieces = count(board.occupied());
    const Bitboard free = Exposure(board, Us).pieces_with_a_safe_step();
    tally.each(FreePiece, free);
    tally.side(ShortOfSteps, std::max(3 - count(free), 0));
    tally.each(CrampedMan, men & ~free & ahead_of<opponent(Us)>(~board.occupied()));
    measure_men<Us>(board, men, pieces, tally);
    tally.each(CentreKing, kings & centre_squares);
    tally.each(EdgeKing, kings & edge_squares);
    tally.each(TrappedKing, kings & ~free);
    measure_lead(board, Us, pieces, tally);
    tally.side(Turn, board.side_to_move() == Us ? 1 : 0);
  }

 private:
  static constexpr int pieces_in_an_opening = 18;
  static constexpr int pieces_in_an_ending = 10;

  // Squares by their numbers as the first player sees them.
  static consteval Bitboard own(Side us, std::initializer_list<int> numbers) {
    Bitboard squares = 0;
    for (const int number : numbers)
      squares |= bit(checkers::square_numbered(us == Side::First ? number : 33 - number));
    return squares;
  }

  template <Side Us>
  static Bitboard ahead_of(Bitboard set) {
    if constexpr (Us == Side::First)
      return stepped<Direction::NorthWest>(set) | stepped<Direction::NorthEast>(set);
    return stepped<Direction::SouthWest>(set) | stepped<Direction::SouthEast>(set);
  }

  template <Side Us>
  static void measure_men(const Board& board, Bitboard men, int pieces, FeatureTally auto& tally) {
    constexpr Side them = opponent(Us);
    if ((board.pieces(them) & ~board.kings()) != 0) {
      tally.each(HomeMan, men & own(Us, {1, 2, 3}));
      tally.each(BridgeMan, men & own(Us, {1, 3}));
    }
    tally.each(CentreMan, men & centre_squares);
    tally.each(SideMan, men & (file_squares(0) | file_squares(board_size - 1)));
    tally.each(BackedMan, men & ahead_of<Us>(men));
    tally.each(Abreast, men & stepped<Direction::East>(stepped<Direction::East>(men)));
    constexpr Bitboard west = 0x0f0f0f0f0f0f0f0f;
    tally.side(Lopsided, std::abs(count(men & west) - count(men & ~west)));
    tally.each(DogHole, men & own(Us, {28}), count(board.pieces(them) & own(Us, {32})));

    // The rows that a man has come, one binary digit at a time.
    constexpr std::array<Bitboard, 3> digits{0xff00ff00ff00ff00, 0xffff0000ffff0000, 0xffffffff00000000};
    for (int place = 1; const Bitboard digit : digits) {
      const Bitboard advanced = men & (Us == Side::First ? digit : ~digit);
      tally.each(EarlyRow, advanced, pieces >= pieces_in_an_opening ? place : 0);
      tally.each(LateRow, advanced, pieces <= pieces_in_an_ending ? place : 0);
      place *= 2;
    }
    // Works back from the far row over squares that no enemy holds or faces.
    const Bitboard open = ~board.occupied() & ~ahead_of<them>(board.pieces(them));
    Bitboard path = checkers::far_row(Us) & open;
    for (int row = 0; row < 2; ++row) path |= ahead_of<them>(path) & open;
    tally.each(Runaway, men & ahead_of<them>(path));
  }

  static void measure_lead(const Board& board, Side us, int pieces, FeatureTally auto& tally) {
    const int lead = 2 * count(board.pieces(us)) - pieces;
    const Bitboard kings = board.pieces(us) & board.kings();
    tally.side(TradedLead, std::clamp(lead, 0, 2) * (pieces_at_the_start - pieces));
    if (pieces > pieces_in_an_ending) return;
    // The double corners are where a king holds out longest.
    if (lead < 0) tally.each(Refuge, kings & own(Side::First, {1, 5, 28, 32}));
    if (lead <= 0) return;
    for (const Square king : squares_of(kings)) {
      int nearest = board_size;
      for (const Square prey : squares_of(board.pieces(opponent(us))))
        nearest = std::min(nearest, steps_between(king, prey));
      tally.piece(Distance, king, std::max(nearest - 2, 0));
    }
  }
};

}  // namespace hopscope::ai
