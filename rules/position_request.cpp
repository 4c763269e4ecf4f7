#include "rules/position_request.hpp"

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope {
namespace {

Result<Game> requested_game(const PositionRequest& request) {
  if (!request.game) return request.fen ? game_of_fen(*request.fen) : Game::Checkers;
  if (const auto game = game_with_id(text::lower(*request.game))) return *game;
  return fail("--game", fmt::format("{} is not one of {}", text::quoted(*request.game),
                                    text::listed(game_ids(), "or")));
}

Result<Position> requested_start(Game game, const PositionRequest& request, std::vector<std::string>* notes) {
  if (!request.fen) return Position::start(game);
  auto start = Position::from_fen(game, *request.fen, notes);
  if (start) return start;
  if (const Game other = game_of_fen(*request.fen); Position::from_fen(other, *request.fen)) {
    return fail("--fen",
                fmt::format("it is a {} position, and --game is {}", facts(other).id, facts(game).id));
  }
  return fail(start.error().within("--fen"));
}

Result<History> requested_moves(const Position& start, const PositionRequest& request) {
  const std::string moves = request.moves.value_or("");
  auto history = History::read(start, moves);
  if (history) return history;
  Fault fault = history.error().within("--moves");
  if (!request.game && !request.fen && History::read(Position::start(Game::Chesskers), moves)) {
    fault.cause += " For chesskers, add --game chesskers.";
  }
  return fail(std::move(fault));
}

}  // namespace

Result<History> resolve(const PositionRequest& request, std::vector<std::string>* notes) {
  return requested_game(request)
      .and_then([&](Game game) { return requested_start(game, request, notes); })
      .and_then([&](const Position& start) { return requested_moves(start, request); });
}

std::vector<std::string> game_ids() {
  std::vector<std::string> ids;
  ids.reserve(all_games.size());
  for (const Game game : all_games) ids.emplace_back(facts(game).id);
  return ids;
}

}  // namespace hopscope
