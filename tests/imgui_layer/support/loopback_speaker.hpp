// A speaker that a test can listen to: the real mixer, on OpenAL's loopback device.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "app/services/sound.hpp"
#include "imgui_layer/desktop/mixer.hpp"

namespace hopscope::ui {

class LoopbackSpeaker final : public app::Speaker {
 public:
  LoopbackSpeaker();

  void play(app::Sound sound) override { mixer_->play(sound); }

  // What comes out from now until every sound has ended. Empty if nothing is playing.
  std::vector<std::int16_t> listen();

  // Listens, and names each sound that was in it, in the order of the enumeration.
  std::vector<app::Sound> hear();

 private:
  ALCdevice* device_;
  std::unique_ptr<Mixer> mixer_;
};

}  // namespace hopscope::ui
