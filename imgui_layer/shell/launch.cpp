#include "imgui_layer/shell/launch.hpp"

#include "ai/levels.hpp"
#include "app/debugger/debugger.hpp"
#include "app/learn/learn.hpp"
#include "app/study/study.hpp"
#include "app/table/table.hpp"

namespace hopscope::ui {

void launch(Shell& shell, const Launch& request) {
  app::Application& app = shell.app();
  if (request.may_welcome && !request.file && !request.game && !request.position && !request.mode)
    shell.welcome();
  if (request.mode || request.position) app.choose_mode(request.mode.value_or(app::ModeId::Play));
  if (request.position && app.mode() == app::ModeId::Play) {
    app.table().start_from(*request.position);
  } else if (request.position && app.mode() == app::ModeId::Study) {
    app.open_in_study(Record(*request.position));
  } else if (request.game) {
    app.choose_game(*request.game);
  }
  app.entry().show_afresh();
  if (request.file && request.mode == app::ModeId::Learn && app::is_game_file(*request.file)) {
    app.learn().open_problems(app.files(), *request.file,
                              request.encoding.value_or(std::string(utf8_encoding)));
  } else if (request.file && request.encoding) {
    app.choose_mode(app::ModeId::Study);
    app.study().filing().open(*request.file, *request.encoding);
  } else if (request.file) {
    shell.open_file(*request.file);
  }
}

void pose(app::Application& app) {
  constexpr int pictured_level = 10;
  app.table().hold_computer(true);
  const History& root = app.board().cursor().root();
  if (app.debugger().trace() == nullptr)
    app.debugger().show_search(root, ai::level_settings(root.game(), pictured_level));
}

}  // namespace hopscope::ui
