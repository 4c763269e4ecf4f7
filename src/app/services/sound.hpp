// The sounds of a game, and the small interface behind which a platform plays them.
#pragma once

#include <cstdint>
#include <string_view>

namespace hopscope::app {

enum class Sound : std::uint8_t { Move, Hop, Kinging, Refusal, GameEnd };

inline constexpr std::string_view no_sound_device = "There is no sound device, so Hopscope is silent.";

class Speaker {
 public:
  virtual ~Speaker() = default;

  // Starts the sound and returns at once.
  virtual void play(Sound sound) = 0;
  // Whether it has turned out that there is nothing to play on.
  [[nodiscard]] virtual bool lacks_device() const { return false; }
};

}  // namespace hopscope::app
