#include "ai/coach/explanation.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ai {
namespace {

std::string number_word(int number) {
  constexpr std::array<std::string_view, 13> words{"no",   "one",    "two",   "three", "four",
                                                   "five", "six",    "seven", "eight", "nine",
                                                   "ten",  "eleven", "twelve"};
  return number < std::ssize(words) ? std::string(words[number]) : std::to_string(number);
}

// Most valuable first.
std::vector<Kind> kinds_among(const MaterialChange::Counts& counts) {
  constexpr std::array by_worth{Kind::King,   Kind::Knight, Kind::Queen,     Kind::Rook,
                                Kind::Bishop, Kind::Pawn,   Kind::KingedMan, Kind::Man};
  std::vector<Kind> kinds;
  std::ranges::copy_if(by_worth, std::back_inserter(kinds),
                       [&](Kind kind) { return counts[index(kind)] > 0; });
  return kinds;
}

// "one knight and two pawns".
std::string pieces_text(const MaterialChange::Counts& counts) {
  std::vector<std::string> parts;
  for (const Kind kind : kinds_among(counts)) {
    const int number = counts[index(kind)];
    parts.push_back(
        fmt::format("{} {}", number_word(number), number == 1 ? Wording::kind(kind) : Wording::kinds(kind)));
  }
  return text::listed(parts);
}

// "takes the king in two moves", for the winner of a forecast that ends the game.
std::string victory_text(const Forecast& forecast, bool moves_first) {
  const int moves = (static_cast<int>(forecast.line.size()) + (moves_first ? 1 : 0)) / 2;
  const std::string when = moves <= 1 ? "" : fmt::format(" in {} moves", number_word(moves));
  switch (forecast.outcome.value().ending) {
    case Ending::KingTaken: return "takes the king" + when;
    case Ending::NoPiecesLeft: return "takes the last piece" + when;
    case Ending::Blocked: return "blocks every piece and wins" + when;
    default: return "wins" + when;
  }
}

bool is_won_by(const Forecast& forecast, Side side) {
  return forecast.end == Forecast::End::GameOver && forecast.outcome.value().winner == side;
}

bool is_drawn(const Forecast& forecast) {
  return forecast.end == Forecast::End::GameOver && !forecast.outcome.value().winner;
}

std::string_view draw_text(const Forecast& forecast) {
  switch (forecast.outcome.value().ending) {
    case Ending::Repetition: return "the game is drawn by repetition";
    case Ending::Stalemate: return "the game is drawn by stalemate";
    default: return "the game is drawn for lack of progress";
  }
}

// What the better line wins that the played one does not. One that cannot be counted goes by its score.
int material_forgone(const Judgement& judgement) {
  const auto& [position, grade, played, best] = judgement;
  if (played.end != Forecast::End::Quiet || best.end != Forecast::End::Quiet)
    return best.score - played.score;
  return best.material.gain(position.side_to_move()) - played.material.gain(position.side_to_move());
}

std::string sentence(const std::string& clause) { return text::capitalised(clause) + "."; }

Explanation claim(std::string words, const Forecast& forecast) {
  return {std::move(words), forecast.line, true, forecast.incomplete};
}

}  // namespace

std::string Explainer::exchange(const MaterialChange& material, Side side) const {
  const MaterialChange::Counts& given = material.lost[index(side)];
  const MaterialChange::Counts& taken = material.lost[index(opponent(side))];
  const std::vector<Kind> kinds = kinds_among(given);
  const bool is_one_kind = kinds.size() == 1 && kinds == kinds_among(taken);

  std::vector<std::string> deeds;
  if (!kinds.empty()) deeds.push_back("gives " + pieces_text(given));
  if (is_one_kind) {
    deeds.push_back("takes " + number_word(taken[index(kinds.front())]));
  } else if (taken != MaterialChange::Counts{}) {
    deeds.push_back("takes " + pieces_text(taken) + (kinds.empty() ? " for nothing" : ""));
  }
  if (const MaterialChange::Counts& made = material.promoted[index(side)]; made != MaterialChange::Counts{})
    deeds.push_back("makes " + pieces_text(made));
  // "gives one rook and one pawn, and takes one queen".
  if (deeds.size() == 2 && kinds.size() > 1) deeds.front() += ",";
  return fmt::format("{} {}", wording_.side(side), deeds.empty() ? "takes nothing" : text::listed(deeds));
}

std::string Explainer::name(const Position& position, const Forecast& forecast) const {
  return write_move(position, forecast.move(), notation_);
}

