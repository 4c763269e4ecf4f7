// What a match saves of how its engines played: "{+1.16/8 0.022s}" after each move, and a tag for each
// search.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/search/settings.hpp"
#include "rules/records/record.hpp"

namespace hopscope::ai {

struct MoveNote {
  std::optional<int> score;  // for the side that moved
  std::optional<int> depth;
  std::chrono::milliseconds time{};

  friend bool operator==(const MoveNote&, const MoveNote&) = default;
};

// "+1.16/8 0.022s". A win in five plies is "+M5", and with no score there is only the time.
std::string write_note(const MoveNote& note);
// Nothing unless the comment starts with a score and a depth.
std::optional<MoveNote> read_note(std::string_view comment);

// What a comment says besides its note, or besides the time that stands for one.
std::string_view without_note(std::string_view comment);

struct NotedPlayer {
  std::string name;
  bool is_hopscope = false;
  SearchSettings settings;  // no limit if it played by the clock

  // For searching a move again: the player's own limit if that repeats, and otherwise the depth that it
  // reached.
  [[nodiscard]] SearchSettings to_repeat(const MoveNote& note) const;
};

// Sets the side's name, and the tag that describes its search.
void note_player(Record& record, Side side, const NotedPlayer& player);

struct GameNotes {
  std::array<NotedPlayer, 2> players;           // by side
  std::vector<std::optional<MoveNote>> by_ply;  // empty if no move has a score
  std::optional<Side> loser;                    // if the line is the one that was played
};

// For a line that the record holds.
GameNotes read_notes(const Record& record, const History& line);

}  // namespace hopscope::ai
