#include "imgui_layer/torus/surface.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace hopscope::ui {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float sheet_side = board_size;

// In squares. The tube keeps the board's own girth, and is stretched to leave a hole.
constexpr float tube_radius = sheet_side / full_turn;
constexpr float ring_radius = 2.1F * tube_radius;
constexpr float eye_distance = 30;
constexpr float room_for_pieces = 0.3F;
// The lattice cuts corners, so a thing is hidden only by what is clearly nearer.
constexpr float least_cover = 0.4F;

// In radians: the torus is seen from above, and the cylinder from one end, so that both show their depth.
constexpr float torus_tilt = 0.62F;
constexpr float cylinder_spin = 0.5F;

constexpr int lattice_steps = 24;
constexpr int mesh_steps = 56;
constexpr int depth_cells = 96;

Vector3 turned_about_x(Vector3 v, float angle) {
  return {v.x, v.y * std::cos(angle) + v.z * std::sin(angle), v.z * std::cos(angle) - v.y * std::sin(angle)};
}

Vector3 turned_about_y(Vector3 v, float angle) {
  return {v.x * std::cos(angle) + v.z * std::sin(angle), v.y, v.z * std::cos(angle) - v.x * std::sin(angle)};
}

// A point on a line that has been bent into part of a circle, with the bent line centred on the origin.
struct Bent {
  float along = 0;
  float out = 0;
  float angle = 0;
};

// `place` runs from -0.5 to 0.5 along the line, and `closure` from 0 for straight to 1 for a whole circle.
Bent bent(float place, float length, float closure) {
  constexpr float as_good_as_straight = 1e-3F;
  if (closure < as_good_as_straight) return {.along = place * length};
  const float radius = length / (closure * full_turn);
  const float angle = place * closure * full_turn;
  return {.along = radius * std::sin(angle),
          .out = radius * (std::cos(angle) - (1 + std::cos(closure * full_turn / 2)) / 2),
          .angle = angle};
}

// From the middle of the board, as shares of its side, with the near side at the bottom.
ImVec2 from_middle(app::Point point, Side near_side) {
  return (ImVec2{point.x, point.y} / sheet_side - ImVec2{0.5F, 0.5F}) *
         static_cast<float>(forward(near_side));
}

Vector3 in_perspective(Vector3 v) {
  const float nearness = eye_distance / (eye_distance - v.z);
  return {v.x * nearness, v.y * nearness, v.z};
}

app::Point grid_point(int at, int steps) {
  const int row = at / (steps + 1);
  return {static_cast<float>(at % (steps + 1)) * sheet_side / static_cast<float>(steps),
          static_cast<float>(row) * sheet_side / static_cast<float>(steps)};
}

// Three corners each, anticlockwise, for a square grid whose points are numbered row by row.
std::vector<std::uint32_t> grid_triangles(std::uint32_t steps) {
  std::vector<std::uint32_t> corners;
  for (std::uint32_t cell = 0; cell < steps * steps; ++cell) {
    const std::uint32_t low = cell + cell / steps;
    const std::uint32_t high = low + steps + 1;
    corners.insert(corners.end(), {low, low + 1, high + 1, low, high + 1, high});
  }
  return corners;
}

}  // namespace

Surface::Surface(const Pose& pose, const Rect& rect)
    : pose_(pose), rect_(rect), nearest_(std::size_t{depth_cells} * depth_cells, -FLT_MAX) {
  std::vector<Vector3> lattice;
  for (int at = 0; at < (lattice_steps + 1) * (lattice_steps + 1); ++at) {
    const Vector3& point =
        lattice.emplace_back(in_perspective(patch(pose_, grid_point(at, lattice_steps)).position));
    bounds_.Add(ImVec2{point.x, point.y});
  }
  bounds_.Expand(room_for_pieces);
  scale_ = pose.zoom * std::min(rect.GetWidth() / bounds_.GetWidth(), rect.GetHeight() / bounds_.GetHeight());
  const std::vector<std::uint32_t> corners = grid_triangles(lattice_steps);
  for (std::size_t i = 0; i < corners.size(); i += 3)
    record_depth(lattice[corners[i]], lattice[corners[i + 1]], lattice[corners[i + 2]]);
}

