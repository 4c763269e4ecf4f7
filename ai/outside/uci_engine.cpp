#include "ai/outside/uci_engine.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ai/trace/trace_writer.hpp"
#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::ai {
namespace {

constexpr std::chrono::milliseconds stop_check_interval{10};
constexpr std::chrono::milliseconds least_time_to_get_ready{5000};
constexpr std::chrono::milliseconds most_time_to_stop{2000};
// More than a pipe holds, so what follows was not waiting when the time ran out.
constexpr std::size_t most_waiting_bytes = std::size_t{1} << 17U;
constexpr std::chrono::milliseconds most_time_to_call_off{300};
constexpr std::size_t longest_engine_name = 80;
constexpr std::size_t longest_option_line = std::size_t{1} << 14U;
constexpr std::size_t most_engine_options = 1000;

// An engine's words as valid UTF-8 with no control characters, so that they can be shown and saved.
std::string fit_to_show(std::string_view words, std::size_t most_bytes) {
  constexpr std::string_view ellipsis = "…";
  std::string shown;
  while (!words.empty()) {
    std::string_view character = text::first_character(words);
    words.remove_prefix(std::max<std::size_t>(character.size(), 1));
    if (character.empty()) character = "\ufffd";
    if (static_cast<unsigned char>(character.front()) < ' ') character = " ";
    if (shown.size() + character.size() + ellipsis.size() > most_bytes) return shown.append(ellipsis);
    shown += character;
  }
  return shown;
}

std::string go_command(const Position& root, const SearchSettings& limits, const SearchExtras& extras) {
  std::string go = "go";
  if (limits.nodes) go += fmt::format(" nodes {}", *limits.nodes);
  if (limits.depth) go += fmt::format(" depth {}", *limits.depth);
  if (limits.time) go += fmt::format(" movetime {}", limits.time->count());
  if (!extras.clocks) return go;
  for (const Side side : both_sides) {
    const PlayerClock& clock = (*extras.clocks)[index(side)];
    go += fmt::format(" {0}time {1} {0}inc {2}", clock_letter(root.game(), side), clock.left.count(),
                      clock.increment.count());
  }
  const std::int64_t moves = (*extras.clocks)[index(root.side_to_move())].moves_to_go;
  return moves > 0 ? fmt::format("{} movestogo {}", go, moves) : go;
}

std::string position_command(const History& history) {
  const bool from_the_start = History(history.start()) == History(history.game());
  return fmt::format("position {}{}{}", from_the_start ? "startpos" : "fen " + history.start().fen(),
                     history.plies() > 0 ? " moves " : "", history.written());
}

}  // namespace

void UciEngine::set_options(OptionValues values) {
  const std::scoped_lock lock(mutex_);
  options_ = std::move(values);
}

Result<Introduction> UciEngine::greet(Game game, const std::stop_token& stop) {
  const std::scoped_lock lock(mutex_);
  auto introduction = prepare(game, stop).map([&] { return introduction_; });
  if (!introduction) end(introduction.error());
  return introduction;
}

Result<UciEngine::Reply> UciEngine::choose(const History& history, const SearchSettings& limits,
                                           const std::stop_token& stop, const SearchExtras& extras) {
  const std::scoped_lock lock(mutex_);
  if (stop.stop_requested()) return fail("", "it was stopped");
  std::map<std::string_view, std::int64_t> own;
  if (limits.lines > 1) own[lines_option] = limits.lines;
  if (extras.trace != nullptr) own[trace_option] = largest_sent_trace >> 10U;
  auto reply =
      prepare(history.game(), stop, own).and_then([&] { return ask(history, limits, stop, extras); });
  if (!reply && !(stop.stop_requested() && call_off())) end(reply.error());
  if (!trace_.empty())
    log(LogLine::Kind::Remark, fmt::format("It sent {} bytes of trace.", text::grouped(trace_.size())));
  if (extras.trace != nullptr) *extras.trace = std::exchange(trace_, {});
  trace_room_ = 0;
  return reply;
}

void UciEngine::press(const std::string& button) {
  const std::scoped_lock lock(mutex_);
  if (channel_) send("setoption name " + button);
}

Result<UciEngine::Counts> UciEngine::count_moves(const History& history, int depth) {
  const std::scoped_lock lock(mutex_);
  auto counts = prepare(history.game(), {}).and_then([&] { return ask_for_counts(history, depth); });
  if (!counts) end(counts.error());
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
  introduction_ = {.name = fit_to_show(command_, longest_engine_name)};
  sent_options_.clear();
  send("uci");
  return expect("uciok", stop, [&](const auto& raw_words) {
    const std::string line = fit_to_show(fmt::to_string(fmt::join(raw_words, " ")), longest_option_line);
    constexpr std::string_view naming = "id name ";
    if (line.starts_with(naming)) {
      introduction_.name = fit_to_show(line.substr(naming.size()), longest_engine_name);
      introduction_.is_named = true;
    }
    auto option = read_option(text::words(line));
    if (option && introduction_.options.size() < most_engine_options && !introduction_.option(option->name))
      introduction_.options.push_back(std::move(*option));
  });
}

