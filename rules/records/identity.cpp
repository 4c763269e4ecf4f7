#include "rules/records/identity.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"
#include "rules/checkers/squares.hpp"
#include "rules/written_moves.hpp"

namespace hopscope {
namespace {

constexpr int english_game_type = 21;
constexpr std::string_view international_draughts = "international draughts (10×10)";
constexpr std::string_view italian_draughts = "Italian draughts";
constexpr std::string_view canadian_draughts = "Canadian draughts (12×12)";

Identity declared_by_game_type(int type) {
  static constexpr std::array<std::pair<int, std::string_view>, 14> names{{{0, ordinary_chess},
                                                                           {20, international_draughts},
                                                                           {22, italian_draughts},
                                                                           {23, "pool checkers"},
                                                                           {24, "Spanish draughts"},
                                                                           {25, "Russian draughts"},
                                                                           {26, "Brazilian draughts"},
                                                                           {27, canadian_draughts},
                                                                           {28, "Portuguese draughts"},
                                                                           {29, "Czech draughts"},
                                                                           {30, "Turkish draughts"},
                                                                           {31, "Thai draughts"},
                                                                           {40, "Frisian draughts"},
                                                                           {41, "Spantsiretti draughts"}}};
  const auto found = std::ranges::find(names, type, &std::pair<int, std::string_view>::first);
  return {.is_declared = true,
          .other_game =
              found != names.end() ? std::string(found->second) : fmt::format("a game of type {}", type)};
}

// After "21" may come the colour that starts, the width and height, the numbering, and whether the board is
// mirrored: "21,B,8,8,N1,0".
Identity declared_by_attributes(const std::string& type, bool has_fen) {
  const std::vector<std::string_view> parts = text::split(type, ',');
  const auto part = [&](std::size_t at, std::string_view usual) {
    return text::lower(at < parts.size() && !text::trimmed(parts[at]).empty() ? text::trimmed(parts[at])
                                                                              : usual);
  };
  const auto other = [](std::string game) {
    return Identity{.is_declared = true, .other_game = std::move(game)};
  };
  if (part(2, "8") != "8" || part(3, "8") != "8")
    return other("checkers on a board of " + text::quoted(part(2, "8") + "×" + part(3, "8")));
  if (part(4, "n1") != "n1" && part(4, "n1") != "a0")
    return other("checkers with the square numbering " + text::quoted(text::trimmed(parts[4])));
  if (part(5, "0") != "0") return other("checkers on a mirrored board");
  const bool white_starts = part(1, "b") == "w";
  if (white_starts && has_fen)
    return other("checkers from a set-up whose colours are the other way round (White starts)");
  return {.is_declared = true, .white_starts = white_starts};
}

// These name the ordinary form of whatever game a site offers.
bool is_plain_variant(std::string_view variant) {
  const std::string name = text::lower(text::trimmed(typography::plain(variant)));
  return name == "standard" || name == "from position" || name == "normal";
}

std::optional<Identity> declared_by_variant(std::string_view variant) {
  std::string id = text::lower(text::trimmed(typography::plain(variant)));
  std::ranges::replace(id, ' ', '-');
  if (const auto game = game_with_id(id)) return Identity{.game = *game, .is_declared = true};
  if (id.starts_with("english") || id.starts_with("american")) return Identity{.is_declared = true};
  if (id.empty() || id == "?" || is_plain_variant(variant)) return std::nullopt;
  if (id == "chess") return Identity{.is_declared = true, .other_game = std::string(ordinary_chess)};
  return Identity{.is_declared = true, .other_game = "the variant " + text::quoted(variant)};
}

std::optional<Identity> declared_identity(const GameText& text) {
  const std::string type = typography::plain(tag_value(text.tags, "GameType"));
  const auto number = text::whole_number(text::trimmed(std::string_view(type).substr(0, type.find(','))));
  auto variant = declared_by_variant(tag_value(text.tags, "Variant"));
  const bool is_chesskers = variant && variant->game != Game::Checkers;
  if (!number || is_chesskers) return variant;
  return *number == english_game_type ? declared_by_attributes(type, !text.fen_tag.empty())
                                      : declared_by_game_type(*number);
}

// The highest number in a text that could be a square of some draughts board.
int highest_square_in(std::string_view text) {
  constexpr int largest_board = 72;
  int highest = 0;
  int number = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    if (i < text.size() && text::is_digit(text[i])) {
      number = std::min(number * 10 + (text[i] - '0'), largest_board + 1);
    } else if (const int ended = std::exchange(number, 0); ended <= largest_board) {
      highest = std::max(highest, ended);
    }
  }
  return highest;
}

// One square above 32 is probably a typo. Several mean a larger board.
std::optional<Identity> larger_board(const GameText& text, std::string_view fen) {
  const int enough = fen.empty() ? 3 : 2;
  constexpr int international_squares = 50;
  int highest = 0;
  int sightings = 0;
  const auto look_at = [&](std::string_view squares) {
    const int square = highest_square_in(squares);
    highest = std::max(highest, square);
    sightings += square > checkers::numbered_squares ? 1 : 0;
  };
  if (!fen.empty()) std::ranges::for_each(text::split(fen.substr(0, fen.find(":H")), ','), look_at);
  for (const Token& token : text.tokens) {
    if (token.is(Token::Kind::Move)) look_at(token.text);
  }
  if (sightings < enough && (highest != international_squares || fen.empty())) return std::nullopt;
  return Identity{
      .other_game = std::string(highest > international_squares ? canadian_draughts : international_draughts),
      .evidence = fmt::format("it uses square {}", highest)};
}

int first_square_of(std::string_view move) {
  return highest_square_in(move.substr(0, move.find_first_not_of("0123456789")));
}

// In English checkers the men on 1 to 12 move first.
std::optional<Identity> opened_from_the_far_side(int from, const std::string& move) {
  const bool is_international = from >= 31 && from <= 35;
  if (!is_international && (from < 21 || from > 24)) return std::nullopt;
  return Identity{.other_game = std::string(is_international ? international_draughts : italian_draughts),
                  .evidence = fmt::format("it opens with {}", text::quoted(move))};
}

// No first move of chesskers is a diagonal step between dark squares.
bool is_checkers_opening(const std::string& move) {
  const auto from = checkers::read_square(move.substr(0, 2));
  const auto to = checkers::read_square(move.substr(move.size() - 2));
  return from && to && is_diagonal_step(*to - *from);
}

Identity guessed_identity(const GameText& text, const Token* first_move, Game usual) {
  const std::string_view fen = tag_value(text.tags, "FEN");
  const std::string move = first_move != nullptr ? plain_move(first_move->text) : "";
  const bool says_standard = is_plain_variant(tag_value(text.tags, "Variant"));
  const auto chess = [] { return Identity{.is_declared = true, .other_game = std::string(ordinary_chess)}; };
  if (fen.empty() && move.empty()) return says_standard ? chess() : Identity{.game = usual};
  const bool is_lettered = first_move != nullptr && first_move->shape != MoveShape::Numeric;
  const bool is_chess =
      fen.empty() ? is_lettered && (first_move->shape == MoveShape::Chess || !is_checkers_opening(move))
                  : game_of_fen(fen) != Game::Checkers;
  if (is_chess && says_standard && !has_chesskers_hop(text)) return chess();
  if (is_chess) return {.game = usual == Game::Checkers ? Game::Chesskers : usual};

  // A first move from squares 9 to 12 means English checkers, so most games need no scan of their squares.
  const int opening_square = fen.empty() && !is_lettered ? first_square_of(move) : 0;
  if (opening_square >= 9 && opening_square <= 12) return {};
  if (auto larger = larger_board(text, fen)) return *larger;
  if (!tag_value(text.tags, "Bianco").empty() || !tag_value(text.tags, "Nero").empty()) {
    return {.other_game = std::string(italian_draughts), .evidence = "its tags are in Italian"};
  }
  return opened_from_the_far_side(opening_square, move).value_or(Identity{});
}

// A label such as "A1" has the shape of a chess move, so a move that is more than a square goes first.
const Token* telling_move(const GameText& text) {
  const auto is_move = [](const Token& token) { return token.is(Token::Kind::Move); };
  const auto first = std::ranges::find_if(text.tokens, is_move);
  if (first == text.tokens.end()) return nullptr;
  const auto second = std::find_if(first + 1, text.tokens.end(), is_move);
  const bool is_label =
      first->shape == MoveShape::Chess && second != text.tokens.end() && second->shape == MoveShape::Numeric;
  return is_label ? &*second : &*first;
}

}  // namespace

Identity identify(const GameText& text, Game usual) {
  const Token* first_move = telling_move(text);
  auto declared = declared_identity(text);
  Identity identity = declared ? std::move(*declared) : guessed_identity(text, first_move, usual);
  identity.is_algebraic =
      identity.game == Game::Checkers && first_move != nullptr && first_move->shape == MoveShape::Algebraic;
  return identity;
}

bool has_chesskers_hop(const GameText& text) {
  for (std::size_t at = 0; at < text.tokens.size(); ++at) {
    const Token& token = text.tokens[at];
    if (token.is(Token::Kind::Move) && token.text.find_first_of("tT", 1) != std::string_view::npos)
      return true;
    if (token.is(Token::Kind::Open) && token.partner > 0) at = token.partner;
  }
  return false;
}

std::string other_game_sentence(std::string_view other_game, std::string_view evidence) {
  if (evidence.empty()) return fmt::format("This is {}, which Hopscope does not play.", other_game);
  return fmt::format("This is probably {}, which Hopscope does not play: {}.", other_game, evidence);
}

}  // namespace hopscope
