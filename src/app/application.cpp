#include "app/application.hpp"

#include <algorithm>

#include "app/board/move_scene.hpp"
#include "app/coach/coach.hpp"
#include "app/debugger/debugger.hpp"
#include "app/engines/engines.hpp"
#include "app/explorer/move_explorer.hpp"
#include "app/explorer/threats.hpp"
#include "app/learn/learn.hpp"
#include "app/proofs/proofs.hpp"
#include "app/sharing/backup.hpp"
#include "app/stepper/stepper.hpp"
#include "app/study/exploration.hpp"
#include "app/study/presentation.hpp"
#include "app/study/study.hpp"
#include "app/table/kept_records.hpp"
#include "app/table/table.hpp"

namespace hopscope::app {
namespace {

constexpr Phrase last_mode{"start.mode", "play"};
constexpr Phrase last_game{"start.game", facts(all_games.front()).id};

}  // namespace

// The one place where features are connected.
struct Application::Features {
  Features(Application& app, BoardState& board, Clock& clock, Preferences& preferences,
           const Services& services)
      : engines(services.workers, app.storage_, services.launcher),
        proofs(board, services.workers, app.endings_, [this, &board] { return wants_proofs(board); }),
        debugger(board, clock, preferences, services.workers, services.files, app.notices_, engines, proofs,
                 [this] { return table.computer().decision(); }),
        explorer(board, clock, preferences, services.workers),
        table(board, clock, preferences, app.storage_, app.notices_,
              Computer({board, clock}, services.workers, services.seed, engines, app.notices_)),
        study(board.cursor(), clock, preferences, services.workers, services.files, app.storage_,
              app.notices_, [this] { return explorer.filter().kind; }),
        exploration(board, study, services.workers,
                    {[this] { return table.kept_revision(); },
                     std::bind_front(kept_games_text, std::ref(services.files), services.folders)}),
        learn(board, clock, preferences, services.workers, app.storage_, app.notices_, app.entry_, debugger,
              app.endings_,
              {services.calendar, [this](Game game) { return table.past_games(game); }, services.seed}),
        stepper(board, clock, preferences, app.entry_),
        threats(board, clock, preferences, services.workers, app.entry_, table),
        coach(board, clock, preferences, services.workers, app.endings_, table, study, app),
        presentation(board, app.entry_, preferences, services.workers, app.endings_, study,
                     [this](int ply, int hop) {
                       stepper.go_to(ply, hop - 1);
                       stepper.forward();
                     }) {}

  // Study shows the engine's view unasked. Anywhere else a result is help, and waits for Analysis.
  bool wants_proofs(const BoardState& board) {
    if (!debugger.takes_questions()) return false;
    return board.is_in(ModeId::Study) ? study.editor() == nullptr : debugger.analysis().is_on();
  }

