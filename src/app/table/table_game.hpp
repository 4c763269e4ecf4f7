// One game at the table: its moves, who sits where, and how it ended.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/engines/budget.hpp"
#include "rules/history.hpp"

namespace hopscope::app {

enum class Seat : std::uint8_t { Near, Far };
inline constexpr std::array both_seats{Seat::Near, Seat::Far};

constexpr Seat across_from(Seat seat) { return seat == Seat::Near ? Seat::Far : Seat::Near; }

enum class Player : std::uint8_t { Computer, Person };

// A UCI program that moves for the computer in one seat.
struct OutsideEngine {
  std::string command;
  Budget budget;  // for a move
  std::string name;
};

// What a person is called among those who have moved.
inline constexpr std::string_view some_person = "a person";

// Why a game does not count toward the level.
enum class Excuse : std::uint8_t { Help, SetUp, Seats, PinnedLevel };

struct TableGame {
  History history;
  Side near_side = Side::First;
  std::array<Player, 2> players{Player::Computer, Player::Computer};
  std::array<std::optional<OutsideEngine>, 2> engines;
  std::array<std::vector<std::string>, 2> movers;  // the names of all who have moved from each seat
  std::optional<Outcome> declared;                 // by resignation or agreement
  bool exhibition = false;                         // the board is playing itself, and nobody has sat down
  bool counts = true;  // toward the level: one person against the adaptive computer throughout, unhelped
  std::optional<std::int64_t> kept_as;  // its number among the kept games
  std::optional<Excuse> excuse;
  std::optional<int> level_change;  // once a game that counts has been won or lost

  // Returns whether it still counted.
  bool stop_counting(Excuse why) {
    if (counts) excuse = why;
    return std::exchange(counts, false);
  }

  [[nodiscard]] Player player(Seat seat) const { return players[static_cast<std::size_t>(seat)]; }
  void set_player(Seat seat, Player player) { players[static_cast<std::size_t>(seat)] = player; }
  [[nodiscard]] const std::optional<OutsideEngine>& engine(Seat seat) const {
    return engines[static_cast<std::size_t>(seat)];
  }
  void set_engine(Seat seat, std::optional<OutsideEngine> engine) {
    engines[static_cast<std::size_t>(seat)] = std::move(engine);
  }
  [[nodiscard]] auto& movers_in(Seat seat) { return movers[static_cast<std::size_t>(seat)]; }
  [[nodiscard]] const auto& movers_in(Seat seat) const { return movers[static_cast<std::size_t>(seat)]; }
  [[nodiscard]] bool has_outside_engine() const { return engine(Seat::Near) || engine(Seat::Far); }
  [[nodiscard]] bool is_person(Seat seat) const { return player(seat) == Player::Person; }
  [[nodiscard]] int people() const {
    return static_cast<int>(is_person(Seat::Near)) + static_cast<int>(is_person(Seat::Far));
  }

  [[nodiscard]] Side side(Seat seat) const { return seat == Seat::Near ? near_side : opponent(near_side); }
  [[nodiscard]] Seat seat(Side side) const { return side == near_side ? Seat::Near : Seat::Far; }
  // The person's side, if exactly one is playing.
  [[nodiscard]] std::optional<Side> lone_person() const {
    return people() == 1 ? std::optional(side(is_person(Seat::Near) ? Seat::Near : Seat::Far)) : std::nullopt;
  }
  [[nodiscard]] Seat seat_to_move() const { return seat(history.position().side_to_move()); }

  [[nodiscard]] std::optional<Outcome> outcome() const { return declared ? declared : history.outcome(); }
  // The same players in the same seats, at the start.
  [[nodiscard]] TableGame afresh() const {
    return {
        .history = History(history.game()), .near_side = near_side, .players = players, .engines = engines};
  }
  [[nodiscard]] bool is_worth_keeping() const { return !exhibition && history.plies() > 0; }
  [[nodiscard]] bool is_under_way() const { return is_worth_keeping() && !outcome(); }
};

}  // namespace hopscope::app
