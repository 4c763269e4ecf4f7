// A file of games: its text exactly as it was, and a light index from one pass that checks every move. Trees
// are read on demand.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "rules/basics/encoding.hpp"
#include "rules/records/reader.hpp"

namespace hopscope {

// What a list shows of a game. The views last as long as whatever they were taken from.
struct GameSummary {
  std::string_view first_player;
  std::string_view second_player;
  std::string_view event;
  std::string_view date;
  std::string_view result;
  int plies = 0;
  bool has_fault = false;
  bool has_notes = false;
};

// A progress callback. It gets the fraction done, and returns false to cancel.
using OnProgress = std::function<bool(double)>;

// The text of a game file. It fails if the bytes are not text in that encoding.
Result<std::string> decode_game_file(std::string_view bytes, std::string_view encoding = utf8_encoding);

class Collection {
 public:
  Collection() = default;

  // Takes UTF-8 with any line ends. It fails if there is no game at all, but not for a faulty one.
  static Result<Collection> read(std::string text, Game usual = Game::Checkers,
                                 const OnProgress& progress = {});

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t faulty_games() const { return faulty_games_; }
  // What was assumed about the file as a whole.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  [[nodiscard]] GameSummary summary(std::size_t game) const;
  [[nodiscard]] Reading open(std::size_t game) const;
  // Empty if there is none.
  [[nodiscard]] std::string fault(std::size_t game) const;
  // Where the main line ends. Empty if there is no position.
  [[nodiscard]] std::string final_fen(std::size_t game) const;
  // The game in standard form or, if it has a fault, as the file has it. It ends in a newline.
  [[nodiscard]] std::string written(std::size_t game) const;

  // The whole file is its head (a byte-order mark), the text of each game with the space after it, and its
  // tail (the Ctrl-Z or zeros with which old programs ended a file).
  [[nodiscard]] std::string_view head() const { return std::string_view(text_).substr(0, body_start_); }
  [[nodiscard]] std::string_view text_of(std::size_t game) const;
  [[nodiscard]] std::string_view tail() const { return std::string_view(text_).substr(body_end_); }
  // Whether tags appended after the game would be read as part of it.
  [[nodiscard]] bool is_open_ended(std::size_t game) const { return entries_[game].is_open_ended; }
  [[nodiscard]] std::string_view line_end() const;
  [[nodiscard]] Game usual_game() const { return usual_; }

 private:
  // A file can hold millions of games of a few bytes each, so this is small.
  struct Entry {
    std::uint32_t text_start = 0;
    std::uint32_t line = 0;
    std::uint32_t columns_start = 0;
    std::uint16_t plies = 0;
    bool has_fault : 1 = false;
    bool has_notes : 1 = false;
    bool may_be_other_game : 1 = false;
    bool is_open_ended : 1 = false;
  };
  enum class Column : std::uint8_t { FirstPlayer, SecondPlayer, Event, Date, Result, FinalFen };

  Result<void> index(const OnProgress& progress);
  void add(const Reading& reading, std::size_t text_start, int line);
  [[nodiscard]] std::string_view column(std::size_t game, Column which) const;
  [[nodiscard]] bool is_suspected(const Entry& entry) const {
    return entry.may_be_other_game && !other_game_.empty();
  }
  void suspect_the_rest(const std::map<std::string, std::size_t>& other_games);

  std::string text_;
  std::size_t body_start_ = 0;
  std::size_t body_end_ = 0;
  std::string
      columns_;  // each game's columns, each ended by a zero; a game that repeats the last one's shares them
  std::deque<Entry> entries_;
  Game usual_ = Game::Checkers;
  std::size_t faulty_games_ = 0;
  std::vector<std::string> notes_;
  std::string other_game_;  // the one that most of the file is of, if it is not ours
};

}  // namespace hopscope
