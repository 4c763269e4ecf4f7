// The game's sounds, made from a few dying sine waves each: wooden knocks and soft chimes.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "app/services/sound.hpp"

namespace hopscope::ui {

inline constexpr int sample_rate = 44100;

inline constexpr std::array all_sounds{app::Sound::Move, app::Sound::Hop, app::Sound::Kinging,
                                       app::Sound::Refusal, app::Sound::GameEnd};

// One channel, which starts and ends in silence.
std::vector<std::int16_t> synthesise(app::Sound sound);

}  // namespace hopscope::ui