std::optional<std::string> Explainer::profit(const Position& position, const Forecast& forecast,
                                             Side side) const {
  const bool moves_first = side == position.side_to_move();
  const std::string lead_in =
      fmt::format("{} {}, ", moves_first ? "with" : "after", name(position, forecast));
  if (is_won_by(forecast, side)) {
    if (forecast.line.size() == 1 && !moves_first)
      return fmt::format("{} takes {}'s own king", name(position, forecast), wording_.side(opponent(side)));
    return fmt::format("{}{} {}", lead_in, wording_.side(side), victory_text(forecast, moves_first));
  }
  if (forecast.end == Forecast::End::Quiet && forecast.material.gain(side) >= notable_gain)
    return lead_in + exchange(forecast.material, side);
  return std::nullopt;
}

// A move is blamed for a loss only if the better move avoids it.
std::optional<std::string> Explainer::loss(const Judgement& judgement) const {
  const auto& [position, grade, played, best] = judgement;
  const Side other = opponent(position.side_to_move());
  if (is_drawn(played)) return fmt::format("after {}, {}", name(position, played), draw_text(played));
  if (is_won_by(played, other)) return profit(position, played, other);
  if (material_forgone(judgement) < notable_gain) return std::nullopt;
  const bool misses_more =
      best.end == Forecast::End::Quiet && -best.material.gain(other) > 2 * played.material.gain(other);
  return misses_more ? std::nullopt : profit(position, played, other);
}

std::optional<std::string> Explainer::miss(const Judgement& judgement) const {
  const auto& [position, grade, played, best] = judgement;
  const Side mover = position.side_to_move();
  const std::string move = name(position, played);
  if (is_won_by(best, mover))
    return fmt::format("with {}, {} misses a forced win", move, wording_.side(mover));
  if (material_forgone(judgement) < notable_gain || !profit(position, best, mover)) return std::nullopt;
  return fmt::format("with {}, {} misses a chance to win {}", move, wording_.side(mover),
                     played.material.gain(mover) >= notable_gain ? "more" : "material");
}

Explanation Explainer::played(const Judgement& judgement) const {
  const auto& [position, grade, played, best] = judgement;
  const std::optional<std::string> reason =
      grade == Grade::Good ? profit(position, played, position.side_to_move()) : loss(judgement);
  if (reason) return claim(sentence(*reason), played);
  // Showing the line of a missed chance would reveal the better move.
  if (const auto missed = miss(judgement); missed && grade != Grade::Good)
    return {sentence(*missed), {played.move()}, true, best.incomplete};
  const std::string move = name(position, played);
  if (grade == Grade::Good)
    return {fmt::format("The engine finds nothing clearly better than {}.", move), played.line};
  return {
      fmt::format("The engine's score falls from {} to {} after {}, but it has no concrete reason to show.",
                  score_text(best.score), score_text(played.score), move),
      played.line};
}

Explanation Explainer::better(const Judgement& judgement) const {
  const auto& [position, grade, played, best] = judgement;
  const Side mover = position.side_to_move();
  const std::string move = name(position, best);
  if (is_won_by(played, opponent(mover)) && !is_decisive(best.score) && !is_drawn(best))
    return claim(fmt::format("With {}, {} plays on.", move, wording_.side(mover)), best);
  if (const auto gain = profit(position, best, mover)) return claim(sentence(*gain), best);
  if (is_drawn(best)) return claim(fmt::format("With {}, {}.", move, draw_text(best)), best);
  const bool is_safe = best.end == Forecast::End::Quiet && best.material.gain(mover) > -notable_gain;
  if (is_safe && loss(judgement))
    return claim(fmt::format("With {}, {} loses nothing.", move, wording_.side(mover)), best);
  return {fmt::format("The engine prefers {} ({}).", move, score_text(best.score)), best.line};
}

Explanation Explainer::advice(const Advice& advice) const {
  const auto& [position, best, runner_up] = advice;
  if (const auto gain = profit(position, best, position.side_to_move())) return claim(sentence(*gain), best);
  const std::string move = name(position, best);
  if (legal_moves(position, 2).size() == 1) return claim(move + " is the only legal move.", best);
  if (runner_up && !runner_up->does_as_well()) {
    if (const auto reason = loss(*runner_up))
      return claim(fmt::format("{} is the only good move. Even the next best fails: {}.", move, *reason),
                   best);
  }
  return {fmt::format("The engine prefers {} ({}), with no concrete reason to show.", move,
                      score_text(best.score)),
          best.line};
}

}  // namespace hopscope::ai
