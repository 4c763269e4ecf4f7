// The rule sets, and the facts in which they differ. Code elsewhere reads these, or keeps a PerFamily or
// PerGame table of its own, and never asks which game it has.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "rules/board/bitboard.hpp"
#include "rules/board/piece.hpp"

namespace hopscope {

// Rule sets with the same pieces, which therefore share their notation, files, evaluation and lessons.
enum class Family : std::uint8_t { Checkers, Chesskers };
inline constexpr std::array all_families{Family::Checkers, Family::Chesskers};

enum class Game : std::uint8_t { Checkers, Chesskers, ChesskersClub };
inline constexpr std::array all_games{Game::Checkers, Game::Chesskers, Game::ChesskersClub};

constexpr std::size_t index(Family family) { return static_cast<std::size_t>(family); }
constexpr std::size_t index(Game game) { return static_cast<std::size_t>(game); }

// A value for each rule set. A table that leaves one out does not compile, so a new one inherits nothing
// unasked.
template <class T>
class PerGame {
 public:
  constexpr PerGame(T checkers, T chesskers, T club) : values_{checkers, chesskers, club} {}

  constexpr const T& operator[](Game game) const { return values_[index(game)]; }

 private:
  std::array<T, all_games.size()> values_;
};

enum class FileFormat : std::uint8_t { Pdn, Pgn };

// A comment in quotes is the section of the rules reference, in assets/rules, that states the fact.
struct GameFacts {
  std::string_view id;     // in flags and stored files
  std::string_view title;  // on screen
  Family family{};
  Game standard{};  // its family's usual rule set

  std::string_view start_fen;
  std::span<const Kind> kinds;
  Bitboard playable_squares = 0;
  bool jumps_are_forced = false;  // a player who can jump must, and must finish the chain
  bool takes_own_pieces = false;
  bool wraps = false;  // landings wrap round a torus
  bool draws_by_agreement = false;
  int quiet_plies_to_draw = 0;
  int quiet_plies_to_warn = 0;

  std::array<std::string_view, 2> side_names;
  Kind emblem{};  // the piece that stands for a side
  Kind unit{};    // the piece in whose hundredths a score is given
  std::string_view capture_verb;
  std::string_view quiet_rule;  // what makes a ply count toward the draw
  bool numbers_its_squares = false;
  bool shows_casual_notation = false;  // otherwise the short form is only for files

  FileFormat file_format{};
  std::array<std::string_view, 2> player_tags;  // also the colours that FEN and UCI mean
};

inline constexpr int occurrences_to_draw = 3;  // "Draw by repetition", "Draws"

inline constexpr PerGame<GameFacts> game_facts = [] {
  const GameFacts checkers{.id = "checkers",
                           .title = "Checkers",
                           .family = Family::Checkers,
                           .standard = Game::Checkers,
                           .start_fen = "B:W21-32:B1-12",  // "The start"
                           .kinds = checkers_kinds,
                           .playable_squares = dark_squares,  // "The start"
                           .jumps_are_forced = true,          // "The forced jump", "Multi-jumps"
                           .quiet_plies_to_draw = 80,         // "The forty-move draw"
                           .quiet_plies_to_warn = 70,
                           .side_names = {"Red", "Black"},
                           .emblem = Kind::Man,
                           .unit = Kind::Man,
                           .capture_verb = "jump",
                           .quiet_rule = "with only kings stepping",
                           .numbers_its_squares = true,
                           .file_format = FileFormat::Pdn,
                           .player_tags = {"Black", "White"}};
  const GameFacts chesskers{
      .id = "chesskers",
      .title = "Chesskers",
      .family = Family::Chesskers,
      .standard = Game::Chesskers,
      .start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",  // "The start"
      .kinds = chess_kinds,
      .playable_squares = ~Bitboard{0},
      .takes_own_pieces = true,    // "Either colour"
      .wraps = true,               // "Wrapping"
      .draws_by_agreement = true,  // "Winning"
      .quiet_plies_to_draw = 100,  // "Draws"
      .quiet_plies_to_warn = 90,
      .side_names = {"White", "Black"},
      .emblem = Kind::King,
      .unit = Kind::Pawn,
      .capture_verb = "hop over",
      .quiet_rule = "with no hop and no pawn move",
      .shows_casual_notation = true,
      .file_format = FileFormat::Pgn,
      .player_tags = {"White", "Black"}};
  GameFacts club = chesskers;  // "The club rule set"; its later hops are in rules/chesskers/rule_set.hpp
  club.id = "chesskers-club";
  club.title = "Chesskers Club";
  return PerGame(checkers, chesskers, club);
}();

constexpr const GameFacts& facts(Game game) { return game_facts[game]; }

// Likewise a value for each family.
template <class T>
class PerFamily {
 public:
  constexpr PerFamily(T checkers, T chesskers) : values_{checkers, chesskers} {}

  constexpr const T& operator[](Family family) const { return values_[index(family)]; }
  constexpr const T& operator[](Game game) const { return (*this)[facts(game).family]; }

 private:
  std::array<T, all_families.size()> values_;
};

constexpr bool same_family(Game a, Game b) { return facts(a).family == facts(b).family; }
constexpr bool is_playable(Game game, Square square) { return has(facts(game).playable_squares, square); }

constexpr std::optional<Game> game_with_id(std::string_view id) {
  for (const Game game : all_games) {
    if (facts(game).id == id) return game;
  }
  return std::nullopt;
}

// Only a chess FEN has slashes.
constexpr Game game_of_fen(std::string_view fen) {
  return fen.find('/') == std::string_view::npos ? Game::Checkers : Game::Chesskers;
}

}  // namespace hopscope
