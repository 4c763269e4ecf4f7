// The main lines of some games, kept so that a position, or a test of the pieces, is found without reading
// them again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "rules/records/piece_search.hpp"
#include "rules/records/record.hpp"

namespace hopscope {

enum class GameResult : std::uint8_t { FirstWins, Draw, SecondWins, Unknown };

// The first time that a game reached what was searched for.
struct GameVisit {
  const Move* next = nullptr;  // in the index; nothing if the game ends there
  std::uint32_t game = 0;
  std::uint16_t ply = 0;
  GameResult result{};
};

// A game is a row of changes to the board, of which the first sets it up. Games share most of their changes,
// so each is kept once and a ply costs only its number.
class GameIndex {
 public:
  void reserve(std::size_t games, std::size_t plies);
  // Games come in the order of their numbers, and `finish` follows the last.
  void add(std::size_t number, const Record& record);
  void finish();

  // These look only at the games of one rule set, and list them in order.
  [[nodiscard]] std::vector<GameVisit> find(const Position& position) const;
  // Any one of the tests will do.
  [[nodiscard]] std::vector<GameVisit> find(Game rules, std::span<const PieceTest> tests) const;

 private:
  struct Line {
    std::uint32_t number = 0;
    std::uint32_t first_step = 0;
    std::uint16_t plies = 0;
    Game rules{};
    GameResult result{};
  };
  struct Change {
    PositionKey key = 0;  // to be combined with the key before it
    std::uint32_t first_term = 0;
    std::uint8_t lifted = 0;  // its terms are the pieces that it lifts, and then those that it places
    std::uint8_t placed = 0;
  };

  std::uint32_t change_between(const Position* before, const Move& move, const Position& after);
  [[nodiscard]] std::span<const std::uint32_t> steps_of(const Line& line) const {
    return std::span(steps_).subspan(line.first_step, line.plies + 1U);
  }
  [[nodiscard]] GameVisit visit(const Line& line, std::size_t ply) const;
  [[nodiscard]] std::vector<std::uint64_t> weights_of_changes(const PieceTest& test) const;

  std::vector<Line> lines_;
  std::vector<std::uint32_t> steps_;  // the number of each change
  std::vector<Change> changes_;
  std::vector<Move> moves_;  // beside each change
  std::vector<std::uint16_t> terms_;
  // Half of a position's key above the number of a line that has it, in order.
  std::vector<std::uint64_t> positions_;
  std::unordered_map<std::uint64_t, std::uint32_t> known_changes_;  // until it is finished
};

}  // namespace hopscope
