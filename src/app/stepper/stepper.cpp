#include "app/stepper/stepper.hpp"

#include <algorithm>

#include "app/board/move_entry.hpp"
#include "app/board/move_scene.hpp"
#include "app/stepper/jump_path_settings.hpp"

namespace hopscope::app {
namespace {

// In seconds: long enough to glance at a hop's sentence.
constexpr double pause_in_playback = 0.55;
// How strongly the other forks are drawn while the pointer is over one.
constexpr float passed_over_strength = 0.3F;

bool is_first_move(const LineLocation& location) { return location.ply <= location.first_ply + 1; }

}  // namespace

const LineLocation& Stepper::location() const {
  const LineLocation& shown = board_.cursor().shown();
  const bool hovered_and_stepped = is_stepping() && shown.line == placed_->line && shown.ply == placed_->ply;
  return hovered_and_stepped ? board_.cursor().selected() : shown;
}

std::optional<JumpPath> Stepper::path() const {
  if (has_chain_in_hand()) return JumpPath::of(*entry_.hand().chain());
  return location().has_move() ? std::optional(JumpPath::of(location())) : std::nullopt;
}

bool Stepper::has_chain_in_hand() const {
  const std::optional<Chain>& chain = entry_.hand().chain();
  if (!chain || !board_.cursor().shows_root()) return false;
  // A piece that has only been lifted is of interest if it can hop, or looks as if it could.
  return chain->has_hopped() || (may_show_forks() && !chain->next_hops().empty()) ||
         (shows_blocked_hops() && !chain->blocked_hops().empty());
}

bool Stepper::can_go_back() const {
  return !has_chain_in_hand() && location().ply > location().first_ply &&
         (location().hop > 0 || !is_first_move(location()));
}

bool Stepper::can_go_forward() const {
  return !has_chain_in_hand() &&
         (!location().is_played_in_full() || location().ply < location().line.plies());
}

void Stepper::back() {
  if (!can_go_back()) return;
  const LineLocation& now = location();
  // The board before a step is that after the previous move, so it is not shown twice.
  const bool leaves_the_move = now.hop == 0 || (now.move().is_step() && !is_first_move(now));
  leaves_the_move ? go_to(now.ply - 1, now.line.move(now.ply - 2).length()) : go_to(now.ply, now.hop - 1);
}

void Stepper::forward() {
  pause();
  if (can_go_forward()) advance();
}

void Stepper::to_start() {
  if (can_go_back()) go_to(location().hop > 0 ? location().ply : location().first_ply + 1, 0);
}

void Stepper::to_end() {
  if (!can_go_forward()) return;
  const int ply = location().is_played_in_full() ? location().line.plies() : location().ply;
  go_to(ply, location().line.move(ply - 1).length());
}

void Stepper::go_to(int ply, int hop) {
  pause();
  if (!has_chain_in_hand()) place(ply, hop);
}

void Stepper::play() {
  if (!can_go_back() && !can_go_forward()) return;
  const bool again = !can_go_forward();
  place(location().ply, again ? 0 : location().hop);
  playing_ = true;
  next_hop_at_ = clock_.now() + (again ? pause_in_playback : 0);
  clock_.wake_at(next_hop_at_);
}

bool Stepper::shows_blocked_hops() const {
  return may_show_forks() && preferences_.get(settings::blocked_hops_shown);
}

void Stepper::follow(Hop branch) { has_chain_in_hand() ? hop_in_hand(branch) : turn_off(branch); }

void Stepper::turn_off(Hop branch) {
  pause();
  LineLocation next = location();
  if (!trunk_) trunk_ = next;
  Move move = JumpPath::of(next).by_branch(branch);
  const auto played = static_cast<std::size_t>(++next.hop);
  const std::vector<Hop>& trunk_hops = trunk_->move().hops;
  const bool rejoins =
      next.ply == trunk_->ply && trunk_hops.size() >= played &&
      std::ranges::equal(std::span(trunk_hops).first(played), std::span(move.hops).first(played));
  next.line = rejoins ? trunk_->line : next.line.first(next.ply - 1).then(std::move(move));
  next.label = rejoins ? trunk_->label : "Branch";
  if (rejoins) trunk_.reset();
  select(std::move(next));
  start_glide();
}

void Stepper::promote_to(Kind kind) {
  pause();
  LineLocation next = location();
  if (!trunk_) trunk_ = next;
  Move move = next.move();
  move.promotion = kind;
  if (next.ply == trunk_->ply && move == trunk_->move()) return return_to_trunk();
  next.hop = move.length();
  next.line = next.line.first(next.ply - 1).then(std::move(move));
  next.label = "Branch";
  select(std::move(next));
}

void Stepper::return_to_trunk() {
  pause();
  if (trunk_) select(*std::exchange(trunk_, std::nullopt));
}

void Stepper::update() {
  pointed_at_.reset();
  if (!is_stepping()) {
    pause();
    placed_.reset();
    trunk_.reset();
    glide_started_.reset();
    return;
  }
  if (glide_started_ && clock_.now() >= *glide_started_ + glide_seconds()) {
    glide_started_.reset();
    board_.sound(placed_->move().is_step() ? Sound::Move : Sound::Hop);
  }
  // Playback waits while some other move is being hovered.
  if (playing_ && !glide_started_ && location() == *placed_) {
    playing_ = can_go_forward();
    if (playing_ && clock_.now() >= next_hop_at_) advance();
    if (playing_) clock_.wake_at(next_hop_at_);
  }
  if (glide_started_) clock_.wake();
}

void Stepper::decorate(Scene& scene) const {
  const std::optional<JumpPath> shown = path();
  if (!shown) return;
  if (is_stepping() && location() == *placed_) {
    const bool gliding = glide_started_ && glide_seconds() > 0;
    const double to_go = gliding ? 1 - (clock_.now() - *glide_started_) / glide_seconds() : 0;
    scene = {.game = scene.game, .colours = scene.colours, .near_side = scene.near_side};
    add_move(scene, shown->before, shown->move, static_cast<float>(shown->played - std::max(to_go, 0.0)));
    if (gliding) return;
  }
  if (!board_.is_animating()) add_forks(scene, *shown);
}

bool Stepper::click(Square square) {
  const std::optional<JumpPath> shown = path();
  if (!shown || shown->in_hand) return false;
  const std::vector<Hop> branches = branches_on_board(*shown);
  const auto branch = std::ranges::find(branches, square, &Hop::to);
  if (branch == branches.end()) return false;
  follow(*branch);
  return true;
}

// No forks are drawn for a move that is shown whole, and not stepped through.
std::vector<Hop> Stepper::branches_on_board(const JumpPath& path) const {
  const bool taken_apart =
      location() == board_.cursor().selection() && (is_stepping() || path.played < path.length());
  return may_show_forks() && (taken_apart || pointed_at_) ? path.branches(path.played) : std::vector<Hop>{};
}

double Stepper::glide_seconds() const {
  if (preferences_.get(settings::reduced_motion)) return 0;
  return placed_->move().is_step() ? durations::step : durations::hop;
}

void Stepper::place(int ply, int hop) {
  Cursor& cursor = board_.cursor();
  if (location() != cursor.selected()) {
    trunk_.reset();
    cursor.select(location());
  }
  cursor.step_to(ply, hop);
  placed_ = cursor.selection();
  glide_started_.reset();
}

void Stepper::select(LineLocation location) {
  board_.cursor().select(location);
  placed_ = std::move(location);
  glide_started_.reset();
}

void Stepper::advance() {
  const LineLocation& now = location();
  if (now.is_played_in_full()) {
    // A chain is first shown whole, with the forks at its start.
    place(now.ply + 1, now.line.move(now.ply).is_step() ? 1 : 0);
  } else {
    place(now.ply, now.hop + 1);
  }
  if (placed_->hop > 0) start_glide();
  next_hop_at_ = clock_.now() + glide_seconds() + pause_in_playback;
}

void Stepper::start_glide() {
  glide_started_ = clock_.now();
  clock_.wake();
}

void Stepper::hop_in_hand(Hop hop) {
  if (!entry_.hand().question()) {
    entry_.press(hop.to);
    entry_.release(hop.to);
  }
  const std::optional<Question>& question = entry_.hand().question();
  if (!question || question->topic == Question::Topic::OwnKing) return;
  const auto meant = std::ranges::find_if(question->options, [&](const Option& option) {
    return option.action == Option::Action::Hop && option.hop == hop;
  });
  if (meant != question->options.end())
    entry_.answer(static_cast<std::size_t>(meant - question->options.begin()));
}

void Stepper::add_forks(Scene& scene, const JumpPath& path) const {
  const auto add = [&](Arc::Kind kind, Hop hop) -> Arc& {
    Arc& arc = scene.arcs.emplace_back(arc_of(kind, hop));
    arc.strength = pointed_at_ && pointed_at_ != hop ? passed_over_strength : 1;
    return arc;
  };
  const Bitboard own_pieces = path.before.pieces(path.before.side_to_move());
  for (const Hop& hop : branches_on_board(path))
    add(pointed_at_ == hop ? Arc::Kind::Branch : Arc::Kind::Alternative, hop).takes_own_piece =
        has(own_pieces, path.before.victim_of(hop));
  if (!shows_blocked_hops()) return;
  for (const auto& [hop, refusal] : path.blocked_hops()) {
    Arc& arc = add(Arc::Kind::Blocked, hop);
    if (!pointed_at_ || pointed_at_ == hop) arc.label = Wording::label(refusal.reason);
  }
}

}  // namespace hopscope::app
