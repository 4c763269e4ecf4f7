#include "cli/arena/uci_searches.hpp"

#include <fmt/format.h>

#include "ai/mate.hpp"
#include "ai/outside/perft_check.hpp"
#include "ai/trace/export.hpp"
#include "ai/trace/trace_writer.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::cli {
namespace {

std::string uci_score(int score) {
  if (!ai::is_decisive(score)) return fmt::format("cp {}", score);
  const int moves = (ai::plies_to_end(score) + 1) / 2;
  return fmt::format("mate {}", score > 0 ? moves : -moves);
}

std::string refusal_of_go(const Fault& fault) {
  return fmt::format("info string {}\nbestmove 0000", fault.within("\"go\"").message());
}

ai::SearchResult search_and_send_trace(const History& history, const GoRequest& request,
                                       const std::stop_token& stop, const ai::IterationCallback& report,
                                       const UciSearches::Say& say) {
  const ai::Trace trace = ai::trace_search(history, request.settings, stop, report);
  const std::string json = ai::trace_json_within(trace, request.trace_bytes);
  if (json.empty()) {
    say("info string no trace of this search fits the size that was set");
  } else {
    say(fmt::format(
        "{}{}", uci_trace_prefix,
        fmt::join(text::split(text::trimmed(json), '\n'), fmt::format("\n{}", uci_trace_prefix))));
  }
  return trace.result();
}

// Searches, prints info lines, and returns the best line.
std::vector<Move> think(const History& history, const GoRequest& request, const std::stop_token& stop,
                        const UciSearches::Say& say) {
  const auto elapsed = [started = std::chrono::steady_clock::now()] {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
  };
  const auto report = [&](const ai::SearchResult& result) {
    for (int number = 1; const ai::ScoredLine& line : result.lines) {
      say(fmt::format("info depth {} multipv {} score {} nodes {} time {} pv {}", result.depth, number++,
                      uci_score(line.score), result.nodes, elapsed().count(),
                      fmt::join(write_moves(history.position(), line.moves), " ")));
    }
  };
  ai::SearchResult result = request.trace_bytes > 0
                                ? search_and_send_trace(history, request, stop, report, say)
                                : ai::search(history, request.settings, stop, report);
  if (result.interrupted) report(result);
  if (!request.mate || result.interrupted) return result.pv;
  if (result.score >= ai::win_in(*request.settings.depth) && !result.incomplete) return result.pv;

  // The engine's own search finds most wins far sooner, but its pruning passes over some.
  ai::SearchSettings rest = request.settings;
  if (rest.nodes) *rest.nodes -= result.nodes;
  if (rest.time) *rest.time -= elapsed();
  const ai::MateResult mate = ai::find_mate(history, rest, stop);
  if (mate.incomplete) say("info string the search for a mate was cut short");
  if (!mate.win) return result.pv;
  result.nodes += mate.nodes;
  result.lines = {*mate.win};
  report(result);
  return mate.win->moves;
}

// Prints the count below each move, and returns the last line.
std::string count_lines(const Position& position, int depth, const std::stop_token& stop,
                        const UciSearches::Say& say) {
  const auto tell = [&](const ai::MoveCount& line) {
    say(fmt::format("{}: {}", line.move, line.count));
    return true;
  };
  const auto total = ai::divide(position, depth, tell, stop);
  return total ? fmt::format("\nNodes searched: {}", *total) : "info string the count was stopped";
}

}  // namespace

UciSearches::UciSearches(Say say)
    : say_(std::move(say)), worker_([this](const std::stop_token& closing) { work(closing); }) {}

void UciSearches::add(std::shared_ptr<const History> history, Result<GoRequest> request) {
  const std::scoped_lock lock(mutex_);
  if (!request && searches_.empty()) return say_(refusal_of_go(request.error()));
  stop_the_unlimited();
  searches_.push_back({std::move(history), std::move(request)});
  changed_.notify_all();
}

void UciSearches::ponder_hit() {
  const std::scoped_lock lock(mutex_);
  if (!searches_.empty() && searches_.back().request) searches_.back().request->ponder = false;
  changed_.notify_all();
}

void UciSearches::stop() {
  std::unique_lock lock(mutex_);
  for (Search& search : searches_) search.stop.request_stop();
  changed_.wait(lock, [&] { return searches_.empty(); });
}

void UciSearches::finish() {
  std::unique_lock lock(mutex_);
  stop_the_unlimited();
  changed_.wait(lock, [&] { return searches_.empty(); });
}

// Only the last search can be waiting for stop or ponderhit.
void UciSearches::stop_the_unlimited() {
  if (!searches_.empty() && searches_.back().holds_its_move()) searches_.back().stop.request_stop();
}

void UciSearches::work(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, closing, [&] { return !searches_.empty(); })) {
    Search& search = searches_.front();
    lock.unlock();
    const std::string last_word = answer(search);
    lock.lock();
    say_(last_word);
    searches_.pop_front();
    changed_.notify_all();
  }
}

std::string UciSearches::answer(Search& search) {
  std::unique_lock lock(mutex_);
  if (!search.request) return refusal_of_go(search.request.error());
  GoRequest request = *search.request;
  lock.unlock();
  if (request.perft)
    return count_lines(search.history->position(), *request.perft, search.stop.get_token(), say_);

  // Pondering is on the opponent's time, so the search's own begins at the hit.
  std::jthread clock;
  if (request.ponder && request.settings.time) {
    const auto most = std::exchange(request.settings.time, {});
    clock = std::jthread([&, time = std::exchange(request.settings.usual_time, {}).value_or(*most)](
                             const std::stop_token& done) {
      std::unique_lock waiting(mutex_);
      changed_.wait(waiting, done, [&] { return !search.request->ponder; });
      changed_.wait_for(waiting, done, time, [] { return false; });
      if (!done.stop_requested()) search.stop.request_stop();
    });
  }
  const std::vector<Move> line = think(*search.history, request, search.stop.get_token(), say_);
  clock = {};

  lock.lock();
  changed_.wait(lock, search.stop.get_token(), [&] { return !search.holds_its_move(); });
  if (line.empty()) return "bestmove 0000";
  const std::vector<std::string> moves = write_moves(search.history->position(), line);
  return "bestmove " + moves[0] + (request.names_reply && moves.size() > 1 ? " ponder " + moves[1] : "");
}

}  // namespace hopscope::cli
