// Plays the sounds on one OpenAL device, real or loopback, several at a time.
#pragma once

#include <array>
#include <cstddef>
#include <memory>

#include <AL/al.h>
#include <AL/alc.h>

#include "app/services/sound.hpp"
#include "imgui_layer/sound/synthesis.hpp"

namespace hopscope::ui {

class Mixer final : public app::Speaker {
 public:
  // Takes over the device. Nothing comes back if that is null or will not start.
  static std::unique_ptr<Mixer> open(ALCdevice* device, const ALCint* attributes = nullptr);

  ~Mixer() override;
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  void play(app::Sound sound) override;
  [[nodiscard]] bool playing() const;
  // False for good once the device has been unplugged, or its sound server has ended.
  [[nodiscard]] bool connected() const;

  // Stops the device mixing silence, which costs CPU, until the next sound.
  void rest();

 private:
  Mixer(ALCdevice* device, ALCcontext* context);

  ALCdevice* device_;
  ALCcontext* context_;
  std::array<ALuint, all_sounds.size()> buffers_{};
  std::array<ALuint, 6> voices_{};
  std::size_t oldest_voice_ = 0;
  bool resting_ = false;
};

}  // namespace hopscope::ui
