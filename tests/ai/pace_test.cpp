#include "ai/search/pace.hpp"

#include "ai/outside/clocks.hpp"
#include "tests/ai/searching.hpp"

namespace hopscope::test {
namespace {

using std::chrono::milliseconds;

// Each iteration takes 10 ms, and `choice` gives its move, as a square, and its score.
milliseconds time_thought(const std::function<std::pair<int, int>(int)>& choice) {
  ai::Pace pace(milliseconds(100), 45);
  for (int depth = 1;; ++depth) {
    const auto [square, score] = choice(depth);
    const milliseconds spent(10 * depth);
    if (pace.has_thought_enough({{Effect{.to = static_cast<Square>(square)}}, score}, spent)) return spent;
  }
}

}  // namespace

TEST_CASE("on a clock a settled choice is made early, a changing one late, and a sinking one later",
          "[search]") {
  const milliseconds settled = time_thought([](int) { return std::pair(0, 0); });
  const milliseconds changing = time_thought([](int depth) { return std::pair(depth, 0); });
  const milliseconds sinking = time_thought([](int depth) { return std::pair(depth, -30 * depth); });
  CHECK(settled < milliseconds(100));
  CHECK(changing > milliseconds(100));
  CHECK(sinking > changing);
}

TEST_CASE("no move may use up the clock", "[search]") {
  for (const int left : {30, 1000, 60'000}) {
    for (const int moves_to_go : {0, 1, 40}) {
      ai::SearchSettings settings;
      ai::PlayerClock{milliseconds(left), milliseconds(500), moves_to_go}.limit(settings);
      CHECK(settings.time.value() < milliseconds(left));
      CHECK(settings.usual_time.value() <= settings.time.value());
    }
  }
}

}  // namespace hopscope::test
