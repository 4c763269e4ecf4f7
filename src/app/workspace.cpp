#include "app/workspace.hpp"

namespace hopscope::app {

Workspace::Workspace(const Services& services)
    : workers(services.workers),
      files(services.files),
      storage(services.files, services.folders, services.access, notices),
      settings(storage),
      random(services.seed),
      launcher(services.launcher),
      cursor(History(Game::Checkers)),
      speaker_(services.speaker) {}

void Workspace::sound(Sound sound) {
  if (!settings.get(settings::muted) && mode->is_audible()) speaker_.play(sound);
}

}  // namespace hopscope::app
