#include "app/stepper/jump_path.hpp"

#include <algorithm>

namespace hopscope::app {

Move completed(Chain chain) {
  while (!chain.may_stop()) chain.push(chain.next_hops()[0]);
  return *chain.finish(chain.promotes_on(chain.at()) ? std::optional(Kind::Queen) : std::nullopt);
}

JumpPath JumpPath::of(const LineLocation& location) {
  return {.before = location.before(), .move = location.move(), .played = location.hop};
}

JumpPath JumpPath::of(const Chain& in_hand) {
  return {.before = in_hand.position(),
          .move = in_hand.so_far(),
          .played = static_cast<int>(in_hand.so_far().hops.size()),
          .in_hand = true};
}

std::optional<Hop> JumpPath::current_hop() const {
  if (move.is_step()) return std::nullopt;
  return move.hops[std::max(played - 1, 0)];
}

Placement JumpPath::placement(int stages) const {
  return in_hand ? Chain::along(before, move, stages).placement() : before.placement_during(move, stages);
}

std::vector<Hop> JumpPath::branches(int stages) const {
  if (move.is_step() && stages > 0) return {};
  const HopList hops = Chain::along(before, move, stages).next_hops();
  std::vector<Hop> others(hops.begin(), hops.end());
  if (stages < std::ssize(move.hops)) std::erase(others, move.hops[stages]);
  return others;
}

std::vector<BlockedHop> JumpPath::blocked_hops() const {
  if (move.is_step() && played > 0) return {};
  return Chain::along(before, move, played).blocked_hops();
}

std::optional<ChainEnd> JumpPath::end() const {
  if (in_hand || move.is_step()) return std::nullopt;
  return Chain::along(before, move, move.length()).end();
}

Move JumpPath::by_branch(Hop branch) const {
  Chain chain = Chain::along(before, move, played);
  chain.push(branch);
  return completed(std::move(chain));
}

}  // namespace hopscope::app
