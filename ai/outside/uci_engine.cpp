#include "ai/outside/uci_engine.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {
namespace {

constexpr std::chrono::milliseconds stop_check_interval{10};
constexpr std::chrono::milliseconds least_time_to_get_ready{5000};
constexpr std::chrono::milliseconds most_time_to_stop{2000};
// More than a pipe holds, so what follows was not waiting when the time ran out.
constexpr std::size_t most_waiting_bytes = std::size_t{1} << 17U;
constexpr std::int64_t largest_figure = 999'999'999;  // twice this still fits an int

void read_info(const std::vector<std::string_view>& words, UciEngine::Reply& reply) {
  const auto free_text = std::ranges::find(words, "string");
  const auto multipv = std::ranges::find(words.begin(), free_text, "multipv");
  if (free_text - multipv > 1 && text::integer(multipv[1]) != 1) return;
  for (std::size_t i = 1; i + 1 < words.size() && words[i] != "string"; ++i) {
    const auto given = text::integer(words[i + 1]);
    if (!given) continue;
    const int number = static_cast<int>(std::clamp(*given, -largest_figure, largest_figure));
    if (words[i] == "depth") reply.depth = number;
    if (words[i] == "cp") reply.score = std::clamp(number, loss_in(longest_win + 1), win_in(longest_win + 1));
    if (words[i] == "mate") {
      const int plies = std::min(2 * std::abs(number), longest_win);
      reply.score = number > 0 ? win_in(plies - 1) : loss_in(plies);
    }
  }
}

// "option name UCI_Variant type combo default chess var chess var atomic".
std::vector<std::string> variants_in(const std::vector<std::string_view>& words) {
  std::vector<std::string> variants;
  for (std::size_t i = 3; i + 1 < words.size(); ++i) {
    if (words[i] == "var") variants.push_back(text::lower(words[++i]));
  }
  return variants;
}

std::string go_command(const SearchSettings& limits) {
  std::string go = "go";
  if (limits.nodes) go += fmt::format(" nodes {}", *limits.nodes);
  if (limits.depth) go += fmt::format(" depth {}", *limits.depth);
  if (limits.time) go += fmt::format(" movetime {}", limits.time->count());
  return go;
}

std::string position_command(const History& history) {
  const bool from_the_start = History(history.start()) == History(history.game());
  return fmt::format("position {}{}{}", from_the_start ? "startpos" : "fen " + history.start().fen(),
                     history.plies() > 0 ? " moves " : "", history.written());
}

}  // namespace

Result<std::string> UciEngine::greet(Game game, const std::stop_token& stop) {
  const std::scoped_lock lock(mutex_);
  auto name = prepare(game, stop).map([&] { return name_; });
  if (!name) channel_.reset();
  return name;
}

Result<UciEngine::Reply> UciEngine::choose(const History& history, const SearchSettings& limits,
                                           const std::stop_token& stop) {
  const std::scoped_lock lock(mutex_);
  auto reply = prepare(history.game(), stop).and_then([&] { return ask(history, limits, stop); });
  if (!reply) channel_.reset();
  return reply;
}

Result<UciEngine::Counts> UciEngine::count_moves(const History& history, int depth) {
  const std::scoped_lock lock(mutex_);
  auto counts = prepare(history.game(), {}).and_then([&] { return ask_for_counts(history, depth); });
  if (!counts) channel_.reset();
  return counts;
}

void UciEngine::new_game() {
  const std::scoped_lock lock(mutex_);
  game_.reset();
}

Result<void> UciEngine::start(const std::stop_token& stop) {
  auto started = launcher_ ? launcher_(command_) : fail("", "other programs cannot be started here");
  if (!started) return fail(started.error());
  channel_ = std::move(*started);
  game_.reset();
  name_ = command_;
  variants_.clear();
  channel_->send("uci");
  return expect("uciok", stop, [&](const auto& words) {
    if (words.size() < 3 || words[1] != "name") return;
    if (words[0] == "id") name_ = fmt::format("{}", fmt::join(words.begin() + 2, words.end(), " "));
    if (words[0] == "option" && text::lower(words[2]) == "uci_variant") variants_ = variants_in(words);
  });
}

Result<void> UciEngine::prepare(Game game, const std::stop_token& stop) {
  if (auto started = channel_ ? Result<void>() : start(stop); !started) return started;
  if (!variants_.empty() && std::ranges::count(variants_, facts(game).id) == 0) {
    return fail("", fmt::format("it does not play {}: its variants are {}", facts(game).id,
                                text::quoted(fmt::to_string(fmt::join(variants_, ", ")))));
  }
  if (std::exchange(game_, game) == game) return {};
  channel_->send(fmt::format("setoption name UCI_Variant value {}", facts(game).id));
  channel_->send("ucinewgame");
  channel_->send("isready");
  return expect("readyok", stop);
}

