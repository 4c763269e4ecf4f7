#include "app/learn/glicko.hpp"

#include <cmath>
#include <numbers>

namespace hopscope::app {
namespace {

// The names in this file are the paper's.
constexpr double glicko_scale = 173.7178;
constexpr double tau = 0.5;  // limits how fast the volatility changes

constexpr double squared(double x) { return x * x; }

// Step 5, by the Illinois algorithm.
double next_volatility(double sigma, double phi, double v, double delta) {
  constexpr double tolerance = 0.000001;
  const double start = std::log(squared(sigma));
  const double excess = squared(delta) - squared(phi) - v;
  const auto f = [&](double x) {
    const double e = std::exp(x);
    return e * (excess - e) / (2 * squared(squared(phi) + v + e)) - (x - start) / squared(tau);
  };
  double a = start;
  double b = excess > 0 ? std::log(excess) : start - tau;
  while (excess <= 0 && f(b) < 0) b -= tau;
  double fa = f(a);
  double fb = f(b);
  while (std::abs(b - a) > tolerance) {
    const double c = a + (a - b) * fa / (fb - fa);
    const double fc = f(c);
    if (fc * fb <= 0) {
      a = b;
      fa = fb;
    } else {
      fa /= 2;
    }
    b = c;
    fb = fc;
  }
  return std::exp(a / 2);
}

}  // namespace

Glicko after_period(const Glicko& player, std::span<const RatedResult> results) {
  const double phi = player.deviation / glicko_scale;
  if (results.empty())
    return {player.rating, glicko_scale * std::hypot(phi, player.volatility), player.volatility};
  double information = 0;  // the inverse of v
  double surprise = 0;
  for (const auto& [opponent, score] : results) {
    const double g = 1 / std::sqrt(1 + 3 * squared(opponent.deviation / glicko_scale / std::numbers::pi));
    const double expected = 1 / (1 + std::exp(-g * (player.rating - opponent.rating) / glicko_scale));
    information += squared(g) * expected * (1 - expected);
    surprise += g * (score - expected);
  }
  const double sigma = next_volatility(player.volatility, phi, 1 / information, surprise / information);
  const double variance = 1 / (1 / (squared(phi) + squared(sigma)) + information);
  return {player.rating + glicko_scale * variance * surprise, glicko_scale * std::sqrt(variance), sigma};
}

}  // namespace hopscope::app
