#include "imgui_layer/desktop/mixer.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <AL/alext.h>

namespace hopscope::ui {
namespace {

// Pausing is an extension, which a device may lack.
void call_pause_extension(ALCdevice* device, const char* function) {
  if (alcIsExtensionPresent(device, "ALC_SOFT_pause_device") == ALC_TRUE)
    reinterpret_cast<LPALCDEVICEPAUSESOFT>(alcGetProcAddress(device, function))(device);
}

}  // namespace

std::unique_ptr<Mixer> Mixer::open(ALCdevice* device, const ALCint* attributes) {
  if (device == nullptr) return nullptr;
  if (ALCcontext* const context = alcCreateContext(device, attributes))
    return std::unique_ptr<Mixer>(new Mixer(device, context));
  alcCloseDevice(device);
  return nullptr;
}

Mixer::Mixer(ALCdevice* device, ALCcontext* context) : device_(device), context_(context) {
  alcMakeContextCurrent(context_);
  alGenBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
  alGenSources(static_cast<ALsizei>(voices_.size()), voices_.data());
  for (const app::Sound sound : all_sounds) {
    const auto samples = synthesise(sound);
    alBufferData(buffers_[static_cast<std::size_t>(sound)], AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(std::span(samples).size_bytes()), sample_rate);
  }
}

Mixer::~Mixer() {
  alcMakeContextCurrent(context_);
  alDeleteSources(static_cast<ALsizei>(voices_.size()), voices_.data());
  alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context_);
  alcCloseDevice(device_);
}

void Mixer::play(app::Sound sound) {
  if (std::exchange(resting_, false)) call_pause_extension(device_, "alcDeviceResumeSOFT");
  alcMakeContextCurrent(context_);
  const ALuint voice = voices_[oldest_voice_];
  oldest_voice_ = (oldest_voice_ + 1) % voices_.size();
  alSourceStop(voice);
  alSourcei(voice, AL_BUFFER, static_cast<ALint>(buffers_[static_cast<std::size_t>(sound)]));
  alSourcePlay(voice);
}

bool Mixer::playing() const {
  alcMakeContextCurrent(context_);
  return std::ranges::any_of(voices_, [](ALuint voice) {
    ALint state = AL_STOPPED;
    alGetSourcei(voice, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
  });
}

bool Mixer::connected() const {
  ALCint answer = ALC_TRUE;
  alcGetIntegerv(device_, ALC_CONNECTED, 1, &answer);
  return answer == ALC_TRUE;
}

void Mixer::rest() {
  if (!std::exchange(resting_, true)) call_pause_extension(device_, "alcDevicePauseSOFT");
}

}  // namespace hopscope::ui
