#include "imgui_layer/shell/views.hpp"

#include <algorithm>

#include "app/links.hpp"
#include "app/stepper/jump_path_settings.hpp"
#include "imgui_layer/coach/coach_view.hpp"
#include "imgui_layer/coach/guess_view.hpp"
#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/collections/explore_view.hpp"
#include "imgui_layer/debugger/debugger_view.hpp"
#include "imgui_layer/engines/engines_view.hpp"
#include "imgui_layer/explorer/explorer_view.hpp"
#include "imgui_layer/handout/handout_view.hpp"
#include "imgui_layer/learn/learn_view.hpp"
#include "imgui_layer/maker/maker_view.hpp"
#include "imgui_layer/manual/manual_view.hpp"
#include "imgui_layer/picture/picture_view.hpp"
#include "imgui_layer/play/play_view.hpp"
#include "imgui_layer/proofs/proofs_view.hpp"
#include "imgui_layer/screen_reader/screen_reader_view.hpp"
#include "imgui_layer/sharing/sharing_view.hpp"
#include "imgui_layer/shell/look_view.hpp"
#include "imgui_layer/stepper/stepper_view.hpp"
#include "imgui_layer/study/study_view.hpp"

namespace hopscope::ui {
namespace {

std::string_view panel_showing(app::Exhibit exhibit) {
  if (exhibit == app::Exhibit::LegalMoves) return legal_moves_panel;
  if (exhibit == app::Exhibit::DrawCounters) return draw_counters_panel;
  if (exhibit == app::Exhibit::SearchPicture) return search_picture_panel;
  return exhibit == app::Exhibit::SearchTree ? search_tree_panel : jump_path_panel;
}

}  // namespace

bool belongs_on_screen(app::Application& app, std::string_view panel) {
  const bool waits = panel == legal_moves_panel || panel == draw_counters_panel || panel == jump_path_panel;
  if (!waits || app.mode() != app::ModeId::Learn) return true;
  const auto shows_it = [&](const app::Task& task) {
    return task.exhibit && panel_showing(*task.exhibit) == panel;
  };
  const app::Learn& learn = app.learn();
  return learn.bookmark() ? std::ranges::any_of(learn.bookmark()->lesson().tasks, shows_it)
                          : shows_it(learn.practice().task());
}

std::vector<std::unique_ptr<View>> make_views(app::Application& app, ViewHost& shell, Host& window) {
  app::BoardState& board = app.board();
  app::MoveEntry& entry = app.entry();
  app::Preferences& preferences = app.preferences();
  app::Notices& notices = app.notices();
  app::Files& files = app.files();
  app::Navigation& navigation = app;

  app::Debugger& debugger = app.debugger();
  const AskWhyNot why_not{[&] { return debugger.takes_questions(); },
                          [&](const History& before, const Move& move) {
                            debugger.ask_why_not(before, move);
                            shell.reveal(search_tree_panel);
                          }};
  app::Engines& engines = app.engines();
  const AskForTree tree{
      [&](const ai::NotedPlayer& player) {
        return debugger.takes_questions() && (player.is_hopscope || engines.are_available());
      },
      [&](const ai::NotedPlayer& player, const History& before, const ai::MoveNote& note) {
        debugger.choose_tab(app::Debugger::Tab::Tree);
        shell.reveal(search_tree_panel);
        if (player.is_hopscope) return debugger.files().repeat(player.name, before, player.to_repeat(note));
        engines.find_player(player.name,
                            [&, before, limits = player.to_repeat(note)](const app::EngineLink& link) {
                              debugger.files().receive(link, before, limits);
                            });
      }};
  const auto analysis = [&] { return debugger.analysis().own_result(); };
  const auto line_of = [&](const Effect& move) { return debugger.analysis().line_of(move); };
  const auto marks = [&] { return slip_marks(app.coach(), board); };
  const auto scene = [&] { return app.scene(); };
  const auto show_exhibit = [&](app::Exhibit exhibit) {
    using enum app::JumpPathView;
    if (exhibit == app::Exhibit::Unrolled) preferences.set(app::settings::jump_path_view, Unrolled);
    if (exhibit == app::Exhibit::Torus) preferences.set(app::settings::jump_path_view, Torus);
    shell.suggest(panel_showing(exhibit));
  };

  const auto lesson_texts = [&]() -> std::vector<std::string> {
    if (!board.is_in(app::ModeId::Learn)) return {};
    const app::Practice& practice = app.learn().practice();
    return {practice.task_text(), practice.feedback() ? practice.feedback()->text : practice.goal_line()};
  };

  const auto review_in_study = [&](const History& game, std::optional<Side> side) {
    if (app.study().editable_line(false) != game) return false;
    app.coach().start_review();
    if (side) app.coach().review()->list(opponent(*side), false);
    shell.reveal("review");
    return true;
  };

  std::vector<std::unique_ptr<View>> views;
  views.push_back(make_manual_view(board));
  views.push_back(make_play_view({app.table(), engines, board, entry, preferences, navigation, shell, marks,
                                  notices, files, review_in_study}));
  views.push_back(make_study_view(
      {app.study(), board, entry, preferences, notices, files, navigation, shell, window, marks}));
  views.push_back(make_explore_view(
      {app.exploration(), app.study(), board, entry, preferences, files, navigation, shell}));
  views.push_back(make_learn_view(
      {app.learn(), board, entry, preferences, notices, files, navigation, shell, show_exhibit}));
  const CoachDeps coach_deps{app.coach(), board, entry, preferences, notices, shell, why_not, tree};
  views.push_back(make_coach_view(coach_deps));
  views.push_back(make_guess_view(coach_deps));
  views.push_back(make_handout_view({app.study().document(), board, app.pen(), app.endings(), preferences,
                                     notices, files, app.workers(), window}));
  views.push_back(make_stepper_view({app.stepper(), board, entry, preferences, notices, files, scene}));
  views.push_back(make_explorer_view({app.explorer(), app.threats(), app.proofs(), board, entry, preferences,
                                      shell, why_not, analysis, line_of}));
  views.push_back(make_proofs_view({app.proofs(), board, entry, preferences, shell}));
  const DebuggerDeps debugger_deps{debugger, app.proofs(), board,      preferences,
                                   notices,  files,        navigation, shell};
  views.push_back(make_debugger_view(debugger_deps));
  views.push_back(make_picture_view(debugger_deps));
  if (engines.are_available())
    views.push_back(make_engines_view({engines, board, preferences, notices, shell, why_not.is_possible}));
  std::unique_ptr<LinkCopier> sharing = make_sharing_view(
      {preferences, notices, files, window, [&] { return app::link_to_view(app); },
       [&](const app::Link& link) { return app::follow_link(app, link); }, [&] { return app.write_backup(); },
       [&](std::string_view bytes) { return app.load_backup(bytes); }});
  views.push_back(make_maker_view({app.learn(), app.study(), board, notices, files, navigation, shell,
                                   [&links = *sharing](app::Link link) { links.copy(std::move(link)); }}));
  views.push_back(std::move(sharing));
  views.push_back(make_screen_reader_view({board, entry, preferences, notices, window, lesson_texts}));
  views.push_back(make_look_view(preferences));
  return views;
}

}  // namespace hopscope::ui