  Engines engines;
  Proofs proofs;
  Debugger debugger;
  MoveExplorer explorer;
  Table table;
  Study study;
  Exploration exploration;
  Learn learn;
  Stepper stepper;
  Threats threats;
  Coach coach;
  Presentation presentation;
  // Those that work in every mode. The stepper may redraw the whole board, so it decorates first.
  // The debugger ends its analysis on a change of mode, so it comes before the proofs.
  std::array<Feature*, 8> in_every_mode{&stepper, &debugger, &proofs,       &explorer,
                                        &threats, &coach,    &presentation, &exploration};
};

Application::Application(const Services& services)
    : files_(services.files),
      workers_(services.workers),
      storage_(files_, services.folders, services.access, notices_),
      endings_(services.workers, notices_, services.solving),
      board_(preferences_, notices_, services.speaker),
      features_(std::make_unique<Features>(*this, board_, clock_, preferences_, services)) {
  entry_.set_mode(mode_with_id(mode_named(preferences_.get(last_mode)).value_or(ModeId::Play)));
  preferences_.follow_file([this] {
    if (chosen_mode() == ModeId::Learn) return learn().colours();
    return chosen_mode() == ModeId::Study ? std::optional(study().document().colours()) : std::nullopt;
  });
  entry_.mode().enter(game_with_id(preferences_.get(last_game)).value_or(all_games.front()));
  entry_.show_afresh();
}

Application::~Application() = default;

void Application::update(double now) {
  clock_.begin_frame(now);
  if (board_.cursor().begin_frame()) clock_.wake_at(now);
  endings_.update();
  update_features();
  if (const auto news_ends = notices_.age(now)) clock_.wake_at(*news_ends);
}

void Application::catch_up() {
  const Cursor& cursor = board_.cursor();
  if (updated_revision_ != cursor.described_revision() || entry_.mode().history() != cursor.root())
    update_features();
}

void Application::update_features() {
  entry_.update();
  entry_.mode().update();
  // Files open and save in every mode.
  if (mode() != ModeId::Study) study().update();
  entry_.update();
  for (Feature* feature : features_->in_every_mode) feature->update();
  pen_.update();
  // A game in which any feature has given help no longer moves the level.
  if (mode() == ModeId::Play && std::ranges::any_of(features_->in_every_mode, &Feature::gives_help))
    table().note_help();
  updated_revision_ = board_.cursor().described_revision();
}

void Application::settle() {
  entry_.update();
  study().filing().keep_work();
  const auto remember = [&](const Phrase& setting, std::string_view name) {
    if (preferences_.get(setting) != name) preferences_.set(setting, std::string(name));
  };
  remember(last_mode, mode_name(chosen_mode()));
  remember(last_game, facts(board_.game()).id);
}

void Application::choose_mode(ModeId mode) {
  if (mode == this->mode()) return;
  // A lesson has a rule set of its own, which must not replace the one that was in use before Learn.
  const Game shown = entry_.mode().history().game();
  if (this->mode() != ModeId::Learn) game_before_learn_ = shown;
  const Game game = same_family(shown, game_before_learn_) ? game_before_learn_ : shown;
  entry_.mode().leave();
  entry_.set_mode(mode_with_id(mode));
  entry_.mode().enter(game);
  entry_.show_afresh();
}

void Application::choose_game(Game game) {
  choose_mode(chosen_mode());
  if (game != entry_.mode().history().game()) entry_.mode().choose_game(game);
  entry_.update();
}

void Application::open_in_study(Record record) {
  choose_mode(ModeId::Study);
  study().open(std::move(record));
  entry_.update();
}

void Application::play_from(History history) {
  choose_mode(ModeId::Play);
  table().start_from(std::move(history));
  entry_.show_afresh();
}

Result<std::string> Application::write_backup() {
  preferences_.save_if_changed();
  const Document& document = study().document();
  return Backup::write_all(files_, storage_.folders(),
                           document.is_modified() ? document.games().file_text() : "");
}

Result<void> Application::load_backup(std::string_view bytes) {
  Backup backup;
  if (auto unpacked = backup.unpack(bytes); !unpacked) return unpacked;
  Storage theirs(backup, Backup::folders(), Storage::Access::ReadOnly, notices_);
  preferences_.adopt(Settings(theirs));
  learn().add_progress_from(theirs);
  table().add_games_from(theirs);
  if (!backup.study().empty()) {
    choose_mode(ModeId::Study);
    study().paste(backup.study());
  }
  return {};
}

ModeId Application::chosen_mode() const {
  if (mode() == ModeId::Guess) return features_->coach.guessing().home();
  return mode() == ModeId::Retry ? features_->coach.retry().home() : mode();
}

void Application::press(Square square) {
  const auto takes_it = [&](Feature* feature) {
    pressed_ = feature->click(square) ? feature : nullptr;
    return pressed_ != nullptr;
  };
  pen_.rub_out_loose();
  if (std::ranges::any_of(features_->in_every_mode, takes_it) || takes_it(&entry_.mode())) return;
  entry_.press(square);
}

void Application::drag(Point point) { pressed_ != nullptr ? pressed_->drag(point) : entry_.drag_to(point); }

void Application::release(std::optional<Square> square) {
  pressed_ != nullptr ? std::exchange(pressed_, nullptr)->release(square) : entry_.release(square);
}

bool Application::back_out() {
  if (pen_.is_in_hand()) {
    pen_.put_down();
    return true;
  }
  if (presentation().back_out()) return true;
  if (board_.cursor().selection()) {
    board_.cursor().clear_selection();
    return true;
  }
  if (entry_.cancel()) return true;
  // A score is not thrown away by one key too many.
  const Guessing& guessing = coach().guessing();
  const bool may_leave = mode() == ModeId::Guess ? guessing.guesses().empty() || guessing.is_finished()
                                                 : mode() == ModeId::Retry;
  if (!may_leave) return mode() == ModeId::Play && table().decline();
  choose_mode(chosen_mode());
  return true;
}

Scene Application::scene() const {
  const Cursor& cursor = board_.cursor();
  const Side near_side = entry_.mode().near_side();
  Scene scene{.game = cursor.shown().line.game(),
              .colours = preferences_.disc_colours(),
              .near_side = preferences_.get(settings::board_flipped) ? opponent(near_side) : near_side};
  cursor.shows_root() ? entry_.add_to(scene) : add_location(scene, cursor.shown());
  for (const Feature* feature : features_->in_every_mode) feature->decorate(scene);
  entry_.mode().decorate(scene);
  pen_.decorate(scene);
  features_->proofs.draw_map(scene);
  return scene;
}

Engines& Application::engines() { return features_->engines; }
Table& Application::table() { return features_->table; }
Study& Application::study() { return features_->study; }
Exploration& Application::exploration() { return features_->exploration; }
Learn& Application::learn() { return features_->learn; }
Debugger& Application::debugger() { return features_->debugger; }
Stepper& Application::stepper() { return features_->stepper; }
MoveExplorer& Application::explorer() { return features_->explorer; }
Threats& Application::threats() { return features_->threats; }
Proofs& Application::proofs() { return features_->proofs; }
Coach& Application::coach() { return features_->coach; }
Presentation& Application::presentation() { return features_->presentation; }

Mode& Application::mode_with_id(ModeId id) {
  const std::array<Mode*, 5> modes{&table(), &study(), &learn(), &coach().retry(), &coach().guessing()};
  return *modes[static_cast<std::size_t>(id)];
}

}  // namespace hopscope::app
