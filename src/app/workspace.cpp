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
  constexpr Switch told_of_no_device{"sound.told_of_no_device"};
  if (settings.get(settings::muted) || !mode->is_audible()) return;
  speaker_.play(sound);
  if (!lacks_sound_device() || settings.get(told_of_no_device)) return;
  settings.set(told_of_no_device, true);
  notices.report(std::string(no_sound_device));
}

}  // namespace hopscope::app
