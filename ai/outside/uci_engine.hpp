// A UCI client for an outside engine.
#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "ai/outside/channel.hpp"
#include "ai/search.hpp"

namespace hopscope::ai {

inline constexpr std::size_t most_divided_moves = 1'000'000;
inline constexpr int deepest_perft = 100;

// A move as it is written, and the lines of play that begin with it.
struct MoveCount {
  std::string move;
  std::uint64_t count = 0;
};

// The program is started when it is first needed, and again after any fault. Calls may come from any thread.
class UciEngine {
 public:
  struct Reply {
    Move move;
    std::string name;  // as it calls itself
    std::optional<int> score;
    std::optional<int> depth;
    bool was_stopped = false;  // it answered only when told to stop
  };

  struct Counts {
    std::vector<MoveCount> moves;
    std::uint64_t total = 0;
  };

  // An engine is told to stop once it takes `patience` longer than its time, or with no time limit is silent
  // for that long. If it still gives no move, it has hung.
  UciEngine(std::string command, Launcher launcher, std::chrono::milliseconds patience)
      : command_(std::move(command)), launcher_(std::move(launcher)), patience_(patience) {}

  [[nodiscard]] const std::string& command() const { return command_; }

  // Starts the program and readies it for a game. Returns what it calls itself. An engine that lists its
  // variants is refused unless the game is among them.
  Result<std::string> greet(Game game, const std::stop_token& stop = {});
  // Of the settings, it is told the node, depth and time limits. A fault says how it crashed, hung or moved
  // illegally.
  Result<Reply> choose(const History& history, const SearchSettings& limits,
                       const std::stop_token& stop = {});
  // Its answer to "go perft".
  Result<Counts> count_moves(const History& history, int depth);
  void new_game();

 private:
  using OnLine = std::function<void(const std::vector<std::string_view>& words)>;

  struct Wait {
    std::chrono::milliseconds time;
    bool from_last_line = false;  // so that only silence counts
  };

  Result<void> start(const std::stop_token& stop);
  Result<void> expect(std::string_view word, const std::stop_token& stop, const OnLine& on_line = {});
  Result<void> prepare(Game game, const std::stop_token& stop);
  Result<Reply> ask(const History& history, const SearchSettings& limits, const std::stop_token& stop);
  Result<Counts> ask_for_counts(const History& history, int depth);
  // Hands each line to `on_line`, up to and including the first that starts with `word`. Returns whether that
  // came in time.
  Result<bool> await(std::string_view word, Wait wait, const std::stop_token& stop, const OnLine& on_line);

  std::string command_;
  Launcher launcher_;
  std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::unique_ptr<Channel> channel_;
  std::optional<Game> game_;  // that it has been readied for
  std::string name_;
  std::vector<std::string> variants_;  // that it lists, in lower case
};

}  // namespace hopscope::ai
