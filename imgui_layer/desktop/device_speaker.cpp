#include "imgui_layer/desktop/device_speaker.hpp"

#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include <dlfcn.h>

#include "imgui_layer/desktop/mixer.hpp"

namespace hopscope::ui {
namespace {

// Longer than any sound, and than the gap between hops: waking a device can clip the start of the next.
constexpr std::chrono::seconds quiet_before_rest{3};

// While the device is opening, only the newest few sounds are kept.
constexpr std::size_t most_sounds_waiting = 3;

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets the signature
void ignore_alsa_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                           const char* /*format*/, ...) {}

// OpenAL loads ALSA, which prints a dozen lines where there is no sound card. The library is left loaded so
// that it keeps the handler.
void hush_alsa() {
  void* const alsa = dlopen("libasound.so.2", RTLD_NOW);
  void* const set_handler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
  if (set_handler != nullptr)
    reinterpret_cast<int (*)(decltype(&ignore_alsa_complaint))>(set_handler)(ignore_alsa_complaint);
}

}  // namespace

DeviceSpeaker::DeviceSpeaker(std::string device) {
  setenv("ALSOFT_LOGLEVEL", "0", 0);  // Unless the user has asked for OpenAL's log.
  thread_ =
      std::jthread([this, name = std::move(device)](const std::stop_token& stop) { serve(stop, name); });
}

void DeviceSpeaker::play(app::Sound sound) {
  const std::scoped_lock lock(mutex_);
  if (waiting_.size() == most_sounds_waiting) waiting_.pop_front();
  waiting_.push_back(sound);
  changed_.notify_one();
}

void DeviceSpeaker::serve(const std::stop_token& stop, const std::string& device) {
  hush_alsa();
  std::unique_ptr<Mixer> mixer;
  const auto open_device = [&] {
    mixer.reset();  // First, as a card may take only one user.
    mixer = Mixer::open(alcOpenDevice(device.empty() ? nullptr : device.c_str()));
    lacks_device_ = !mixer;
  };
  // A resting device may be found lost only as it is woken, so the question comes after the sounds.
  const auto played = [&](const std::deque<app::Sound>& sounds) {
    if (!mixer) return false;
    for (const app::Sound sound : sounds) mixer->play(sound);
    return mixer->connected();
  };
  open_device();
  const auto has_work = [this] { return !waiting_.empty(); };
  while (true) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, stop, quiet_before_rest, has_work)) {
      lock.unlock();
      if (mixer) mixer->rest();
      lock.lock();
      if (!changed_.wait(lock, stop, has_work)) return;
    }
    const auto sounds = std::exchange(waiting_, {});
    lock.unlock();
    if (played(sounds)) continue;
    open_device();
    played(sounds);
  }
}

}  // namespace hopscope::ui
