#include "app/study/presentation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/match/move_notes.hpp"
#include "app/board/move_scene.hpp"
#include "app/study/annotations.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::app {
namespace {

// How strongly the ways of a fork are drawn while another is chosen.
constexpr float unchosen_way_strength = 0.4F;

// A file's lines end wherever its margin was, so only an empty line parts paragraphs.
void add_paragraphs(std::string& all, std::string_view comment) {
  char gap = '\n';
  for (const std::string_view line : text::split(comment, '\n')) {
    if (text::trimmed(line).empty()) gap = '\n';
    for (const std::string_view word : text::words(line)) {
      if (!all.empty()) all += gap;
      all += word;
      gap = ' ';
    }
  }
}

}  // namespace

Presentation::Presentation(BoardState& board, MoveEntry& entry, const Preferences& preferences,
                           Workers& workers, EndingTables& tables, Study& study, PlayHop play_hop)
    : board_(board),
      entry_(entry),
      preferences_(preferences),
      workers_(workers),
      tables_(tables),
      study_(study),
      play_hop_(std::move(play_hop)) {}

void Presentation::turn(bool on) {
  is_on_ = on;
  is_blank_ = shows_score_ = false;
  line_.reset();
  shown_.clear();
  study_.allow_trials(on);
  update();
}

bool Presentation::shows_a_game() const {
  return is_on_ && board_.is_in(ModeId::Study) && study_.editor() == nullptr;
}

void Presentation::forward() {
  if (std::exchange(is_blank_, false)) return;
  const LineLocation& place = board_.cursor().selected();
  if (is_elsewhere()) return board_.cursor().clear_selection();
  if (is_mid_move()) return play_hop_(place.ply, place.hop + 1);
  if (choice_) return take_way(*choice_);
  if (page_ + 1 < pages_) {
    ++page_;
  } else if (study_.plies_on_trial() > 0) {
    study_.go_to(node());
  } else if (ways_on().empty()) {
    leave_the_line();
  } else {
    ways_on().size() == 1 ? take_way(0) : offer_ways();
  }
}

void Presentation::back() {
  if (std::exchange(is_blank_, false) || std::exchange(choice_, std::nullopt)) return;
  Cursor& cursor = board_.cursor();
  if (is_elsewhere()) return cursor.clear_selection();
  if (page_ > 0) {
    --page_;
  } else if (preferences_.get(presents_by_hop) && cursor.selected().hop > 1) {
    cursor.step_to(cursor.selected().ply, cursor.selected().hop - 1);
  } else if (study_.history().plies() > 0) {
    study_.go_back();
  } else if (const auto previous = neighbouring_game(-1)) {
    study_.show_game(*previous);
    study_.go_to(record().end_of_line());
  }
}

bool Presentation::back_out() {
  if (std::exchange(is_blank_, false) || std::exchange(choice_, std::nullopt)) return true;
  if (!shows_a_game() || is_elsewhere()) return false;
  // Nobody sees that the last hop is still selected, so Escape must not be spent on that.
  if (!is_mid_move()) board_.cursor().clear_selection();
  if (study_.plies_on_trial() == 0 || entry_.hand().chain()) return false;
  study_.go_to(node());
  return true;
}

bool Presentation::is_elsewhere() const {
  const std::optional<LineLocation>& selection = board_.cursor().selection();
  return selection && (selection->line != board_.cursor().root() || selection->ply < selection->line.plies());
}

bool Presentation::is_mid_move() const {
  return !is_elsewhere() && !board_.cursor().selected().is_played_in_full();
}

std::string Presentation::comment() const {
  if (is_elsewhere() || is_mid_move() || study_.plies_on_trial() > 0) return {};
  std::string paragraphs;
  const Annotation& annotation = record().annotation(node());
  for (const std::vector<Comment>* comments : {&annotation.before, &annotation.after}) {
    for (const Comment& each : *comments) {
      if (each.is_percent_line) continue;
      add_paragraphs(paragraphs, without_commands(shows_score_ ? each.text : ai::without_note(each.text)));
    }
  }
  return paragraphs;
}

void Presentation::set_pages(int pages) {
  pages_ = std::max(pages, 1);
  page_ = std::min(page_, pages_ - 1);
}

std::span<const NodeId> Presentation::ways_on() const {
  if (is_elsewhere() || is_mid_move() || study_.plies_on_trial() > 0) return {};
  return record().children(node());
}

// Each visit offers a way that has not been shown, so that a clicker alone reaches them all.
void Presentation::offer_ways() {
  const std::span<const NodeId> ways = ways_on();
  const auto fresh = std::ranges::find_if(ways, [&](NodeId way) { return !has_shown(way); });
  choice_ = fresh != ways.end() ? static_cast<std::size_t>(fresh - ways.begin()) : 0;
}

