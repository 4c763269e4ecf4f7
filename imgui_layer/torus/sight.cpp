#include "imgui_layer/torus/sight.hpp"

#include <algorithm>
#include <array>

namespace hopscope::ui {
namespace {

// In radians, from the usual slant to nearly straight down the hole.
constexpr std::array tilts_tried{0.0F, 0.35F, 0.7F};
// A square that faces the eye this much is as good as one that faces it squarely.
constexpr float ample_facing = 0.55F;
constexpr std::size_t poses_looked_at = 8;

// The middle of the hop, unless a long slide would take that far from the landing.
app::Point middle_of_hop(Hop hop) {
  const auto lean = [](int before, int beyond) {
    return static_cast<float>(std::clamp(before + beyond, -1, 1)) / 2;
  };
  const Offset start = hop.from - hop.over;
  const app::Point over = app::centre_of(hop.over);
  return {over.x + lean(start.files, hop.landing_offset().files),
          over.y + lean(start.ranks, hop.landing_offset().ranks)};
}

// Those that turn the chain most toward the eye, the best first.
std::vector<Pose> promising_poses(const Sight& sight, Side near_side) {
  std::vector<std::pair<float, Pose>> rated;
  for (const float tilt : tilts_tried) {
    for (const Square square : all_squares) {
      for (const float rise : {0.0F, 0.5F}) {
        const app::Point centre = app::centre_of(square);
        const Pose pose{.focus = {centre.x, centre.y + rise}, .tilt = tilt, .near_side = near_side};
        if (Surface::facing(pose, sight.focus) < ample_facing / 2) continue;
        float rating = 0;
        for (const app::Point point : sight.chain) {
          const float facing = Surface::facing(pose, point);
          if (facing > 0) rating += 1 + std::min(facing, ample_facing) + facing / 10;
        }
        rated.emplace_back(rating, pose);
      }
    }
  }
  std::ranges::stable_sort(rated, std::greater{}, &std::pair<float, Pose>::first);
  std::vector<Pose> poses;
  for (std::size_t i = 0; i < std::min(rated.size(), poses_looked_at); ++i) poses.push_back(rated[i].second);
  return poses;
}

}  // namespace

Sight sight_of(const std::optional<app::JumpPath>& path) {
  // With no move to show, the corner has both seams in it.
  if (!path) return {};
  const std::optional<Hop> hop = path->current_hop();
  if (!hop) return {.focus = app::centre_of(path->move.to)};
  Sight sight{.focus = middle_of_hop(*hop)};
  if (path->played > 0 && path->played < path->length()) return sight;
  sight.chain.push_back(app::centre_of(path->move.from));
  for (const Hop& each : path->move.hops)
    sight.chain.insert(sight.chain.end(), {app::centre_of(each.over), app::centre_of(each.to)});
  return sight;
}

Pose pose_showing(const Sight& sight, Side near_side) {
  Pose best{.focus = sight.focus, .near_side = near_side};
  if (sight.chain.empty()) return best;
  // The near side of the ring may hide what faces the eye from its far side.
  const auto points_in_view = [&](const Pose& pose) {
    const Surface surface(pose, {0, 0, 1, 1});
    const auto is_in_view = [&](app::Point point) { return surface.spot(point).visible; };
    return is_in_view(sight.focus) ? std::ranges::count_if(sight.chain, is_in_view) : 0;
  };
  std::ptrdiff_t most = 0;
  for (const Pose& pose : promising_poses(sight, near_side)) {
    if (const std::ptrdiff_t seen = points_in_view(pose); seen > most) {
      best = pose;
      most = seen;
    }
    if (most == std::ssize(sight.chain)) break;
  }
  return best;
}

}  // namespace hopscope::ui
