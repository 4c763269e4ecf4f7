// A UCI client for an outside engine.
#pragma once

#include <array>
#include <chrono>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "ai/outside/channel.hpp"
#include "ai/outside/clocks.hpp"
#include "ai/outside/transcript.hpp"
#include "ai/outside/uci_options.hpp"
#include "ai/search.hpp"

namespace hopscope::ai {

inline constexpr std::size_t most_divided_moves = 1'000'000;
inline constexpr int deepest_perft = 100;
// In bytes. An engine is asked for no more, and whatever more it sends is dropped.
inline constexpr std::size_t largest_sent_trace = std::size_t{16} << 20U;

// A move as it is written, and the lines of play that begin with it.
struct MoveCount {
  std::string move;
  std::uint64_t count = 0;
};

// What a search by an outside engine may need besides its limits.
struct SearchExtras {
  std::optional<std::array<PlayerClock, 2>> clocks;  // by side
  // Receives the text of the trace, if the engine offers one: as much as came, even if the search then
  // failed.
  std::string* trace = nullptr;
  std::function<void(const UciReport&)> on_report;
};

// The program is started when it is first needed, and again after any fault. Calls may come from any thread.
class UciEngine {
 public:
  struct Reply {
    Move move;
    std::string name;  // as it calls itself
    UciReport report;
    std::chrono::milliseconds time{};
    bool was_stopped = false;  // it answered only when told to stop
  };

  struct Counts {
    std::vector<MoveCount> moves;
    std::uint64_t total = 0;
  };

  // An engine is told to stop once it takes `patience` longer than its time, or with no time limit is silent
  // for that long. If it still gives no move, it has hung.
  UciEngine(std::string command, Launcher launcher, std::chrono::milliseconds patience,
            std::shared_ptr<Transcript> transcript = {})
      : command_(std::move(command)),
        launcher_(std::move(launcher)),
        patience_(patience),
        transcript_(std::move(transcript)) {}

  [[nodiscard]] const std::string& command() const { return command_; }

  // They are sent before it is next used. An option with no value here, or one that it cannot take, has its
  // default.
  void set_options(OptionValues values);
  // Starts the program and readies it for a game. An engine that lists its
  // variants is refused unless the game is among them.
  Result<Introduction> greet(Game game, const std::stop_token& stop = {});
  // Of the settings, it is told the node, depth and time limits, and the lines. A fault says how it crashed,
  // hung or moved illegally.
  Result<Reply> choose(const History& history, const SearchSettings& limits, const std::stop_token& stop = {},
                       const SearchExtras& extras = {});
  // Presses one of its buttons, if it is running.
  void press(const std::string& button);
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
  // `own` are the spin options that Hopscope sets itself. Each is held to the engine's range.
  Result<void> prepare(Game game, const std::stop_token& stop,
                       const std::map<std::string_view, std::int64_t>& own = {});
  // Returns whether any had changed.
  bool send_options(const OptionValues& wanted);
  Result<Reply> ask(const History& history, const SearchSettings& limits, const std::stop_token& stop,
                    const SearchExtras& extras);
  // Stops a search that is no longer wanted. Returns whether the engine is ready for another.
  bool call_off();
  void end(const Fault& why);
  void send(const std::string& line);
  void log(LogLine::Kind kind, std::string_view line) const;
  // Returns whether the line is part of a trace.
  bool keep_trace(std::string_view line);
  Result<Counts> ask_for_counts(const History& history, int depth);
  // Hands each line to `on_line`, up to and including the first that starts with `word`. Returns whether that
  // came in time.
  Result<bool> await(std::string_view word, Wait wait, const std::stop_token& stop, const OnLine& on_line);

  std::string command_;
  Launcher launcher_;
  std::chrono::milliseconds patience_;
  std::shared_ptr<Transcript> transcript_;  // may be null
  std::mutex mutex_;
  std::unique_ptr<Channel> channel_;
  std::optional<Game> game_;  // that it has been readied for
  Introduction introduction_;
  OptionValues options_;
  OptionValues sent_options_;
  bool owes_move_ = false;
  std::string trace_;           // of the search in hand
  std::size_t trace_room_ = 0;  // in bytes
};

}  // namespace hopscope::ai
