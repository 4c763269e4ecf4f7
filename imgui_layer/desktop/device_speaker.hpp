// The system's audio device. It is opened and played on a thread of its own, so it never holds up a frame.
// While it is missing or lost, each sound tries to open it again.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>

#include "app/services/sound.hpp"

namespace hopscope::ui {

// Construct it before any other thread starts, as it sets an environment
// variable.
class DeviceSpeaker final : public app::Speaker {
 public:
  // An empty name is the default device.
  explicit DeviceSpeaker(std::string device = {});

  void play(app::Sound sound) override;
  [[nodiscard]] bool lacks_device() const override { return lacks_device_; }

 private:
  void serve(const std::stop_token& stop, const std::string& device);

  std::atomic<bool> lacks_device_ = false;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<app::Sound> waiting_;
  std::jthread thread_;  // Last, so that it stops first.
};

}  // namespace hopscope::ui
