#include "app/table/computer.hpp"

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "ai/trace/trace.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::app {
namespace {

// Seconds between the end of one move and the start of the computer's.
constexpr double reply_pause = 0.35;
constexpr double exhibition_pause = 1.1;

constexpr int varied_plies = 3;
// It takes a draw unless it leads by more than this many hundredths of a pawn.
constexpr int draw_margin = 15;

// An exhibition's first moves are random steps, so that no two games are alike.
std::optional<Move> varied_opening(const TableGame& game, Random& random) {
  if (!game.exhibition || game.history.plies() >= varied_plies) return std::nullopt;
  std::vector<Move> steps = legal_moves(game.history.position(), 1000);
  std::erase_if(steps, [](const Move& move) { return !move.is_step(); });
  return steps.empty() ? std::nullopt : std::optional(random.pick(steps));
}

Engines::Role role_in(Seat seat) {
  return seat == Seat::Near ? Engines::Role::NearSeat : Engines::Role::FarSeat;
}

// The levels that have moved from a seat, the latest first.
std::vector<int> levels_in(const TableGame& game, Seat seat) {
  std::vector<int> levels;
  for (const std::string& mover : game.movers_in(seat)) {
    for (int level = ai::lowest_level; level <= ai::highest_level; ++level) {
      if (mover == computer_name(level)) levels.insert(levels.begin(), level);
    }
  }
  return levels;
}

}  // namespace

std::string computer_name(int level) { return fmt::format("Hopscope, level {}", level); }

std::optional<Result<Move>> Computer::think(const TableGame& game, int level) {
  const Seat seat = game.seat_to_move();
  if (!chosen_ && !search_.pending())
    search_ = game.engine(seat) ? outside_search(game) : own_search(game, level);
  if (auto choice = search_.take()) chosen_ = std::move(choice);
  if (!rest_timer_.has_rested(game.history, game.people() == 0 ? exhibition_pause : reply_pause) || !chosen_)
    return std::nullopt;
  // Whoever seats an engine against the computer wants to see the engine's tree, so the reply leaves it on
  // show.
  const bool is_sent = chosen_->decision && game.engine(seat);
  const bool answers_sent = std::exchange(was_sent_, is_sent) && game.engine(across_from(seat));
  if (is_sent || (chosen_->decision && !answers_sent)) decision_ = chosen_->decision;
  if (!chosen_->complaint.empty()) notices_.tell(chosen_->complaint);
  last_reports_[static_cast<std::size_t>(seat)] = chosen_->report;
  return chosen_->move;
}

Job<Computer::Choice> Computer::own_search(const TableGame& game, int level) {
  ai::SearchSettings settings = ai::level_settings(game.history.game(), level);
  if (auto move = varied_opening(game, random_)) settings.only_moves = {std::move(*move)};
  return {workers_, [history = game.history, settings](auto& control) {
            const auto decision = std::make_shared<const Decision>(
                Decision{.trace = ai::trace_search(history, settings, control.stop_token())});
            return Choice{.move = decision->trace.result().move.value(), .decision = decision};
          }};
}

Job<Computer::Choice> Computer::outside_search(const TableGame& game) {
  const OutsideEngine& seated = *game.engine(game.seat_to_move());
  return {
      workers_, [link = engines_.link(role_in(game.seat_to_move()), seated.command), history = game.history,
                 limits = seated.budget.settings(game.history.game())](auto& control) {
        if (history.plies() < 2) link.engine().new_game();
        auto [reply, decision] = link.profile().sends_trace
                                     ? link.search_with_trace(history, limits, control.stop_token())
                                     : EngineLink::TracedReply{.reply = link.engine().choose(
                                                                   history, limits, control.stop_token())};
        Choice choice{.move = reply.map([](const auto& its) { return its.move; })};
        if (reply) choice.report = reply->report;
        if (decision && *decision) choice.decision = std::make_shared<const Decision>(std::move(**decision));
        if (decision && !*decision)
          choice.complaint = link.profile().name + ": " + decision->error().message();
        return choice;
      }};
}

std::optional<Computer::DrawAnswer> Computer::consider_draw(const History& history, Side side) {
  if (!draw_.pending()) {
    draw_ = {workers_, [history, side](auto& control) {
               const auto settings = ai::level_settings(history.game(), ai::lowest_honest_level);
               const int score = ai::search(history, settings, control.stop_token()).score;
               const int own_score = history.position().side_to_move() == side ? score : -score;
               return DrawAnswer{.accepts = own_score <= draw_margin, .score = own_score};
             }};
  }
  return draw_.take();
}

void Computer::forget_decision() {
  decision_.reset();
  recollection_.reset();
}

void Computer::recall_decision(const TableGame& game) {
  if (decision_) return;
  if (!recollection_) {
    recollection_.emplace();
    const Seat last = across_from(game.seat_to_move());
    const Seat seat = game.is_person(last) ? game.seat_to_move() : last;
    const int ply = game.history.plies() - (seat == last ? 1 : 2);
    if (ply < 0 || game.is_person(seat) || game.engine(seat)) return;
    recollection_.emplace(workers_, [before = game.history.first(ply), move = game.history.move(ply),
                                     levels = levels_in(game, seat)](auto& control) {
      // A level always plays the same move, so one that plays another did not make this one.
      for (const int level : levels) {
        const ai::Trace trace =
            ai::trace_search(before, ai::level_settings(before.game(), level), control.stop_token());
        if (trace.result().move == move) return std::make_shared<const Decision>(Decision{.trace = trace});
      }
      return std::shared_ptr<const Decision>();
    });
  }
  if (auto recalled = recollection_->take()) decision_ = std::move(*recalled);
}

void Computer::dismiss(Seat seat) {
  last_reports_[static_cast<std::size_t>(seat)] = {};
  engines_.dismiss(role_in(seat));
}

void Computer::forget() {
  search_ = {};
  draw_ = {};
  chosen_.reset();
  rest_timer_.restart();
}

}  // namespace hopscope::app
