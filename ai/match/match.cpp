#include "ai/match/match.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <unordered_set>

#include <fmt/core.h>

#include "ai/match/move_notes.hpp"
#include "ai/match/openings.hpp"
#include "ai/outside/uci_engine.hpp"
#include "rules/legal_moves.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {
namespace {

// Allows for the pipes, and for a busy machine.
constexpr std::chrono::milliseconds clock_grace{100};

// A contestant at one board.
class Entrant {
 public:
  Entrant(const Contestant& contestant, const Match& match) : contestant_(contestant) {
    if (contestant.command.empty()) return;
    outside_.emplace(contestant.command, match.launcher, match.patience);
    outside_->set_options(contestant.options);
  }

  // Two engines with one name are told apart by how they were given.
  [[nodiscard]] NotedPlayer against(const Entrant& other) const {
    const bool needs_more = name_ == other.name_ && contestant_.name != other.contestant_.name;
    const std::string_view given =
        contestant_.command == other.contestant_.command ? keys() : contestant_.name;
    return {needs_more ? fmt::format("{} ({})", name_, given) : name_, !outside_, settings_};
  }

  // Each game has a pattern of noise of its own.
  Result<void> new_game(Game game, int number, const std::stop_token& stop) {
    settings_.seed = contestant_.settings.seed + number;
    clock_ = contestant_.clock;
    if (!outside_) return {};
    outside_->new_game();
    auto ready = outside_->greet(game, stop);
    // The engine may have exited after its last move, which is not a forfeit.
    if (std::exchange(has_played_, true) && !ready) ready = outside_->greet(game, stop);
    const auto fits = ready.and_then([&](const Introduction& its) { return its.check(contestant_.options); });
    if (!fits) return fail(fits.error().within(contestant_.name));
    if (ready->is_named) name_ = ready->name;
    return {};
  }

  Result<UciEngine::Reply> choose(const History& history, const Entrant& other, const std::stop_token& stop) {
    if (outside_) {
      SearchExtras extras;
      if (clock_) {
        extras.clocks.emplace().fill(other.clock_.value_or(*clock_));
        (*extras.clocks)[index(history.position().side_to_move())] = *clock_;
      }
      return outside_->choose(history, settings_, stop, extras);
    }
    if (clock_) clock_->limit(settings_);
    const auto started = std::chrono::steady_clock::now();
    const SearchResult result = search(history, settings_, stop);
    return UciEngine::Reply{.move = result.move.value(),
                            .report = {.score = result.score, .depth = result.depth},
                            .time = std::chrono::duration_cast<std::chrono::milliseconds>(
                                std::chrono::steady_clock::now() - started)};
  }

  // Fails if the time has run out.
  Result<void> punch_clock(std::chrono::milliseconds taken) {
    if (!clock_) return {};
    if (taken > clock_->left + clock_grace)
      return fail("",
                  fmt::format("it took {} ms with {} ms on its clock", taken.count(), clock_->left.count()));
    clock_->left += clock_->increment - std::min(taken, clock_->left);
    if (clock_->moves_to_go == 0) return {};
    if (--clock_->moves_to_go == 0) {
      clock_->left += contestant_.clock->left;
      clock_->moves_to_go = contestant_.clock->moves_to_go;
    }
    return {};
  }

 private:
  [[nodiscard]] std::string_view keys() const {
    return std::string_view(contestant_.name).substr(0, contestant_.name.find(",uci="));
  }

