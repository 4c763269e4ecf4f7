#include "app/board/pen.hpp"

#include <algorithm>
#include <utility>

#include "app/board/move_scene.hpp"

namespace hopscope::app {
namespace {

// Returns whether it was there already, just as it is.
bool rub_out_under(Drawings& drawings, const Drawing& drawing) {
  const bool was_there = std::ranges::count(drawings, drawing) > 0;
  std::erase_if(drawings,
                [&](const Drawing& old) { return old.from == drawing.from && old.to == drawing.to; });
  return was_there;
}

}  // namespace

void Pen::take_up() {
  entry_.cancel();
  in_hand_ = true;
}

void Pen::draw(const Drawing& drawing) {
  Drawings all = drawings();
  if (!rub_out_under(all, drawing)) all.push_back(drawing);
  set(std::move(all));
}

Drawings Pen::drawings() const {
  if (loose_on_) return loose_;
  return shows_the_modes_position() ? board_.mode().drawings() : Drawings{};
}

void Pen::rub_out_all() { set({}); }

void Pen::update() {
  stroke_.reset();
  const bool has_changed_mode = std::exchange(mode_, board_.mode().id()) != board_.mode().id();
  if (has_changed_mode) put_down();
  if (has_changed_mode || loose_on_ != board_.cursor().selected()) rub_out_loose();
}

void Pen::decorate(Scene& scene) const {
  if (board_.cursor().preview()) return;
  Drawings all = drawings();
  if (stroke_) {
    rub_out_under(all, *stroke_);
    all.push_back(*stroke_);
  }
  add_drawings(scene, all);
}

void Pen::rub_out_loose() {
  loose_.clear();
  loose_on_.reset();
}

bool Pen::shows_the_modes_position() const {
  const LineLocation& shown = board_.cursor().selected();
  const History& own = board_.mode().history();
  return shown.is_played_in_full() && shown.ply == own.plies() && shown.line.first(shown.ply) == own;
}

void Pen::set(Drawings drawings) {
  if (shows_the_modes_position() && entry_.mode().keep_drawings(drawings)) return;
  loose_ = std::move(drawings);
  loose_on_ = board_.cursor().selected();
}

}  // namespace hopscope::app
