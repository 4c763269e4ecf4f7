#include "ai/coach/account.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "ai/coach/claim_wording.hpp"
#include "ai/coach/grade.hpp"
#include "ai/coach/purpose.hpp"
#include "ai/scales.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ai {
namespace {

// Enough to see further than any level that errs on purpose.
constexpr std::uint64_t honest_nodes = 20'000;
constexpr std::size_t most_candidates = 12;
constexpr int hundredths = 100;
constexpr PerFamily<Kind> unit_of_score{Kind::Man, Kind::Pawn};

// "0.35 of a man", "1 man" or "2.3 men".
std::string worth_text(Game game, int score) {
  const Kind unit = unit_of_score[game];
  const double units = static_cast<double>(score) / hundredths;
  if (score < hundredths) return fmt::format("{:g} of a {}", units, Wording::kind(unit));
  return fmt::format("{:g} {}", units, score == hundredths ? Wording::kind(unit) : Wording::kinds(unit));
}

// Most of these scores are only upper bounds, so no remark says that a move is as good as the choice.
std::string_view remark_on_rival(Game game, int best, const TraceNode& rival) {
  if (!rival.score()) return "ran out of time on it";
  const int score = rival.for_root(*rival.score());
  if (is_loss(score) && !is_loss(best)) return "would lose the game";
  switch (grade_of(game, best, score)) {
    case Grade::Good: return "looked no better";
    case Grade::Inaccuracy: return "looked a little worse";
    case Grade::Mistake: return "looked worse";
    case Grade::Blunder: break;
  }
  return "looked much worse";
}

// The last visit to each move other than the choice, the best first.
std::vector<const TraceNode*> rivals_in(const Trace& trace) {
  std::vector<const TraceNode*> rivals;
  if (trace.deciding_root() == nullptr) return rivals;
  const Effect chosen = trace.history().position().effect_of(trace.result().move.value());
  for (const TraceNode* visit : trace.children(*trace.deciding_root())) {
    if (!rivals.empty() && rivals.back()->move == visit->move) rivals.pop_back();
    if (visit->move != chosen) rivals.push_back(visit);
  }
  std::ranges::stable_sort(rivals, {},
                           [](const TraceNode* visit) { return visit->score().value_or(infinite_score); });
  return rivals;
}

std::string reason_for_choice(const Trace& trace) {
  if (legal_moves(trace.history().position(), 2).size() == 1) return "It had no other move.";
  if (!trace.settings().only_moves.empty()) return "It opens at random, so that no two games are alike.";
  const int depth = trace.result().depth;
  return fmt::format("It looked {} ahead, and liked this move best.",
                     depth > 1 ? fmt::format("{} turns", depth) : "one turn");
}

}  // namespace

Account account_of(const Trace& trace, const Wording& wording, Notation notation,
                   const std::stop_token& stop) {
  const History& history = trace.history();
  const SearchResult& result = trace.result();
  const Move& chosen = result.move.value();
  const std::vector<const TraceNode*> rivals = rivals_in(trace);
  Account account{.reason = reason_for_choice(trace),
                  .purpose = {},
                  .candidates = {{chosen, "its choice"}},
                  .considered = static_cast<int>(rivals.size()) + 1};
  for (const TraceNode* rival : std::span(rivals).first(std::min(rivals.size(), most_candidates - 1))) {
    if (const auto move = route_of(history.position(), rival->move))
      account.candidates.push_back({*move, remark_on_rival(history.game(), result.score, *rival)});
  }

  // A search hurries over an only move, so its score is no better than a weak level's.
  const bool is_honest = trace.settings().noise == 0 && !rivals.empty();
  const SearchResult honest =
      is_honest ? result : search(history, {.nodes = honest_nodes, .only_moves = {chosen}}, stop);
  account.honest_score = honest.score;
  if (honest.lines.empty() || stop.stop_requested()) return account;
  const Forecast forecast = forecast_of(history, honest.lines.front());
  // How to punish a slip is for the opponent to find.
  if (is_loss(honest.score) || forecast.wins_material(opponent(history.position().side_to_move())))
    return account;
  Grounds grounds = merit_of(history, forecast);
  if (grounds.claims.empty()) grounds = purpose_of(history, forecast);
  if (!grounds.claims.empty()) account.purpose = claims_text(history.position(), grounds, wording, notation);
  return account;
}

std::string standing_text(Game game, Side side, int score, const Wording& wording) {
  const std::string_view leader = wording.side(score > 0 ? side : opponent(side));
  const int lead = std::abs(score);
  if (is_decisive(score)) return fmt::format("{} can force a win", leader);
  if (lead < std::min(scales[game].winning_lead / 4, hundredths / 2)) return "the game is level";
  if (lead < hundredths * 3 / 4) return fmt::format("{} stands a little better", leader);
  const int rounded = (lead + hundredths / 2) / hundredths * hundredths;
  return fmt::format("{} stands better, by about {}", leader, worth_text(game, rounded));
}

std::string handicap_text(Game game, const SearchSettings& settings) {
  if (settings.noise <= 0) return {};
  const std::string_view lapse = !settings.techniques.has(Technique::Quiescence)
                                     ? ", and this time overlooks exchanges"
                                 : settings.depth == 1 ? ", and this time looks only one move ahead"
                                                       : "";
  return fmt::format("errs on purpose: it misjudges each position by up to {}{}",
                     worth_text(game, settings.noise), lapse);
}

}  // namespace hopscope::ai
