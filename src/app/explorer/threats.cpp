#include "app/explorer/threats.hpp"

#include <algorithm>
#include <utility>

#include "app/board/move_entry.hpp"
#include "app/board/move_scene.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::app {
namespace {

// Enough for an ordinary position, and little enough to be done within a frame.
constexpr std::uint64_t links_looked_at_once = 400;

Bitboard chess_king_of(const Position& position, Side side) {
  for (const Square square : squares_of(position.pieces(side))) {
    if (position.at(square)->kind == Kind::King) return bit(square);
  }
  return 0;
}

}  // namespace

void Threats::update() {
  const std::uint64_t revision = board_.cursor().described_revision();
  if (std::exchange(revision_, revision) != revision) {
    for (std::optional<Look>& look : looks_) look.reset();
    chosen_.reset();
  }
  for (const Side side : both_sides) follow(side);

  // Putting the piece down, or dismissing its refusal, hides its threat too.
  const bool in_hand = chosen_ && (entry_.hand().holds(*chosen_) || entry_.refusal());
  if (std::exchange(chosen_is_in_hand_, in_hand) && !in_hand) chosen_.reset();
}

void Threats::decorate(Scene& scene) const {
  if (!board_shows_the_position()) return;
  for (const std::optional<Look>& look : looks_) {
    if (!look) continue;
    for (const auto& [square, chain] : look->captures.chains) {
      const bool is_king = look->position.at(square)->kind == Kind::King;
      scene.marks.push_back(
          {.kind = Mark::Kind::Danger, .square = square, .label = is_king ? "can be taken" : ""});
    }
  }
  if (const Look* look = chosen_ ? look_that_takes(*chosen_) : nullptr) {
    // The last move's path would be mistaken for a part of the threat.
    std::erase_if(scene.arcs, [](const Arc& arc) { return arc.kind == Arc::Kind::Path; });
    add_arcs(scene, Arc::Kind::Threat, look->position, look->captures.chains.at(*chosen_));
  }
}

bool Threats::click(Square square) {
  const bool marked = board_shows_the_position() && look_that_takes(square) != nullptr;
  chosen_ = marked && chosen_ != square ? std::optional(square) : std::nullopt;
  chosen_is_in_hand_ = false;
  if (!marked) return false;
  // Keep a click that could not lift the piece, as it would end a visit or be refused.
  if (board_.cursor().selection()) return true;
  const Position& position = board_.cursor().described().position();
  if (!entry_.may_move() || entry_.hand().question() || has(movable_pieces(position), square)) return false;
  const bool may_be_a_victim =
      entry_.hand().chain() && !has(position.pieces(position.side_to_move()), square);
  if (!may_be_a_victim) entry_.cancel();
  return !may_be_a_victim;
}

std::optional<Threats::Summary> Threats::summary() const {
  if (!looks_[0] && !looks_[1]) return std::nullopt;
  Summary summary;
  if (const auto& own = looks_[index(player())])
    summary.pieces = static_cast<int>(own->captures.chains.size());
  for (const std::optional<Look>& look : looks_) {
    if (!look) continue;
    summary.complete = summary.complete && look->captures.complete;
    if (look->job.pending()) summary.progress = std::min(summary.progress.value_or(1), look->job.progress());
  }
  return summary;
}

void Threats::stop_looking() {
  for (std::optional<Look>& look : looks_) {
    if (look) look->job.stop();
  }
}

void Threats::look_again() {
  for (std::optional<Look>& look : looks_) {
    if (look) look_further(*look);
  }
}

std::optional<LineLocation> Threats::chosen_chain() const {
  const Look* look = chosen_ && board_shows_the_position() ? look_that_takes(*chosen_) : nullptr;
  if (look == nullptr) return std::nullopt;
  return LineLocation::on_move(History(look->position), look->captures.chains.at(*chosen_), "Threat");
}

bool Threats::is_on_by_default() const {
  return facts(board_.game()).wraps && board_.is_in(ModeId::Play) && !played_.is_exhibition();
}

// While the computer thinks, it is still the person's pieces that matter.
Side Threats::player() const {
  const Cursor& cursor = board_.cursor();
  const bool waiting = &cursor.described() == &cursor.root() && !board_.mode().may_move();
  return waiting ? board_.mode().near_side() : cursor.described().position().side_to_move();
}

Bitboard Threats::targets_of(Side side) const {
  const Position& position = board_.cursor().described().position();
  const bool all = preferences_.get(pieces_shown()) && side == player();
  if (!all && !preferences_.get(kings_shown())) return 0;
  if (board_.mode().hides_answers() || position.outcome()) return 0;
  return all ? position.pieces(side) : chess_king_of(position, side);
}

bool Threats::board_shows_the_position() const {
  const Cursor& cursor = board_.cursor();
  if (revision_ != cursor.described_revision() || cursor.preview()) return false;
  if (const std::optional<LineLocation>& location = cursor.selection()) {
    return location->is_played_in_full() && location->after().key() == cursor.described().position().key();
  }
  const std::optional<Chain>& chain = entry_.hand().chain();
  return !board_.is_animating() && !(chain && chain->has_hopped());
}

const Threats::Look* Threats::look_that_takes(Square square) const {
  for (const std::optional<Look>& look : looks_) {
    if (look && look->captures.chains.contains(square)) return &*look;
  }
  return nullptr;
}

void Threats::follow(Side side) {
  std::optional<Look>& look = looks_[index(side)];
  const Bitboard targets = targets_of(side);
  if (targets == 0) {
    look.reset();
    return;
  }
  if (!look || look->targets != targets) {
    const Position& now = board_.cursor().described().position();
    const Position position = now.side_to_move() == side ? now.after_pass() : now;
    look = Look{position, targets, survey::find_captures(position, targets, {.links = links_looked_at_once})};
    look_further(*look);
  }
  auto captures = look->job.take();
  if (captures && captures->chains.size() >= look->captures.chains.size())
    look->captures = std::move(*captures);
}

void Threats::look_further(Look& look) {
  if (look.captures.complete) return;
  look.job = {workers_, [position = look.position, targets = look.targets](auto& control) {
                const auto go_on = [&](const survey::Progress& progress) {
                  control.set_progress(progress.share);
                  return !control.stop_requested();
                };
                return survey::find_captures(position, targets, {.go_on = go_on});
              }};
  clock_.wake();
}

}  // namespace hopscope::app
