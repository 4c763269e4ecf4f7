// hopscope-cli uci: the engine behind the Universal Chess Interface, for all three rule sets.
#include <algorithm>
#include <array>
#include <mutex>

#include <fmt/format.h>

#include "ai/outside/channel.hpp"
#include "ai/outside/uci_options.hpp"
#include "ai/trace/import.hpp"
#include "app/version.hpp"
#include "cli/arena/commands.hpp"
#include "cli/arena/uci_searches.hpp"
#include "rules/basics/text.hpp"
#include "rules/position_request.hpp"

namespace hopscope::cli {
namespace {

constexpr int most_uci_lines = 500;
constexpr int most_trace_kib = ai::largest_trace_file >> 10U;
// A refused line is passed over to its end, unless it is so long that it may have none.
constexpr std::streamsize longest_skipped_line = 16 << 20;
constexpr auto uci_commands =
    std::to_array<std::string_view>({"uci", "debug", "isready", "setoption", "register", "ucinewgame",
                                     "position", "go", "stop", "ponderhit", "quit"});

class UciSession {
 public:
  UciSession(const Console& console, Game game) : console_(console), game_(game) { start_game(); }

  Result<void> run() {
    std::istream& in = console_.in;
    std::vector<char> buffer(ai::longest_uci_line + 1);
    while (in.getline(buffer.data(), std::ssize(buffer)).gcount() > 0) {
      const std::size_t length = in.gcount() - (in.good() ? 1 : 0);
      const std::vector<std::string_view> words = text::words({buffer.data(), length});
      // UCI asks that words which mean nothing be skipped.
      const Words known(std::ranges::find_first_of(words, uci_commands), words.end());
      if (in.fail()) {
        if (auto skipped = refuse_long_line(known); !skipped) return skipped;
      } else if (known.empty()) {
        if (!words.empty()) complain(words.front(), {"", "it is not a command"});
      } else if (known.front() == "quit") {
        return {};
      } else if (const auto done = obey(known.front(), known.subspan(1)); !done) {
        complain(known.front(), done.error());
      }
    }
    searches_.finish();
    return {};
  }

 private:
  Result<void> refuse_long_line(Words start) {
    const Fault too_long{"", fmt::format("a line may be at most {} MiB", ai::longest_uci_line >> 20U)};
    const std::string_view command = start.empty() ? "" : start.front();
    if (command == "position") history_.reset();
    if (command == "go") {
      searches_.add(history_, fail(too_long));
    } else {
      say("info string " + too_long.message());
    }
    console_.in.clear();
    if (console_.in.ignore(longest_skipped_line, '\n').gcount() < longest_skipped_line) return {};
    return fail(too_long.within("standard input"));
  }

  Result<void> obey(std::string_view command, Words words) {
    if (command == "setoption") return set_option(words);
    if (command == "position") return set_position(words);
    if (command == "go") go(words);
    if (command == "uci") introduce();
    if (command == "isready") say("readyok");
    if (command == "ucinewgame") start_game();
    if (command == "ponderhit") searches_.ponder_hit();
    if (command == "stop") searches_.stop();
    return {};
  }

  void introduce() {
    say(fmt::format("id name Hopscope {}\nid author The Hopscope authors", app::version()));
    say(fmt::format("option name UCI_Variant type combo default {} var {}", facts(game_).id,
                    fmt::join(game_ids(), " var ")));
    say("option name Ponder type check default false");
    say(fmt::format("option name {} type spin default 0 min 0 max {}", ai::trace_option, most_trace_kib));
    say(fmt::format("option name MultiPV type spin default 1 min 1 max {}\nuciok", most_uci_lines));
  }

  void start_game() { history_ = std::make_shared<const History>(game_); }

  Result<void> set_option(Words words) {
    const auto word_after = [&](std::string_view key) {
      const auto found = std::ranges::find(words, key);
      return words.end() - found > 1 ? found[1] : std::string_view();
    };
    const std::string name = text::lower(word_after("name"));
    const std::string_view value = word_after("value");
    if (name.empty()) return fail("", "it takes name NAME value VALUE");
    if (name == "uci_variant") {
      const auto game = game_with_id(text::lower(value));
      if (!game)
        return fail("UCI_Variant",
                    fmt::format("{} is not {}", text::quoted(value), text::listed(game_ids(), "or")));
      game_ = *game;
      start_game();
    } else if (name == "multipv") {
      const int lines = text::whole_number(value).value_or(0);
      if (lines < 1 || lines > most_uci_lines)
        return fail("MultiPV", fmt::format("{} is not from 1 to {}", text::quoted(value), most_uci_lines));
      lines_ = lines;
    } else if (name == text::lower(ai::trace_option)) {
      const int kib = text::whole_number(value).value_or(-1);
      if (kib < 0 || kib > most_trace_kib)
        return fail(std::string(ai::trace_option),
                    fmt::format("{} is not from 0 to {}", text::quoted(value), most_trace_kib));
      trace_bytes_ = static_cast<std::size_t>(kib) << 10U;
    } else if (name == "ponder") {
      const std::string answer = text::lower(value);
      if (answer != "true" && answer != "false")
        return fail("Ponder", text::quoted(value) + " is not true or false");
      may_ponder_ = answer == "true";
    } else {
      return fail(text::quoted(word_after("name")), "there is no such option");
    }
    return {};
  }

  // After a bad position there is none, so that no move is ever given for the wrong one.
  Result<void> set_position(Words words) {
    history_.reset();
    return read_uci_position(game_, words).map([&](History history) {
      history_ = std::make_shared<const History>(std::move(history));
    });
  }

  void go(Words words) {
    auto request =
        history_ ? read_uci_go(history_->position(), words) : fail("", "the last position was refused");
    if (request) {
      if (request->skipped) complain("go", *request->skipped);
      request->settings.lines = lines_;
      request->names_reply = may_ponder_;
      request->trace_bytes = trace_bytes_;
    }
    searches_.add(history_, std::move(request));
  }

  void complain(std::string_view command, const Fault& fault) {
    say("info string " + fault.within(text::quoted(command)).message());
  }

  void say(const std::string& line) {
    const std::scoped_lock lock(output_);
    console_.out << line << '\n' << std::flush;
  }

  const Console& console_;
  std::mutex output_;
  Game game_;
  std::shared_ptr<const History> history_;
  int lines_ = 1;
  bool may_ponder_ = false;
  std::size_t trace_bytes_ = 0;
  UciSearches searches_{[this](const std::string& lines) { say(lines); }};
};

struct UciOptions {
  Game game = Game::Checkers;
};

Result<Status> run_uci(const UciOptions& options, const Console& console) {
  // Reading would otherwise flush the output, while the search's thread writes to it.
  console.in.tie(nullptr);
  return UciSession(console, options.game).run().map([] { return Status::Done; });
}

}  // namespace

void add_uci_command(Program& program) {
  const auto [command, options] =
      program.add(run_uci, "uci", "Speak UCI on standard input and output", "--game chesskers");
  add_game(command, options.game, "The rule set until UCI_Variant is set");
}

}  // namespace hopscope::cli