  const Contestant& contestant_;
  std::string name_ = contestant_.name;
  SearchSettings settings_ = contestant_.settings;
  std::optional<PlayerClock> clock_;
  std::optional<UciEngine> outside_;
  bool has_played_ = false;
};

// `seated` is by side. The half points returned are the first side's.
Result<MatchGame> play_game(History history, const std::array<Entrant*, 2>& seated, int number,
                            Adjudicator adjudicator, const std::stop_token& stop) {
  for (Entrant* entrant : seated) {
    if (const auto ready = entrant->new_game(history.game(), number, stop); !ready)
      return fail(ready.error());
  }
  const std::array players{seated[0]->against(*seated[1]), seated[1]->against(*seated[0])};
  MatchGame game{.record = Record(history), .names = {players[0].name, players[1].name}, .half_points = 1};
  NodeId last = game.record.end_of_line();
  std::string_view termination = "normal";
  std::string reason;  // unless the rules end the game
  std::optional<Outcome> outcome;
  while (!outcome && !stop.stop_requested()) {
    if (movable_pieces(history.position()) == 0)
      return fail(history.position().fen(), "there is no move, and without kings there is no result either");
    const Side side = history.position().side_to_move();
    Entrant& mover = *seated[index(side)];
    const auto reply = mover.choose(history, *seated[index(opponent(side))], stop);
    if (const auto stands = reply.and_then([&](const auto& its) { return mover.punch_clock(its.time); });
        !stands) {
      reason = game.forfeit =
          fmt::format("{} forfeits: {}", game.names[index(side)], stands.error().message());
      termination = reply ? "time forfeit" : "rules infraction";
      outcome = Outcome{Ending::Resignation, opponent(side)};
      break;
    }
    history.play(reply->move);
    last = game.record.append(last, reply->move);
    game.record.annotation(last).after.push_back(
        {write_note({reply->report.score, reply->report.depth, reply->time})});
    game.stopped_moves += reply->was_stopped ? 1 : 0;
    outcome = history.outcome();
    if (const auto ruling = outcome ? std::nullopt : adjudicator.after_move(history, reply->report.score)) {
      outcome = ruling->outcome;
      termination = "adjudication";
      reason = ruling->reason;
    }
  }

  if (!outcome) return game;
  if (outcome->winner) game.half_points = outcome->winner == Side::First ? 2 : 0;
  game.record.set_tag("Event", "Hopscope match");
  game.record.set_tag("Round", std::to_string(number));
  for (const Side side : both_sides) note_player(game.record, side, players[index(side)]);
  game.record.set_tag("Result", result_text(outcome));
  game.record.set_tag("Termination", termination);
  game.record.annotation(last).after.push_back(
      {reason.empty() ? Wording::for_files(history.game()).cause(*outcome) : reason});
  return game;
}

// Equal for games that go through the same positions.
std::uint64_t fingerprint_of(const Record& record) {
  std::uint64_t fingerprint = 0;
  for (const auto node : record.main_line())
    fingerprint = scrambled(fingerprint + record.position(node).key());
  return fingerprint;
}

// Takes the pairs as the boards finish them, and counts them in order.
class Scorer {
 public:
  Scorer(const Match& match, const OnPair& on_pair) : match_(match), on_pair_(on_pair) {}

  void hand_in(int number, std::array<MatchGame, 2> games) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(number, std::move(games));
    while (!stop_.stop_requested() && waiting_.contains(score_.games() / 2)) {
      const auto next = waiting_.extract(score_.games() / 2);
      add_to_score(next.mapped());
      const bool decided = match_.sprt && match_.sprt->verdict(score_) != Sprt::Verdict::Undecided;
      if (!on_pair_(next.mapped(), score_) || decided) stop_.request_stop();
    }
  }

  void abandon(Fault fault) {
    const std::scoped_lock lock(mutex_);
    if (stop_.request_stop()) fault_ = std::move(fault);
  }

  [[nodiscard]] std::stop_token stop_token() const { return stop_.get_token(); }
  [[nodiscard]] Result<MatchScore> score() const {
    return fault_ ? fail(*fault_) : Result<MatchScore>(score_);
  }

 private:
  void add_to_score(const std::array<MatchGame, 2>& games) {
    std::uint64_t both = 0;
    for (const MatchGame& game : games) {
      const std::uint64_t fingerprint = fingerprint_of(game.record);
      if (!games_seen_.insert(fingerprint).second) ++score_.repeated_games;
      both = scrambled(both + fingerprint);
    }
    score_.add_pair(games[0].half_points, games[1].half_points, !pairs_seen_.insert(both).second);
  }

  const Match& match_;
  const OnPair& on_pair_;
  std::mutex mutex_;
  std::map<int, std::array<MatchGame, 2>> waiting_;
  std::unordered_set<std::uint64_t> games_seen_;
  std::unordered_set<std::uint64_t> pairs_seen_;
  MatchScore score_;
  std::optional<Fault> fault_;
  std::stop_source stop_;
};

void run_board(const Match& match, std::atomic<int>& next_pair, Scorer& scorer) {
  Entrant first(match.contestants[0], match);
  Entrant second(match.contestants[1], match);
  const std::stop_token stop = scorer.stop_token();
  for (int pair = next_pair++; pair < match.pairs && !stop.stop_requested(); pair = next_pair++) {
    const History opening =
        match.start ? *match.start
                    : (match.random_openings ? random_opening : match_opening)(match.game, match.seed, pair);
    auto out = play_game(opening, {&first, &second}, 2 * pair + 1, Adjudicator(match.adjudication), stop);
    if (!out) return scorer.abandon(out.error());
    auto back = play_game(opening, {&second, &first}, 2 * pair + 2, Adjudicator(match.adjudication), stop);
    if (!back) return scorer.abandon(back.error());
    back->half_points = 2 - back->half_points;
    scorer.hand_in(pair, {std::move(*out), std::move(*back)});
  }
}

}  // namespace

Result<MatchScore> play_match(const Match& match, const OnPair& on_pair) {
  Scorer scorer(match, on_pair);
  std::atomic<int> next_pair = 0;
  std::vector<std::jthread> boards(std::min(match.jobs, match.pairs));
  for (std::jthread& board : boards) board = std::jthread([&] { run_board(match, next_pair, scorer); });
  boards.clear();
  return scorer.score();
}

}  // namespace hopscope::ai