Result<void> UciEngine::expect(std::string_view word, const std::stop_token& stop, const OnLine& on_line) {
  const auto time = std::max(patience_, least_time_to_get_ready);
  const auto came = await(word, {time}, stop, on_line);
  if (!came) return fail(came.error());
  if (!*came) return fail("", fmt::format("it hung: no {} within {} ms", word, time.count()));
  return {};
}

Result<UciEngine::Reply> UciEngine::ask(const History& history, const SearchSettings& limits,
                                        const std::stop_token& stop) {
  channel_->send(position_command(history));
  channel_->send(go_command(limits));
  Reply reply{.name = name_};
  std::string written;
  const OnLine hear = [&](const auto& words) {
    if (words[0] == "info") read_info(words, reply);
    if (words[0] == "bestmove" && words.size() > 1) written = words[1];
  };
  const Wait wait{patience_ + limits.time.value_or(std::chrono::milliseconds()), !limits.time};
  auto answered = await("bestmove", wait, stop, hear);
  if (answered && !*answered) {
    channel_->send("stop");
    reply.was_stopped = true;
    answered = await("bestmove", {std::min(patience_, most_time_to_stop)}, stop, hear);
  }
  if (!answered) return fail(answered.error());
  if (!*answered) {
    return fail("",
                fmt::format("it hung: {} {} ms, and no move when told to stop",
                            wait.from_last_line ? "silent for" : "no bestmove within", wait.time.count()));
  }
  auto move = read_move(history.position(), written);
  if (!move)
    return fail("",
                fmt::format("it played {}, which is illegal. {}", text::quoted(written), move.error().cause));
  reply.move = std::move(*move);
  return reply;
}

Result<UciEngine::Counts> UciEngine::ask_for_counts(const History& history, int depth) {
  channel_->send(position_command(history));
  channel_->send(fmt::format("go perft {}", depth));
  Counts counts;
  std::string complaint;
  std::stop_source give_up;
  const OnLine hear = [&](const auto& words) {
    constexpr std::size_t longest_move = 1000;
    const std::int64_t number = text::integer(words.back()).value_or(-1);
    if (words[0] == "Nodes") {
      if (number < 0) complaint = R"(its "Nodes searched:" has no count)";
      counts.total = number;
    } else if (words[0] == "bestmove") {
      complaint = R"(it answered "go perft" with a bestmove, and not with "MOVE: COUNT" lines)";
    } else if (words.size() == 2 && words[0].ends_with(':') && number >= 0) {
      counts.moves.push_back({std::string(words[0].substr(0, std::min(words[0].size() - 1, longest_move))),
                              static_cast<std::uint64_t>(number)});
    }
    if (counts.moves.size() > most_divided_moves)
      complaint = fmt::format("it lists more than {} moves", text::grouped(most_divided_moves));
    if (!complaint.empty()) give_up.request_stop();
  };
  const auto answered = await("Nodes", {patience_}, give_up.get_token(), hear);
  if (!complaint.empty()) return fail("", complaint);
  if (!answered) return fail(answered.error());
  if (!*answered)
    return fail("", fmt::format(R"(it hung: no "Nodes searched:" within {} ms of "go perft {}")",
                                patience_.count(), depth));
  return counts;
}

Result<bool> UciEngine::await(std::string_view word, Wait wait, const std::stop_token& stop,
                              const OnLine& on_line) {
  auto deadline = std::chrono::steady_clock::now() + wait.time;
  std::size_t late_bytes = 0;
  while (!stop.stop_requested()) {
    // The delay may have been ours, so buffered lines are read even after the deadline.
    const bool is_late = std::chrono::steady_clock::now() > deadline;
    const auto line = channel_->receive(is_late ? std::chrono::milliseconds() : stop_check_interval);
    if (!line) return fail(line.error());
    if (is_late && (!*line || late_bytes > most_waiting_bytes)) return false;
    if (!*line) continue;
    if (const auto words = text::words(**line); !words.empty()) {
      if (on_line) on_line(words);
      if (words.front() == word) return true;
    }
    if (wait.from_last_line) {
      deadline = std::chrono::steady_clock::now() + wait.time;
    } else if (is_late) {
      late_bytes += (*line)->size() + 1;
    }
  }
  return fail("", "it was stopped");
}

}  // namespace hopscope::ai
