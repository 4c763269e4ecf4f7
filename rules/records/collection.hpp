// A file of games: its text, and a light index from one pass that checks every move. Trees are read on
// demand.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/records/reader.hpp"

namespace hopscope {

// What a list shows of a game. The views last as long as whatever they were taken from.
struct GameSummary {
  std::string_view first_player;
  std::string_view second_player;
  std::string_view event;
  std::string_view date;
  std::string_view result;
  std::string_view final_fen;  // where the main line ends; empty if there is no position
  std::string_view fault;      // empty if there is none
  int plies = 0;
  bool has_notes = false;
};

// Is told the fraction done now and then, and returns false to cancel.
using OnProgress = std::function<bool(double)>;

class Collection {
 public:
  Collection() = default;

  // Takes the bytes of a file, in any accepted encoding. A bad game is no fault of the file; having no game
  // is.
  static Result<Collection> read(std::string bytes, Game usual = Game::Checkers,
                                 const OnProgress& progress = {});

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t faulty_games() const { return faulty_games_; }
  // What was assumed about the file as a whole.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  [[nodiscard]] GameSummary summary(std::size_t game) const;
  [[nodiscard]] Reading open(std::size_t game) const;
  // The game in standard form or, if it has a fault, as the file has it. It ends in a newline.
  [[nodiscard]] std::string written(std::size_t game) const;

 private:
  struct Entry {
    std::uint32_t text_start = 0;
    std::uint32_t line = 0;
    std::size_t columns_start = 0;
    std::uint16_t plies = 0;
    bool has_notes = false;
    bool may_be_other_game = false;
  };

  // The game as the file has it.
  [[nodiscard]] std::string_view text_of(std::size_t game) const;
  void add(const Reading& reading, std::size_t text_start, int line);
  void suspect_the_rest(const std::map<std::string, std::size_t>& other_games);

  std::string text_;
  std::string columns_;  // the texts of every summary, each ended by a zero
  std::deque<Entry> entries_;
  Game usual_ = Game::Checkers;
  std::size_t faulty_games_ = 0;
  std::vector<std::string> notes_;
  std::string other_game_;  // the one that most of the file is of, if it is not ours
  std::string other_game_fault_;
};

}  // namespace hopscope
