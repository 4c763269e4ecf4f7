// Somebody else's engine, spoken to in UCI.
#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

#include "ai/outside/channel.hpp"
#include "ai/search.hpp"

namespace hopscope::ai {

// The program is started when it is first needed, and again after any fault. Calls may come from any thread.
class UciEngine {
 public:
  struct Reply {
    Move move;
    std::string name;  // as it calls itself
    std::optional<int> score;
    std::optional<int> depth;
  };

  // An engine that takes `patience` longer than its time, or that long without a time, is taken to hang.
  UciEngine(std::string command, Launcher launcher, std::chrono::milliseconds patience)
      : command_(std::move(command)), launcher_(std::move(launcher)), patience_(patience) {}

  [[nodiscard]] const std::string& command() const { return command_; }

  // Starts the program and readies it for a game. Returns what it calls itself.
  Result<std::string> greet(Game game, const std::stop_token& stop = {});
  // Of the settings, it is told the node, depth and time limits. A fault says how it crashed, hung or
  // cheated.
  Result<Reply> choose(const History& history, const SearchSettings& limits,
                       const std::stop_token& stop = {});
  void new_game();

 private:
  using OnLine = std::function<void(const std::vector<std::string_view>& words)>;

  Result<void> prepare(Game game, const std::stop_token& stop);
  Result<Reply> ask(const History& history, const SearchSettings& limits, const std::stop_token& stop);
  // Hands each line to `on_line`, up to and including the first that starts with `word`.
  Result<void> await(std::string_view word, std::chrono::milliseconds time, const std::stop_token& stop,
                     const OnLine& on_line = {});

  std::string command_;
  Launcher launcher_;
  std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::unique_ptr<Channel> channel_;
  std::optional<Game> game_;  // that it has been readied for
  std::string name_;
};

}  // namespace hopscope::ai