Surface::Patch Surface::patch(const Pose& pose, app::Point point) {
  const float curl = std::min(pose.fold, 1.0F);
  const float bend = std::max(pose.fold - 1, 0.0F);
  const ImVec2 place = from_middle(point, pose.near_side);
  const ImVec2 focus = from_middle(pose.focus, pose.near_side);
  // The focus comes round late in each fold, so that the fold itself is seen from the front.
  const auto swing = [](float to, float closure) { return -to * full_turn * closure * closure * closure; };

  // Rolling the tube brings the focus to its outer side, where squares are largest.
  const Bent tube = bent(place.y, sheet_side, curl);
  const float roll = swing(focus.y, curl) + torus_tilt * bend;
  const Vector3 section = turned_about_x({0, tube.along, tube.out}, roll);
  const Vector3 outward = turned_about_x({0, 0, 1}, tube.angle + roll);

  const Bent ring = bent(place.x, std::lerp(sheet_side, ring_radius * full_turn, bend), bend);
  const Vector3 offset = turned_about_y(section, ring.angle);
  const float spin = swing(focus.x, bend) + cylinder_spin * curl * (1 - bend) + pose.spin;
  const auto seen = [&](Vector3 v) {
    return turned_about_x(turned_about_y(v, spin), -torus_tilt * bend - pose.tilt);
  };
  return {.position = seen({ring.along + offset.x, offset.y, ring.out + offset.z}),
          .normal = seen(turned_about_y(outward, ring.angle))};
}

ImVec2 Surface::pixel(Vector3 position) const {
  const ImVec2 centre = bounds_.GetCenter();
  return rect_.GetCenter() + ImVec2{position.x - centre.x, centre.y - position.y} * scale_;
}

ImVec2 Surface::depth_cell(Vector3 position) const {
  const ImVec2 share = (ImVec2{position.x, position.y} - bounds_.Min) / bounds_.GetSize();
  return ImClamp(share * depth_cells, {0, 0}, {depth_cells - 1, depth_cells - 1});
}

void Surface::record_depth(Vector3 a, Vector3 b, Vector3 c) {
  const std::array corners{depth_cell(a), depth_cell(b), depth_cell(c)};
  const ImVec2 low = ImMin(corners[0], ImMin(corners[1], corners[2]));
  const ImVec2 high = ImMax(corners[0], ImMax(corners[1], corners[2]));
  const float farthest = std::min({a.z, b.z, c.z});
  for (int row = static_cast<int>(low.y); row <= static_cast<int>(high.y); ++row) {
    for (int column = static_cast<int>(low.x); column <= static_cast<int>(high.x); ++column) {
      float& depth = nearest_[row * depth_cells + column];
      const ImVec2 middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
      if (farthest > depth && ImTriangleContainsPoint(corners[0], corners[1], corners[2], middle))
        depth = farthest;
    }
  }
}

bool Surface::is_covered(Vector3 position) const {
  const ImVec2 cell = depth_cell(position);
  return nearest_[static_cast<int>(cell.y) * depth_cells + static_cast<int>(cell.x)] >
         position.z + least_cover;
}

Spot Surface::spot(app::Point point, float height) const {
  const auto on_board = [](float coordinate) {
    return coordinate - sheet_side * std::floor(coordinate / sheet_side);
  };
  const auto [at, normal] = patch(pose_, {on_board(point.x), on_board(point.y)});
  const Vector3 lifted =
      in_perspective({at.x + normal.x * height, at.y + normal.y * height, at.z + normal.z * height});
  return {.pixel = pixel(lifted),
          .visible = normal.z > 0 && !is_covered(in_perspective(at)),
          .depth = lifted.z,
          .facing = normal.z};
}

std::optional<Square> Surface::square_at(ImVec2 where) const {
  std::optional<Square> nearest;
  float least = scale_ * scale_;
  const auto try_in_each_square = [&](float across, float up) {
    for (const Square square : all_squares) {
      const app::Point centre = app::centre_of(square);
      const Spot seen = spot({centre.x + across, centre.y + up});
      if (const float distance = ImLengthSqr(seen.pixel - where); seen.visible && distance < least) {
        nearest = square;
        least = distance;
      }
    }
  };
  // The centres come first, as a piece that stands on one may cover its neighbours.
  try_in_each_square(0, 0);
  if (nearest) return nearest;
  // The squares on the outside are far wider than that reaches.
  constexpr std::array off_centre{-0.35F, 0.0F, 0.35F};
  for (const float across : off_centre) {
    for (const float up : off_centre) try_in_each_square(across, up);
  }
  return nearest;
}

Model Surface::model() const {
  Model model{.triangles = grid_triangles(mesh_steps)};
  for (int at = 0; at < (mesh_steps + 1) * (mesh_steps + 1); ++at) {
    const app::Point point = grid_point(at, mesh_steps);
    const auto [position, normal] = patch(pose_, point);
    const ImVec2 across = (pixel(in_perspective(position)) - rect_.GetCenter()) * 2 / rect_.GetSize();
    model.vertices.push_back({.position = {across.x, -across.y, position.z / eye_distance},
                              .normal = {normal.x, normal.y, normal.z},
                              .skin = {point.x / sheet_side, 1 - point.y / sheet_side}});
  }
  return model;
}

}  // namespace hopscope::ui