void Presentation::move_choice(int steps) {
  const std::ptrdiff_t ways = std::ssize(ways_on());
  if (ways < 2) return study_.go_sideways(steps);
  if (!choice_) return offer_ways();
  choice_ = static_cast<std::size_t>((static_cast<std::ptrdiff_t>(*choice_) + steps + ways) % ways);
}

void Presentation::take_way(std::size_t place) {
  if (place >= ways_on().size()) return;
  const NodeId way = ways_on()[place];
  study_.go_to(way);
  follow_study();
  if (!preferences_.get(presents_by_hop) || record().move(way).length() < 2) return;
  entry_.show_afresh();
  play_hop_(record().ply(way), 1);
}

std::optional<NodeId> Presentation::open_fork() const {
  for (NodeId at = node(); at != Record::root; at = record().parent(at)) {
    const auto is_fresh = [&](NodeId way) { return way != at && !has_shown(way); };
    if (std::ranges::any_of(record().children(record().parent(at)), is_fresh)) return record().parent(at);
  }
  return std::nullopt;
}

std::optional<std::size_t> Presentation::neighbouring_game(int rows) const {
  return study_.list().neighbour(study_.document().game(), rows);
}

void Presentation::leave_the_line() {
  if (const std::optional<NodeId> fork = open_fork()) {
    study_.go_to(*fork);
    follow_study();
    offer_ways();
  } else if (const auto next = neighbouring_game(1)) {
    study_.show_game(*next);
  }
}

std::string Presentation::score() const {
  if (!advice_) return {};
  const int for_mover = advice_->best.score;
  const Side mover = advice_->position.side_to_move();
  const std::string_view leader =
      preferences_.wording(advice_->position.game()).side(for_mover > 0 ? mover : opponent(mover));
  if (for_mover == ai::draw_score) return advice_->proved ? "Proved: a draw" : "Even";
  if (advice_->proved) return fmt::format("Proved: {} wins", leader);
  return fmt::format("{} {}", leader, ai::score_text(std::abs(for_mover)));
}

void Presentation::update() {
  if (shows_a_game()) follow_study();
  if (choice_ && (!shows_a_game() || *choice_ >= ways_on().size())) choice_.reset();
  keep_score();
}

void Presentation::follow_study() {
  const Document& document = study_.document();
  if (file_ != document.games().read || game_ != document.game()) {
    file_ = document.games().read;
    game_ = document.game();
    line_.reset();
    shown_.clear();
  }
  if (line_ == study_.history()) return;
  line_ = study_.history();
  for (const NodeId step : record().path_to(node())) shown_.insert(step);
  page_ = 0;
  pages_ = 1;
  choice_.reset();
  shows_next_move_ = false;
  scored_with_.reset();
  advice_.reset();
}

void Presentation::keep_score() {
  if (!shows_a_game() || !shows_score_ || study_.history().outcome()) {
    scored_with_.reset();
    scoring_ = {};
    return;
  }
  if (std::exchange(scored_with_, tables_.revision()) != tables_.revision()) {
    scoring_ = {workers_, [history = study_.history(),
                           tables = tables_.lookup(study_.history().position())](auto& control) {
                  return ai::advise(history, {.stop = control.stop_token(), .tables = tables});
                }};
  }
  if (auto found = scoring_.take()) advice_ = std::move(*found);
}

void Presentation::decorate(Scene& scene) const {
  if (!shows_a_game() || is_elsewhere() || board_.cursor().preview()) return;
  std::erase_if(scene.arcs, [&](const Arc& arc) {
    if (arc.kind == Arc::Kind::Ahead || arc.kind == Arc::Kind::Alternative) return !shows_next_move_;
    return arc.kind == Arc::Kind::Advice && (!shows_score_ || choice_);
  });
  std::erase_if(scene.marks, [&](const Mark& mark) {
    const bool is_victim = mark.kind == Mark::Kind::Victim || mark.kind == Mark::Kind::OwnVictim;
    return is_victim ? is_mid_move() && !shows_next_move_ : mark.kind == Mark::Kind::Heat && !shows_score_;
  });
  if (board_.is_animating()) return;
  for (std::size_t place = 0; const NodeId way : ways_on()) {
    if (choice_ || (shows_next_move_ && place == 0)) {
      add_arcs(scene, Arc::Kind::Advice, record().position(node()), record().move(way),
               place == choice_.value_or(0) ? 1 : unchosen_way_strength);
    }
    ++place;
  }
}

}  // namespace hopscope::app
