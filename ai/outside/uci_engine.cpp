#include "ai/outside/uci_engine.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/notation.hpp"
#include "rules/text.hpp"

namespace hopscope::ai {
namespace {

constexpr std::chrono::milliseconds stop_check_interval{10};
constexpr std::int64_t largest_figure = 999'999'999;  // twice this still fits an int

void read_info(const std::vector<std::string_view>& words, UciEngine::Reply& reply) {
  for (std::size_t i = 1; i + 1 < words.size() && words[i] != "string"; ++i) {
    const auto given = text::integer(words[i + 1]);
    if (!given) continue;
    const int number = static_cast<int>(std::clamp(*given, -largest_figure, largest_figure));
    if (words[i] == "depth") reply.depth = number;
    if (words[i] == "cp") reply.score = std::clamp(number, loss_in(deepest_ply + 1), win_in(deepest_ply + 1));
    if (words[i] == "mate") {
      const int plies = std::min(2 * std::abs(number), deepest_ply);
      reply.score = number > 0 ? win_in(plies - 1) : loss_in(plies);
    }
  }
}

std::string go_command(const SearchSettings& limits) {
  std::string go = "go";
  if (limits.nodes) go += fmt::format(" nodes {}", *limits.nodes);
  if (limits.depth) go += fmt::format(" depth {}", *limits.depth);
  if (limits.time) go += fmt::format(" movetime {}", limits.time->count());
  return go;
}

std::string position_command(const History& history) {
  const bool from_the_start = history.first(0) == History(history.game());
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

void UciEngine::new_game() {
  const std::scoped_lock lock(mutex_);
  game_.reset();
}

Result<void> UciEngine::prepare(Game game, const std::stop_token& stop) {
  if (!channel_) {
    auto started = launcher_ ? launcher_(command_) : fail("", "other programs cannot be started here");
    if (!started) return fail(started.error());
    channel_ = std::move(*started);
    game_.reset();
    name_ = command_;
    channel_->send("uci");
    auto greeted = await("uciok", patience_, stop, [&](const auto& words) {
      if (words.size() > 2 && words[0] == "id" && words[1] == "name")
        name_ = fmt::format("{}", fmt::join(words.begin() + 2, words.end(), " "));
    });
    if (!greeted) return greeted;
  }
  if (std::exchange(game_, game) == game) return {};
  channel_->send(fmt::format("setoption name UCI_Variant value {}", facts(game).id));
  channel_->send("ucinewgame");
  channel_->send("isready");
  return await("readyok", patience_, stop);
}

Result<UciEngine::Reply> UciEngine::ask(const History& history, const SearchSettings& limits,
                                        const std::stop_token& stop) {
  channel_->send(position_command(history));
  channel_->send(go_command(limits));
  Reply reply{.name = name_};
  std::string written;
  const auto answered = await("bestmove", patience_ + limits.time.value_or(std::chrono::milliseconds()), stop,
                              [&](const auto& words) {
                                if (words[0] == "info") read_info(words, reply);
                                if (words[0] == "bestmove" && words.size() > 1) written = words[1];
                              });
  if (!answered) return fail(answered.error());
  auto move = read_move(history.position(), written);
  if (!move)
    return fail("",
                fmt::format("it played {}, which is illegal. {}", text::quoted(written), move.error().cause));
  reply.move = std::move(*move);
  return reply;
}

Result<void> UciEngine::await(std::string_view word, std::chrono::milliseconds time,
                              const std::stop_token& stop, const OnLine& on_line) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  while (!stop.stop_requested()) {
    const auto line = channel_->receive(stop_check_interval);
    if (!line) return fail(line.error());
    if (const auto words = text::words(*line ? std::string_view(**line) : ""); !words.empty()) {
      if (on_line) on_line(words);
      if (words.front() == word) return {};
    }
    if (std::chrono::steady_clock::now() > deadline)
      return fail("", fmt::format("it hung: no {} within {} ms", word, time.count()));
  }
  return fail("", "it was stopped");
}

}  // namespace hopscope::ai
