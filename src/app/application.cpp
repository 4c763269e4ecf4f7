#include "app/application.hpp"

#include <algorithm>

#include "app/board/move_scene.hpp"
#include "app/coach/coach.hpp"
#include "app/debugger/debugger.hpp"
#include "app/explorer/move_explorer.hpp"
#include "app/explorer/threats.hpp"
#include "app/learn/learn.hpp"
#include "app/stepper/stepper.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"

namespace hopscope::app {
namespace {

constexpr Ranged<ModeId> last_mode{"start.mode", ModeId::Play, ModeId::Play, ModeId::Learn};
constexpr Ranged<Game> last_game{"start.game", Game::Checkers, all_games.front(), all_games.back()};

}  // namespace

struct Application::Features {
  Features(Workspace& workspace, MoveEntry& entry)
      : debugger(workspace),
        explorer(workspace),
        table(workspace),
        study(workspace, explorer),
        learn(workspace, entry, debugger),
        stepper(workspace, entry),
        threats(workspace, entry),
        coach(workspace, table, study) {}

  Debugger debugger;
  MoveExplorer explorer;
  Table table;
  Study study;
  Learn learn;
  Stepper stepper;
  Threats threats;
  Coach coach;
  // Those that work in every mode. The stepper may redraw the whole board, so it decorates first.
  std::array<Feature*, 5> in_every_mode{&stepper, &debugger, &explorer, &threats, &coach};
};

Application::Application(const Services& services)
    : workspace_(services), entry_(workspace_), features_(std::make_unique<Features>(workspace_, entry_)) {
  workspace_.mode = &mode_with_id(workspace_.settings.get(last_mode));
  workspace_.mode->enter(workspace_.settings.get(last_game));
  entry_.show_afresh();
}

Application::~Application() = default;

void Application::update(double now) {
  workspace_.now = now;
  workspace_.next_wake.reset();
  if (workspace_.cursor.begin_frame()) workspace_.wake_at(now);
  update_features();
  if (const auto news_ends = workspace_.notices.age(now)) workspace_.wake_at(*news_ends);
}

void Application::catch_up() {
  const Cursor& cursor = workspace_.cursor;
  if (updated_revision_ != cursor.described_revision() || workspace_.mode->history() != cursor.root())
    update_features();
}

void Application::update_features() {
  entry_.update();
  workspace_.mode->update();
  // Files open and save in every mode.
  if (mode() != ModeId::Study) study().update();
  entry_.update();
  for (Feature* feature : features_->in_every_mode) feature->update();
  updated_revision_ = workspace_.cursor.described_revision();
}

void Application::settle() {
  entry_.update();
  study().filing().keep_work();
  Settings& settings = workspace_.settings;
  if (settings.get(last_mode) != chosen_mode()) settings.set(last_mode, chosen_mode());
  if (settings.get(last_game) != workspace_.game()) settings.set(last_game, workspace_.game());
}

void Application::choose_mode(ModeId mode) {
  if (mode == this->mode()) return;
  // A lesson keeps to its own chesskers rules, so it must not change which table a person comes back to.
  const Game shown = workspace_.mode->history().game();
  if (this->mode() != ModeId::Learn) game_before_learn_ = shown;
  const Game game = same_pieces(shown, game_before_learn_) ? game_before_learn_ : shown;
  workspace_.mode->leave();
  workspace_.mode = &mode_with_id(mode);
  workspace_.mode->enter(game);
  entry_.show_afresh();
}

void Application::choose_game(Game game) {
  choose_mode(chosen_mode());
  if (game != workspace_.mode->history().game()) workspace_.mode->choose_game(game);
  entry_.update();
}

void Application::open_in_study(const History& history) { open_in_study(Record(history)); }

void Application::open_table_in_study() { open_in_study(table().record()); }

void Application::open_in_study(Record record) {
  choose_mode(ModeId::Study);
  study().open(std::move(record));
  entry_.update();
}

void Application::retry(Slip slip) {
  coach().retry().begin(std::move(slip));
  choose_mode(ModeId::Retry);
}

ModeId Application::chosen_mode() const {
  return mode() == ModeId::Retry ? features_->coach.retry().home() : mode();
}

void Application::press(Square square) {
  const auto takes_it = [&](Feature* feature) {
    pressed_ = feature->click(square) ? feature : nullptr;
    return pressed_ != nullptr;
  };
  if (std::ranges::any_of(features_->in_every_mode, takes_it) || takes_it(workspace_.mode)) return;
  entry_.press(square);
}

void Application::drag(Point point) { pressed_ != nullptr ? pressed_->drag(point) : entry_.drag_to(point); }

void Application::release(std::optional<Square> square) {
  pressed_ != nullptr ? std::exchange(pressed_, nullptr)->release(square) : entry_.release(square);
}

bool Application::back_out() {
  if (workspace_.cursor.selection()) {
    workspace_.cursor.clear_selection();
    return true;
  }
  if (entry_.cancel()) return true;
  if (mode() != ModeId::Retry) return mode() == ModeId::Play && table().decline();
  choose_mode(chosen_mode());
  return true;
}

Scene Application::scene() const {
  const Cursor& cursor = workspace_.cursor;
  const Side near_side = workspace_.mode->near_side();
  Scene scene{
      .game = cursor.shown().line.game(),
      .colours = workspace_.settings.get(settings::disc_colours),
      .near_side = workspace_.settings.get(settings::board_flipped) ? opponent(near_side) : near_side};
  if (cursor.preview() || cursor.selection()) {
    add_focus(scene, cursor.shown());
  } else {
    entry_.add_to(scene);
  }
  for (const Feature* feature : features_->in_every_mode) feature->decorate(scene);
  workspace_.mode->decorate(scene);
  return scene;
}

Table& Application::table() { return features_->table; }
Study& Application::study() { return features_->study; }
Learn& Application::learn() { return features_->learn; }
Debugger& Application::debugger() { return features_->debugger; }
Stepper& Application::stepper() { return features_->stepper; }
MoveExplorer& Application::explorer() { return features_->explorer; }
Threats& Application::threats() { return features_->threats; }
Coach& Application::coach() { return features_->coach; }

Mode& Application::mode_with_id(ModeId id) {
  const std::array<Mode*, 4> modes{&table(), &study(), &learn(), &coach().retry()};
  return *modes[static_cast<std::size_t>(id)];
}

}  // namespace hopscope::app
