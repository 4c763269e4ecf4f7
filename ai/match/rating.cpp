#include "ai/match/rating.hpp"

#include <cmath>
#include <limits>
#include <numeric>

namespace hopscope::ai {
namespace {

constexpr double normal_95 = 1.959964;
constexpr double sprt_error_rate = 0.05;

double elo_for_share(double share) {
  if (share <= 0 || share >= 1) return std::copysign(std::numeric_limits<double>::infinity(), share - 0.5);
  return 400 * std::log10(share / (1 - share));
}

double share_for_elo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

double rated_share(const MatchScore& score) {
  double points = 0;
  for (std::size_t i = 0; i < score.pairs.size(); ++i) points += static_cast<double>(i) / 4 * score.pairs[i];
  return score.rated_pairs() == 0 ? 0.5 : points / score.rated_pairs();
}

// The variance of the match's share. One imagined pair, spread over all five results, keeps a short run of
// equal results from passing for certainty.
double share_variance(const MatchScore& score) {
  double squares = 0;
  for (std::size_t i = 0; i < score.pairs.size(); ++i) {
    squares += (score.pairs[i] + 0.2) * std::pow(static_cast<double>(i) / 4 - rated_share(score), 2);
  }
  return squares / std::pow(score.rated_pairs() + 1.0, 2);
}

}  // namespace

void MatchScore::add_pair(int first_game, int second_game, bool is_repeat) {
  for (const int half_points : {first_game, second_game}) ++*std::array{&losses, &draws, &wins}[half_points];
  if (!is_repeat) ++pairs[first_game + second_game];
}

int MatchScore::rated_pairs() const { return std::reduce(pairs.begin(), pairs.end()); }

double MatchScore::share() const { return games() == 0 ? 0.5 : (wins + draws / 2.0) / games(); }

Elo elo_of(const MatchScore& score) {
  const double margin = normal_95 * std::sqrt(share_variance(score));
  const double share = rated_share(score);
  return {elo_for_share(share), elo_for_share(share - margin), elo_for_share(share + margin)};
}

double Sprt::bound() { return std::log((1 - sprt_error_rate) / sprt_error_rate); }

// The normal approximation to the generalised test.
double Sprt::log_likelihood_ratio(const MatchScore& score) const {
  const double if_low = share_for_elo(low);
  const double if_high = share_for_elo(high);
  return (if_high - if_low) * (2 * rated_share(score) - if_low - if_high) / (2 * share_variance(score));
}

Sprt::Verdict Sprt::verdict(const MatchScore& score) const {
  const double ratio = log_likelihood_ratio(score);
  if (std::abs(ratio) < bound()) return Verdict::Undecided;
  return ratio > 0 ? Verdict::High : Verdict::Low;
}

}  // namespace hopscope::ai
