// Plays the sounds through the page's Web Audio.
#pragma once

#include <map>

#include "imgui_layer/browser/page.hpp"
#include "imgui_layer/sound/synthesis.hpp"

namespace hopscope::ui {

class BrowserSpeaker final : public app::Speaker {
 public:
  explicit BrowserSpeaker(Page& page) : page_(page) {}

  void play(app::Sound sound) override {
    std::vector<std::int16_t>& samples = made_[sound];
    if (samples.empty()) samples = synthesise(sound);
    page_.call("play", Page::view<std::int16_t>(samples), sample_rate);
  }

 private:
  Page& page_;
  std::map<app::Sound, std::vector<std::int16_t>> made_;
};

}  // namespace hopscope::ui
