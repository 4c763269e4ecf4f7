// The searches of a UCI session. They run in turn on a thread of their own, so that commands are still read,
// and each ends in one `bestmove`, or for `go perft` in its total.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "cli/arena/uci_requests.hpp"

namespace hopscope::cli {

class UciSearches {
 public:
  // It is called from either thread.
  using Say = std::function<void(const std::string& lines)>;

  explicit UciSearches(Say say);
  UciSearches(const UciSearches&) = delete;
  UciSearches& operator=(const UciSearches&) = delete;
  ~UciSearches() { stop(); }

  // A search with a limit runs to it first, so that commands can be piped in all at once. One without is
  // stopped. A refused request gets its cause and the null move, in its turn.
  void add(std::shared_ptr<const History> history, Result<GoRequest> request);
  // The move that was pondered on has been played, and the clock starts.
  void ponder_hit();
  // Stops every search, running or waiting, and returns once each has answered.
  void stop();
  // Returns once every search has answered, stopping only one that has no limit.
  void finish();

 private:
  struct Search {
    std::shared_ptr<const History> history;
    Result<GoRequest> request;
    std::stop_source stop;

    [[nodiscard]] bool holds_its_move() const { return request && (request->infinite || request->ponder); }
  };

  void stop_the_unlimited();
  void work(const std::stop_token& closing);
  std::string answer(Search& search);

  Say say_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Search> searches_;  // the first is running
  std::jthread worker_;
};

}  // namespace hopscope::cli
