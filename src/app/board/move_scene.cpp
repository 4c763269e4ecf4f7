#include "app/board/move_scene.hpp"

#include <algorithm>
#include <cmath>

#include "rules/play/chain.hpp"

namespace hopscope::app {
namespace {

Point between(Point a, Point b, float t) { return {std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t)}; }

float eased(float t) { return t * t * (3 - 2 * t); }

// A hop passes over its victim on the way, which matters for a knight, whose path bends there.
Point along_hop(const Arc& arc, float t) {
  const float approach = std::hypot(arc.over->x - arc.from.x, arc.over->y - arc.from.y);
  const float share = approach / (approach + std::hypot(arc.to.x - arc.over->x, arc.to.y - arc.over->y));
  return t < share ? between(arc.from, *arc.over, t / share)
                   : between(*arc.over, arc.to, (t - share) / (1 - share));
}

bool takes_own_piece(const Position& position, Hop hop) {
  return has(position.pieces(position.side_to_move()), position.victim_of(hop));
}

void add_ghosts(Scene& scene, const Position& before, const Move& move, int hops) {
  for (int i = 0; i < hops && i < std::ssize(move.hops); ++i) {
    const Square victim = before.victim_of(move.hops[i]);
    scene.pieces.push_back({.piece = *before.at(victim), .at = centre_of(victim), .solidity = 0});
  }
}

// The pieces while one stage of a move is `t` of the way through.
void add_stage_in_flight(Scene& scene, const Position& before, const Move& move, int stage, float t) {
  Placement standing = before.placement_during(move, stage);
  const auto take_up = [&](Square square) { return *std::exchange(standing[square], std::nullopt); };
  std::vector<ScenePiece> moving;
  const auto slide = [&](Square from, Square to) {
    moving.push_back({.piece = take_up(from), .at = between(centre_of(from), centre_of(to), eased(t))});
  };
  if (move.is_step()) {
    const Effect rook = chesskers::castling_rook_step(move.to);
    if (before.is_castling(move)) slide(rook.from, rook.to);
    slide(move.from, move.to);
  } else {
    const Hop hop = move.hops[stage];
    const Square victim = before.victim_of(hop);
    moving.push_back(
        {.piece = take_up(victim), .at = centre_of(victim), .solidity = std::min(1.0F, 2 - 2 * t)});
    moving.push_back(
        {.piece = take_up(hop.from), .at = along_hop(arc_of({}, hop), eased(t)), .lift = 4 * t * (1 - t)});
  }
  add_pieces(scene, standing);
  scene.pieces.insert(scene.pieces.end(), moving.begin(), moving.end());
}

// `last` is the board once every stage is played.
void add_stages(Scene& scene, const Position& before, const Move& move, float progress,
                const Placement& last) {
  const int played = std::min(static_cast<int>(progress), move.length());
  scene.mover = before.side_to_move();
  add_ghosts(scene, before, move, played);
  if (played == move.length()) {
    add_pieces(scene, last);
  } else if (const float t = progress - static_cast<float>(played); t > 0) {
    add_stage_in_flight(scene, before, move, played, t);
  } else {
    add_pieces(scene, before.placement_during(move, played));
  }
}

}  // namespace

void add_pieces(Scene& scene, const Placement& pieces) {
  for (const Square square : all_squares) {
    if (pieces[square]) scene.pieces.push_back({.piece = *pieces[square], .at = centre_of(square)});
  }
}

Arc arc_of(Arc::Kind kind, Hop hop) {
  return {.kind = kind,
          .from = centre_of(hop.from),
          .over = centre_of(hop.over),
          .to = centre_of(hop.over, hop.landing_offset())};
}

void add_arcs(Scene& scene, Arc::Kind kind, const Position& position, const Move& move, float strength) {
  if (move.is_step()) {
    scene.arcs.push_back(
        {.kind = kind, .from = centre_of(move.from), .to = centre_of(move.to), .strength = strength});
  }
  for (int number = 1; const Hop& hop : move.hops) {
    Arc& arc = scene.arcs.emplace_back(arc_of(kind, hop));
    arc.number = move.hops.size() > 1 ? number++ : 0;
    arc.takes_own_piece = takes_own_piece(position, hop);
    arc.strength = strength;
  }
}

void mark_victim(Scene& scene, const Position& position, Hop hop) {
  scene.marks.push_back(
      {takes_own_piece(position, hop) ? Mark::Kind::OwnVictim : Mark::Kind::Victim, position.victim_of(hop)});
}

void add_move(Scene& scene, const Position& before, const Move& move, float progress) {
  add_stages(scene, before, move, progress, before.after(move).placement());
  scene.mark(Mark::Kind::LastMove, bit(move.from) | bit(move.to));
  if (move.is_step() && progress > 0) return;

  const std::size_t first_arc = scene.arcs.size();
  add_arcs(scene, Arc::Kind::Path, before, move);
  for (int hop = static_cast<int>(std::ceil(progress)); hop < std::ssize(move.hops); ++hop) {
    mark_victim(scene, before, move.hops[hop]);
    // Before the first hop the whole path is on show; after it, what is to come is set apart.
    if (progress > 0) scene.arcs[first_arc + hop].kind = Arc::Kind::Ahead;
  }
}

void add_unfinished_move(Scene& scene, const Position& before, const Move& so_far, float progress) {
  add_stages(scene, before, so_far, progress, Chain::along(before, so_far, so_far.length()).placement());
  add_arcs(scene, Arc::Kind::Path, before, so_far);
}

void add_location(Scene& scene, const LineLocation& location) {
  if (location.has_move())
    return add_move(scene, location.before(), location.move(), static_cast<float>(location.hop));
  scene.mover = location.line.start().side_to_move();
  add_pieces(scene, location.line.start().placement());
}

void add_drawings(Scene& scene, std::span<const Drawing> drawings) {
  constexpr std::size_t most_shown = 100;
  for (const Drawing& drawing : drawings.last(std::min(drawings.size(), most_shown))) {
    if (drawing.is_arrow()) {
      scene.arcs.push_back({.kind = Arc::Kind::Drawn,
                            .from = centre_of(drawing.from),
                            .to = centre_of(drawing.from, drawing.reach()),
                            .ink = drawing.ink});
    } else {
      scene.marks.push_back({.kind = Mark::Kind::Drawn, .square = drawing.from, .ink = drawing.ink});
    }
  }
}

}  // namespace hopscope::app
