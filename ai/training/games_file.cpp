#include "ai/training/games_file.hpp"

#include <fmt/core.h>

namespace hopscope::ai {
namespace {

constexpr std::size_t checksum_bytes = 8;
constexpr unsigned no_result = 3;
// A move's flags: how it was chosen, its promotion, and whether a set of taken pieces follows.
constexpr unsigned promotion_shift = 2;
constexpr unsigned takes_flag = 0x80;

// Version 1 differs only in having no proved moves.
std::string games_heading(Game game, int version = 2) {
  return fmt::format("hopscope-games {} {}\n", version, facts(game).id);
}

std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t sum = 0;
  for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return scrambled(sum);
}

// Numbers are written with their lowest byte first.
void put_number(std::string& bytes, std::uint64_t number, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
}

std::string_view take_bytes(std::string_view& bytes, std::size_t size) {
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(taken.size());
  return taken;
}

std::uint64_t take_number(std::string_view& bytes, std::size_t size) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; const char byte : take_bytes(bytes, size))
    number |= std::uint64_t{static_cast<unsigned char>(byte)} << (8 * i++);
  return number;
}

void put_move(std::string& bytes, const PlayedMove& move) {
  const auto& [taken, from, to, promotion] = move.effect;
  put_number(bytes,
             static_cast<unsigned>(move.choice) | index(promotion.value_or(Kind::Pawn)) << promotion_shift |
                 (taken != 0 ? takes_flag : 0),
             1);
  put_number(bytes, index(from), 1);
  put_number(bytes, index(to), 1);
  put_number(bytes, static_cast<std::uint16_t>(move.score), 2);
  if (taken != 0) put_number(bytes, taken, sizeof(Bitboard));
}

PlayedMove take_move(std::string_view& bytes) {
  const std::uint64_t flags = take_number(bytes, 1);
  PlayedMove move{.choice = static_cast<PlayedMove::Choice>(flags % (1U << promotion_shift))};
  move.effect.from = static_cast<Square>(take_number(bytes, 1) % square_count);
  move.effect.to = static_cast<Square>(take_number(bytes, 1) % square_count);
  move.score = static_cast<std::int16_t>(take_number(bytes, 2));
  if ((flags & takes_flag) != 0) move.effect.taken = take_number(bytes, sizeof(Bitboard));
  const auto promotion = static_cast<Kind>(((flags & ~takes_flag) >> promotion_shift) % index(Kind::King));
  if (promotion != Kind::Pawn) move.effect.promotion = promotion;
  return move;
}

}  // namespace

std::string write_played_games(std::span<const PlayedGame> games, Game game) {
  std::string body;
  for (const PlayedGame& played : games) {
    const std::string fen = played.start.fen();
    put_number(body, fen.size(), 1);
    body += fen;
    put_number(body, played.half_points.value_or(no_result), 1);
    put_number(body, played.moves.size(), 2);
    for (const PlayedMove& move : played.moves) put_move(body, move);
  }
  std::string bytes = games_heading(game);
  put_number(bytes, checksum_of(body), checksum_bytes);
  return bytes + body;
}

Result<std::vector<PlayedGame>> read_played_games(std::string_view bytes, Game game) {
  if (const std::string_view heading = take_bytes(bytes, games_heading(game).size());
      heading != games_heading(game) && heading != games_heading(game, 1))
    return fail("line 1",
                fmt::format("these are not self-play games of {} in version 1 or 2", facts(game).id));
  if (const std::uint64_t checksum = take_number(bytes, checksum_bytes);
      checksum != checksum_of(bytes) || bytes.empty())
    return fail("", "it is damaged or cut short; delete it, and its games will be played again");

  std::vector<PlayedGame> games;
  while (!bytes.empty()) {
    const auto start = Position::from_fen(game, take_bytes(bytes, take_number(bytes, 1)));
    if (!start) return fail(start.error().within(fmt::format("game {}", games.size() + 1)));
    PlayedGame& played = games.emplace_back(PlayedGame{.start = *start});
    if (const auto result = take_number(bytes, 1); result < no_result)
      played.half_points = static_cast<int>(result);
    played.moves.resize(take_number(bytes, 2));
    for (PlayedMove& move : played.moves) move = take_move(bytes);
  }
  return games;
}

}  // namespace hopscope::ai
