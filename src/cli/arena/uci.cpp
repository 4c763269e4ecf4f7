// hopscope-cli uci: the engine behind the Universal Chess Interface, for all three rule sets.
#include <condition_variable>
#include <mutex>
#include <thread>

#include <fmt/format.h>

#include "app/version.hpp"
#include "cli/arena/commands.hpp"
#include "cli/arena/uci_requests.hpp"
#include "cli/game_flag.hpp"
#include "rules/notation.hpp"
#include "rules/position_request.hpp"
#include "rules/text.hpp"

namespace hopscope::cli {
namespace {

constexpr int most_uci_lines = 500;

std::string uci_score(int score) {
  if (!ai::is_decisive(score)) return fmt::format("cp {}", score);
  const int moves = (ai::plies_to_end(score) + 1) / 2;
  return fmt::format("mate {}", score > 0 ? moves : -moves);
}

class UciSession {
 public:
  UciSession(const Console& console, Game game) : console_(console), game_(game), history_(History(game)) {}

  void run() {
    for (std::string line; std::getline(console_.in, line);) {
      const std::vector<std::string_view> words = text::words(line);
      if (words.empty()) continue;
      if (words.front() == "quit") return stop_search();
      if (const auto done = obey(words.front(), Words(words).subspan(1)); !done) {
        say("info string " + done.error().within(text::quoted(words.front())).message());
      }
    }
    finish_search();
  }

 private:
  Result<void> obey(std::string_view command, Words words) {
    if (command == "setoption") return set_option(words);
    if (command == "position") return set_position(words);
    if (command == "go") return go(words);
    if (command == "uci") {
      introduce();
    } else if (command == "isready") {
      say("readyok");
    } else if (command == "ucinewgame") {
      history_ = History(game_);
    } else if (command == "stop") {
      stop_search();
    } else if (command != "debug") {
      return fail("", "it is not a command");
    }
    return {};
  }

  void introduce() {
    say(fmt::format("id name Hopscope {}\nid author The Hopscope authors", app::version()));
    say(fmt::format("option name UCI_Variant type combo default {} var {}", facts(game_).id,
                    fmt::join(game_ids(), " var ")));
    say(fmt::format("option name MultiPV type spin default 1 min 1 max {}\nuciok", most_uci_lines));
  }

  Result<void> set_option(Words words) {
    if (words.size() != 4 || words[0] != "name" || words[2] != "value")
      return fail("", "it takes name NAME value VALUE");
    const std::string name = text::lower(words[1]);
    if (name == "uci_variant") {
      const auto game = game_with_id(text::lower(words[3]));
      if (!game)
        return fail("UCI_Variant",
                    fmt::format("{} is not {}", text::quoted(words[3]), text::listed(game_ids(), "or")));
      history_ = History(game_ = *game);
    } else if (name == "multipv") {
      const int lines = text::whole_number(words[3]).value_or(0);
      if (lines < 1 || lines > most_uci_lines)
        return fail("MultiPV", fmt::format("{} is not from 1 to {}", text::quoted(words[3]), most_uci_lines));
      lines_ = lines;
    } else {
      return fail(text::quoted(words[1]), "there is no such option");
    }
    return {};
  }

  // After a bad position there is none, so that no move is ever given for the wrong one.
  Result<void> set_position(Words words) {
    history_.reset();
    return read_uci_position(game_, words).map([&](History history) { history_ = std::move(history); });
  }

  Result<void> go(Words words) {
    finish_search();
    const auto request =
        history_ ? read_uci_go(history_->position(), words) : fail("", "the last position was refused");
    if (!request) {
      // Whoever asked is waiting for a move.
      say(fmt::format("info string {}\nbestmove 0000", request.error().within("\"go\"").message()));
      return {};
    }
    infinite_ = request->infinite;
    searcher_ = std::jthread(
        [this, history = *history_, asked = *request, lines = lines_](const std::stop_token& stop) mutable {
          asked.settings.lines = lines;
          think(history, asked, stop);
        });
    return {};
  }

  void think(const History& history, const GoRequest& request, const std::stop_token& stop) {
    const auto started = std::chrono::steady_clock::now();
    const auto report = [&](const ai::SearchResult& result) {
      const auto time =
          std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
      for (int number = 1; const ai::ScoredLine& line : result.lines) {
        say(fmt::format("info depth {} multipv {} score {} nodes {} time {} pv {}", result.depth, number++,
                        uci_score(line.score), result.nodes, time.count(),
                        fmt::join(write_moves(history.position(), line.moves), " ")));
      }
    };
    const ai::SearchResult result = ai::search(history, request.settings, stop, report);
    if (result.interrupted) report(result);
    if (request.infinite) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait(lock, stop, [] { return false; });
    }
    say("bestmove " + (result.move ? write_move(history.position(), *result.move) : "0000"));
  }

  void stop_search() { searcher_ = {}; }

  // A search with a limit runs to it, so that commands can be piped in all at once.
  void finish_search() {
    if (searcher_.joinable() && !infinite_) searcher_.join();
    stop_search();
  }

  void say(const std::string& line) {
    const std::scoped_lock lock(output_);
    console_.out << line << '\n' << std::flush;
  }

  const Console& console_;
  std::mutex output_;
  Game game_;
  std::optional<History> history_;
  int lines_ = 1;
  bool infinite_ = false;
  std::jthread searcher_;
};

}  // namespace

Command uci_command() {
  return {.name = "uci",
          .summary = "Speak UCI on standard input and output",
          .example = "--game chesskers",
          .parameters = {game_option("The rule set until UCI_Variant is set", Game::Checkers)},
          .action = [](const Arguments& arguments, const Console& console) -> Result<Status> {
            // Reading would otherwise flush the output, while the search's thread writes to it.
            console.in.tie(nullptr);
            UciSession(console, requested_game(arguments)).run();
            return Status::Done;
          }};
}

}  // namespace hopscope::cli