Result<void> UciEngine::prepare(Game game, const std::stop_token& stop,
                                const std::map<std::string_view, std::int64_t>& own) {
  if (auto started = channel_ ? Result<void>() : start(stop); !started) return started;
  const UciOption* variants = introduction_.option(variant_option);
  if (variants != nullptr && !variants->choices.empty() && !variants->checked(facts(game).id)) {
    return fail("", fmt::format("it does not play {}: its variants are {}", facts(game).id,
                                text::quoted(fmt::to_string(fmt::join(variants->choices, ", ")))));
  }
  OptionValues wanted;
  for (const auto& [name, value] : options_) {
    const UciOption* option = introduction_.option(name);
    if (option != nullptr && option != variants && option->checked(value))
      wanted[option->name] = *option->checked(value);
  }
  for (const auto& [name, value] : own) {
    if (const UciOption* option = introduction_.option(name))
      wanted[option->name] = std::to_string(std::max(option->least, std::min(value, option->most)));
  }

  const bool is_new_game = std::exchange(game_, game) != game;
  if (is_new_game) send(fmt::format("setoption name {} value {}", variant_option, facts(game).id));
  if (!send_options(wanted) && !is_new_game) return {};
  if (is_new_game) send("ucinewgame");
  send("isready");
  return expect("readyok", stop);
}

bool UciEngine::send_options(const OptionValues& wanted) {
  for (const UciOption& option : introduction_.options) {
    const auto value_in = [&](const OptionValues& values) {
      return values.contains(option.name) ? std::optional(values.at(option.name)) : std::nullopt;
    };
    if (value_in(wanted) == value_in(sent_options_)) continue;
    const std::string value = value_in(wanted).value_or(option.initial);
    send(fmt::format("setoption name {} value {}", option.name, value.empty() ? "<empty>" : value));
  }
  return std::exchange(sent_options_, wanted) != wanted;
}

Result<void> UciEngine::expect(std::string_view word, const std::stop_token& stop, const OnLine& on_line) {
  const auto time = std::max(patience_, least_time_to_get_ready);
  const auto came = await(word, {time}, stop, on_line);
  if (!came) return fail(came.error());
  if (!*came) return fail("", fmt::format("it hung: no {} within {} ms", word, time.count()));
  return {};
}

Result<UciEngine::Reply> UciEngine::ask(const History& history, const SearchSettings& limits,
                                        const std::stop_token& stop, const SearchExtras& extras) {
  const Position& root = history.position();
  if (transcript_) transcript_->begin_search(history);
  if (extras.trace != nullptr) trace_room_ = largest_sent_trace;
  send(position_command(history));
  send(go_command(root, limits, extras));
  owes_move_ = true;
  const auto started = std::chrono::steady_clock::now();
  Reply reply{.name = introduction_.name};
  std::string written;
  const OnLine hear = [&](const auto& words) {
    if (words[0] == "bestmove" && words.size() > 1) written = words[1];
    if (words[0] != "info") return;
    reply.report.read(root, words);
    if (transcript_) transcript_->report(reply.report);
    if (extras.on_report) extras.on_report(reply.report);
  };
  const auto time = extras.clocks ? (*extras.clocks)[index(root.side_to_move())].left : limits.time;
  const Wait wait{patience_ + time.value_or(std::chrono::milliseconds()), !time};
  auto answered = await("bestmove", wait, stop, hear);
  if (answered && !*answered) {
    send("stop");
    reply.was_stopped = true;
    answered = await("bestmove", {std::min(patience_, most_time_to_stop)}, stop, hear);
  }
  if (!answered) return fail(answered.error());
  if (!*answered) {
    return fail("",
                fmt::format("it hung: {} {} ms, and no move when told to stop",
                            wait.from_last_line ? "silent for" : "no bestmove within", wait.time.count()));
  }
  owes_move_ = false;
  reply.time =
      std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
  auto move = read_move(root, written);
  if (!move)
    return fail("",
                fmt::format("it played {}, which is illegal. {}", text::quoted(written), move.error().cause));
  reply.move = std::move(*move);
  return reply;
}

bool UciEngine::call_off() {
  if (!std::exchange(owes_move_, false)) return false;
  send("stop");
  return await("bestmove", {most_time_to_call_off}, {}, {}).value_or(false);
}

void UciEngine::end(const Fault& why) {
  log(LogLine::Kind::Remark, "The engine is ended: " + why.message());
  owes_move_ = false;
  channel_.reset();
}

void UciEngine::send(const std::string& line) {
  log(LogLine::Kind::Sent, line);
  channel_->send(line);
}

void UciEngine::log(LogLine::Kind kind, std::string_view line) const {
  if (transcript_) transcript_->add({kind, fit_to_show(line, Transcript::longest_line)});
}

bool UciEngine::keep_trace(std::string_view line) {
  constexpr std::string_view prefix = uci_trace_prefix;
  if (trace_room_ == 0 || !line.starts_with(prefix)) return false;
  line.remove_prefix(prefix.size());
  // Once a line has not fitted, no later one may leave a gap.
  if (line.size() >= trace_room_ - trace_.size()) {
    trace_room_ = std::max<std::size_t>(trace_.size(), 1);
  } else {
    trace_.append(line).push_back('\n');
  }
  return true;
}

Result<UciEngine::Counts> UciEngine::ask_for_counts(const History& history, int depth) {
  send(position_command(history));
  send(fmt::format("go perft {}", depth));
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
    if (const auto words = keep_trace(**line) ? std::vector<std::string_view>() : text::words(**line);
        !words.empty()) {
      log(LogLine::Kind::Received, **line);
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
