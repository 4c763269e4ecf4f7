#include "app/learn/goal.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/notation.hpp"

namespace hopscope::app {
namespace {

using GoalType = Goal::Type;

constexpr std::array<std::string_view, 3> edge_names{"side", "far", "corner"};

constexpr auto whole_goals = std::to_array<std::pair<std::string_view, GoalType>>({
    {"promote", GoalType::Promote},
    {"crown", GoalType::Promote},
    {"castle", GoalType::Castle},
    {"follow the search", GoalType::FollowSearch},
    {"lose nothing", GoalType::Gain},
    {"win", GoalType::Win},
    {"draw", GoalType::Draw},
    {"avoid the draw", GoalType::AvoidDraw},
    {"best", GoalType::Best},
    {"find the answer", GoalType::Answer},
    {"keep the win", GoalType::KeepWin},
    {"hold the draw", GoalType::Hold},
});

Result<Goal> squares_goal(GoalType type, const Position& start, std::string list) {
  Goal goal{.type = type};
  if (type == GoalType::Take && list == "all") {
    goal.squares = start.pieces(opponent(start.side_to_move()));
    list.clear();
  }
  std::ranges::replace(list, ',', ' ');
  bool all = false;
  for (const std::string_view word : text::words(list)) {
    if (word == "or" || word == "and") {
      (word == "or" ? goal.any : all) = true;
      continue;
    }
    const auto square = Wording(start.game()).read_square(word);
    if (!square) return fail("", fmt::format("{} is not a square in this game", text::quoted(word)));
    if (type != GoalType::Reach && !start.at(*square))
      return fail("", fmt::format("there is no piece on {}", word));
    goal.squares |= bit(*square);
  }
  if (goal.any && all) return fail("", R"(a goal takes "and" or "or", not both; give two goals instead)");
  if (goal.squares == 0) return fail("", "the goal names no square");
  return goal;
}

Result<Goal> number_goal(GoalType type, std::string_view number) {
  const auto value = text::whole_number(number);
  if (!value) return fail("", fmt::format("{} is not a whole number", text::quoted(number)));
  return Goal{.type = type, .number = *value};
}

Result<Goal> crossing_goal(std::string_view edge) {
  const auto found = std::ranges::find(edge_names, edge);
  if (found == edge_names.end())
    return fail("", fmt::format("{} is not side, far or corner", text::quoted(edge)));
  return Goal{.type = GoalType::Cross, .edge = static_cast<Edge>(found - edge_names.begin())};
}

Result<Goal> promotion_goal(std::string_view name) {
  const auto found = std::ranges::find(promotion_kinds, name, &Wording::kind);
  if (found == promotion_kinds.end())
    return fail("", fmt::format("{} is not queen, rook, bishop or knight", text::quoted(name)));
  return Goal{.type = GoalType::Promote, .promotion = *found};
}

Result<Goal> move_goal(const Position& start, std::string_view written) {
  auto move = read_move(start, written);
  if (!move) return fail(text::quoted(written), move.error().cause);
  return Goal{.type = GoalType::Play, .move = std::move(*move)};
}

std::string pieces_text(const Goal& goal, const Position& start, const Wording& words) {
  if (count(goal.squares) > 1 && !goal.any && goal.squares == start.pieces(opponent(start.side_to_move())))
    return fmt::format("all of {}'s pieces", words.side(opponent(start.side_to_move())));
  const std::string where = words.squares(goal.squares, goal.any ? "or" : "and");
  if (count(goal.squares) > 1) return fmt::format("the {} on {}", goal.any ? "piece" : "pieces", where);
  return fmt::format("the {} on {}", Wording::kind(start.at(lowest(goal.squares))->kind), where);
}

}  // namespace

Result<Goal> read_goal(const Position& start, std::string_view written) {
  if (written.ends_with('.')) written.remove_suffix(1);
  const std::string lower = text::lower(written);
  for (const auto& [name, type] : whole_goals) {
    if (lower == name) return Goal{.type = type};
  }
  const std::string verb = lower.substr(0, lower.find(' '));
  const std::string rest(text::trimmed(std::string_view(lower).substr(verb.size())));
  if (verb == "reach") return squares_goal(GoalType::Reach, start, rest);
  if (verb == "take") return squares_goal(GoalType::Take, start, rest);
  if (verb == "keep") return squares_goal(GoalType::Keep, start, rest);
  if (verb == "hops") return number_goal(GoalType::Hops, rest);
  if (verb == "gain") return number_goal(GoalType::Gain, rest);
  if (verb == "cross") return crossing_goal(rest);
  if (verb == "promote") return promotion_goal(rest);
  if (verb == "play") return move_goal(start, written.substr(verb.size()));
  return fail("",
              fmt::format("{} is not a goal; the goals are reach, take, keep, hops, cross, promote, crown, "
                          "castle, play, gain, lose nothing, win, draw, avoid the draw, best, find the "
                          "answer, keep the win, hold the draw and follow the search",
                          text::quoted(written)));
}

std::string goal_text(const Goal& goal, const Position& start, const Wording& words) {
  constexpr PerFamily promotion_text{"make a king", "promote a pawn"};
  constexpr PerFamily least_gain_text{"come out a piece better off", "gain 1 point"};
  switch (goal.type) {
    case GoalType::Reach: return "reach " + words.squares(goal.squares, goal.any ? "or" : "and");
    case GoalType::Take: return "take " + pieces_text(goal, start, words);
    case GoalType::Keep:
      if (count(goal.squares) == 1)
        return fmt::format("save your {}", Wording::kind(start.at(lowest(goal.squares))->kind));
      return "save " + pieces_text(goal, start, words);
    case GoalType::Hops: return fmt::format("take {} in one move", text::counted(goal.number, "piece"));
    case GoalType::Cross:
      if (goal.edge == Edge::Corner) return "hop through a corner";
      return fmt::format("hop across the {} edge", edge_names[static_cast<std::size_t>(goal.edge)]);
    case GoalType::Promote:
      if (goal.promotion) return fmt::format("promote to a {}", Wording::kind(*goal.promotion));
      return promotion_text[start.game()];
    case GoalType::Castle: return "castle";
    case GoalType::Play: return "play the written move";
    case GoalType::FollowSearch: return "play a move that the search favours";
    case GoalType::Gain:
      if (goal.number == 0) return "keep your material safe";
      return goal.number == 1 ? least_gain_text[start.game()]
                              : fmt::format("gain {}", text::counted(goal.number, "point"));
    case GoalType::Win: return "win the game";
    case GoalType::Draw: return "draw the game";
    case GoalType::AvoidDraw: return "avoid the draw";
    case GoalType::Answer: return "find the answer";
    case GoalType::KeepWin: return "keep the win";
    case GoalType::Hold: return "hold the draw";
    case GoalType::Best: break;
  }
  return "find the best play";
}

}  // namespace hopscope::app
