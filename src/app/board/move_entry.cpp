#include "app/board/move_entry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/board/move_scene.hpp"

namespace hopscope::app {

void MoveEntry::press(Square square) {
  board_.cursor().clear_selection();
  if (!may_move()) return;
  // The second click of a move whose piece was refused must not wipe out the reason.
  if (refusal_ && !hand_.chain() && !position().at(square)) return;
  const bool was_held = hand_.holds(square) && !hand_.question();
  if (!was_held) respond(hand_.point_at(position(), square));
  if (hand_.holds(square) && !hand_.question()) drag_ = Drag{.just_lifted = !was_held};
}

void MoveEntry::drag_to(Point point) {
  if (!drag_) return;
  const Point home = centre_of(hand_.chain()->at());
  drag_->point = point;
  drag_->left_its_square |= std::max(std::abs(point.x - home.x), std::abs(point.y - home.y)) > 0.5F;
}

void MoveEntry::release(std::optional<Square> square) {
  const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
  if (!drag || !square) return;
  if (hand_.holds(*square)) {
    // A piece dragged away and back makes no move, unless one of its hops lands there.
    const bool meant =
        drag->left_its_square ? has(hand_.chain()->next_hops().landings(), *square) : !drag->just_lifted;
    if (!meant) return;
  }
  respond(hand_.point_at(position(), *square, true), !hand_.holds(*square));
}

bool MoveEntry::cancel() {
  const bool had_one = hand_.chain() || refusal_;
  if (hops_shown_ > 0) board_.animation_.reset();
  hand_.clear();
  hops_shown_ = 0;
  drag_.reset();
  refusal_.reset();
  return had_one;
}

bool MoveEntry::play(const Move& legal_move) {
  if (!may_move()) return false;
  cancel();
  mode().play(legal_move);
  follow_mode({});
  return true;
}

void MoveEntry::refuse(const Refusal& refusal) {
  refusal_ = refusal;
  refused_at_ = clock_.now();
  board_.sound(Sound::Refusal);
}

void MoveEntry::update() {
  follow_mode({});
  if ((hand_.chain() || refusal_) && !may_move()) cancel();
  if (refusal_ && clock_.now() < refused_at_ + durations::forced_flash) clock_.wake();
  auto& animation = board_.animation_;
  if (!animation) return;
  for (const Sound sound : animation->advance(clock_.now())) board_.sound(sound);
  if (animation->finished()) animation.reset();
  clock_.wake();
}

void MoveEntry::show_afresh() {
  cancel();
  board_.animation_.reset();
  board_.cursor().set_root(mode().history());
}

bool MoveEntry::may_move() const { return mode().may_move() && mode().history() == board_.cursor().root(); }

void MoveEntry::respond(const Hand::Response& response, bool carried) {
  // Earlier in this frame, something may have taken the mode to another position.
  if (!may_move()) {
    cancel();
    return;
  }
  refusal_.reset();
  if (!hand_.chain() || hand_.question()) drag_.reset();
  if (const auto* refusal = std::get_if<Refusal>(&response)) return refuse(*refusal);
  if (std::holds_alternative<Hand::Hopped>(response)) {
    animate({.before = position(),
             .move = hand_.chain()->so_far(),
             .first_stage = hops_shown_++,
             .carried = carried,
             .unfinished = true});
  } else if (const auto* move = std::get_if<Move>(&response)) {
    const Shown shown{std::exchange(hops_shown_, 0), carried || move->promotion.has_value()};
    board_.animation_.reset();
    mode().play(*move);
    follow_mode(shown);
  }
}

void MoveEntry::follow_mode(Shown shown) {
  const History& history = mode().history();
  const History& root = board_.cursor().root();
  if (history == root) return;

  cancel();
  board_.animation_.reset();
  if (is_one_move_on(root, history)) {
    notices_.clear_news();
    animate({.before = root.position(),
             .move = history.moves().back(),
             .first_stage = shown.first_stage,
             .carried = shown.carried,
             .ends_the_game = history.outcome().has_value()});
  }
  board_.cursor().set_root(history);
}

void MoveEntry::animate(Animation::Plan plan) {
  // A chain that stops by choice has nothing left to show.
  plan.carried |= plan.first_stage >= plan.move.length();
  board_.animation_.emplace(std::move(plan), clock_.now(), preferences_.get(settings::reduced_motion));
  clock_.wake();
}

void MoveEntry::add_to(Scene& scene) const {
  const std::optional<Chain>& chain = hand_.chain();
  if (board_.animation_ && !is_dragging()) {
    board_.animation_->add_to(scene);
  } else if (chain && chain->has_hopped()) {
    add_unfinished_move(scene, position(), chain->so_far(), static_cast<float>(chain->so_far().length()));
  } else {
    add_location(scene, board_.cursor().selected());
  }
  if (chain && !chain->has_hopped()) {
    // The last move's path and ghosts would hide where the lifted piece may go.
    scene.arcs.clear();
    std::erase_if(scene.pieces, [](const ScenePiece& piece) { return piece.solidity == 0; });
  }
  if (chain) add_choices(scene);
  add_refusal(scene);
}

void MoveEntry::add_choices(Scene& scene) const {
  const Chain& chain = *hand_.chain();
  scene.mover = chain.piece().side;
  scene.marks.push_back({Mark::Kind::Lifted, chain.at()});
  const auto show_hop = [&](Hop hop, bool with_arc) {
    mark_victim(scene, position(), hop);
    const bool own = scene.marks.back().kind == Mark::Kind::OwnVictim;
    scene.marks.push_back({own ? Mark::Kind::OwnLanding : Mark::Kind::Landing, hop.to});
    if (with_arc) scene.arcs.emplace_back(arc_of(Arc::Kind::Branch, hop)).takes_own_piece = own;
  };
  if (const auto& question = hand_.question()) {
    for (const Option& option : question->options) {
      if (option.action == Option::Action::Hop) show_hop(option.hop, true);
    }
    return;
  }
  scene.mark(Mark::Kind::Step, chain.steps());
  // Only a hop that wraps needs an arc to show where it lands.
  for (const Hop& hop : chain.next_hops()) show_hop(hop, hop.wraps());

  if (!is_dragging()) return;
  std::erase_if(scene.pieces, [&](const ScenePiece& piece) { return piece.at == centre_of(chain.at()); });
  scene.pieces.push_back({.piece = chain.piece(), .at = *drag_->point, .lift = 1});
}

void MoveEntry::add_refusal(Scene& scene) const {
  const bool flashing = refusal_ && refusal_->reason == Reason::JumpIsForced;
  if (refusal_) scene.marks.push_back({Mark::Kind::Refused, refusal_->square});
  if (!may_move() || hops_shown_ > 0 || (board_.animation_ && !flashing)) return;

  float strength = 1;
  if (flashing) {
    const double t = (clock_.now() - refused_at_) / durations::forced_flash;
    const bool steady = t >= 1 || preferences_.get(settings::reduced_motion);
    strength += steady ? 0.6F : static_cast<float>(std::abs(std::sin(t * 2.8 * std::numbers::pi)));
  }
  scene.mark(Mark::Kind::Forced, position().forced_pieces(), strength);
}

}  // namespace hopscope::app
