#include "app/table/computer.hpp"

#include "ai/levels.hpp"
#include "ai/trace/trace.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::app {
namespace {

// Seconds between the end of one move and the start of the computer's.
constexpr double reply_pause = 0.35;
constexpr double exhibition_pause = 1.1;

constexpr std::chrono::seconds engine_patience{10};
constexpr int varied_plies = 3;
constexpr int draw_judging_level = 10;
// It takes a draw unless it leads by more than this many hundredths of a pawn.
constexpr int draw_margin = 15;

// An exhibition's first moves are random steps, so that no two games are alike.
std::optional<Move> varied_opening(const TableGame& game, Random& random) {
  if (!game.exhibition || game.history.plies() >= varied_plies) return std::nullopt;
  std::vector<Move> steps = legal_moves(game.history.position(), 1000);
  std::erase_if(steps, [](const Move& move) { return !move.is_step(); });
  return steps.empty() ? std::nullopt : std::optional(random.pick(steps));
}

}  // namespace

Job<Result<std::string>> Computer::probe_engine(const std::string& command, Game game) const {
  return {workers_, [command, game, launcher = launcher_](auto& control) {
            return ai::UciEngine(command, launcher, engine_patience).greet(game, control.stop_token());
          }};
}

std::optional<Result<Move>> Computer::think(const TableGame& game, int level) {
  const Seat seat = game.seat_to_move();
  if (!chosen_ && !search_.pending())
    search_ = game.engine(seat) ? outside_search(game) : own_search(game, level);
  if (auto choice = search_.take()) chosen_ = std::move(choice);
  if (!rest_timer_.has_rested(game.history, game.people() == 0 ? exhibition_pause : reply_pause) || !chosen_)
    return std::nullopt;
  if (chosen_->trace) decision_ = chosen_->trace;
  seated(seat).last_reply = chosen_->reply;
  return chosen_->move;
}

Job<Computer::Choice> Computer::own_search(const TableGame& game, int level) {
  ai::SearchSettings settings = ai::level_settings(game.history.game(), level);
  if (auto move = varied_opening(game, random_)) settings.only_moves = {std::move(*move)};
  return {workers_, [history = game.history, settings](auto& control) {
            auto trace =
                std::make_shared<const ai::Trace>(ai::trace_search(history, settings, control.stop_token()));
            return Choice{.move = trace->result().move.value(), .trace = trace};
          }};
}

Job<Computer::Choice> Computer::outside_search(const TableGame& game) {
  const OutsideEngine& wanted = *game.engine(game.seat_to_move());
  std::shared_ptr<ai::UciEngine>& engine = seated(game.seat_to_move()).engine;
  if (!engine || engine->command() != wanted.command) {
    dismiss(game.seat_to_move());
    engine = std::make_shared<ai::UciEngine>(wanted.command, launcher_, engine_patience);
  }
  const ai::SearchSettings limits{.time = std::chrono::milliseconds(wanted.milliseconds)};
  return {workers_, [engine, history = game.history, limits](auto& control) {
            if (history.plies() < 2) engine->new_game();
            const auto reply = engine->choose(history, limits, control.stop_token());
            return reply ? Choice{.move = reply->move, .reply = *reply} : Choice{.move = fail(reply.error())};
          }};
}

std::optional<Computer::DrawAnswer> Computer::consider_draw(const History& history, Side side) {
  if (!draw_.pending()) {
    draw_ = {workers_, [history, side](auto& control) {
               const auto settings = ai::level_settings(history.game(), draw_judging_level);
               const int score = ai::search(history, settings, control.stop_token()).score;
               const int own_score = history.position().side_to_move() == side ? score : -score;
               return DrawAnswer{.accepts = own_score <= draw_margin, .score = own_score};
             }};
  }
  return draw_.take();
}

void Computer::dismiss(Seat seat) {
  // Ending an engine waits for it to quit, so it is done in the background.
  if (auto engine = std::exchange(seated(seat), {}).engine)
    workers_.run([engine = std::move(engine)]() mutable { engine.reset(); });
}

void Computer::forget() {
  search_ = {};
  draw_ = {};
  chosen_.reset();
  rest_timer_.restart();
}

}  // namespace hopscope::app
