#include "app/board/board_state.hpp"

namespace hopscope::app {

void BoardState::sound(Sound sound) {
  constexpr Switch told_of_no_device{"sound.told_of_no_device"};
  if (settings_.get(settings::muted) || !mode_->is_audible()) return;
  speaker_.play(sound);
  if (!lacks_sound_device() || settings_.get(told_of_no_device)) return;
  settings_.set(told_of_no_device, true);
  notices_.remark(std::string(no_sound_device));
}

}  // namespace hopscope::app
