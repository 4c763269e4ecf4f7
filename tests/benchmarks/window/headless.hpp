// The whole program with real threads and no OpenGL, which times the frames that it builds.
#pragma once

#include <chrono>
#include <thread>
#include <vector>

#include "app/services/thread_workers.hpp"
#include "imgui_layer/shell/launch.hpp"
#include "imgui_layer/widgets/landmarks.hpp"
#include "imgui_layer/window/gui.hpp"
#include "posix/disk_files.hpp"
#include "tests/app/support/world.hpp"
#include "tests/benchmarks/measures.hpp"

namespace hopscope::bench {

class Headless final : private ui::Host, private ui::Renderer {
 public:
  // The first frames build the fonts and the pieces' pictures, and are not counted.
  Headless() {
    for (int i = 0; i < 3; ++i) frame();
    frame_seconds_.clear();
  }

  [[nodiscard]] ui::Shell& shell() { return shell_; }
  [[nodiscard]] app::Application& app() { return app_; }
  [[nodiscard]] bool busy() const { return workers_.busy(); }
  // The processor time of the window's thread, for each frame.
  [[nodiscard]] const std::vector<double>& frame_seconds() const { return frame_seconds_; }

  void push(ui::InputEvent event) { gui_.input().push(std::move(event)); }

  // Frames come at a screen's pace, which leaves the caches as cold as they would be.
  void frame() {
    std::this_thread::sleep_for(std::chrono::milliseconds(8));
    gui_.refresh_theme(1);
    const Stopwatch stopwatch;
    gui_.build_frame(shell_, {1600, 900}, clock_.wall_seconds());
    frame_seconds_.push_back(stopwatch.cpu_seconds());
  }

  // Where a landmark is, from a frame that is not counted: a real window records none.
  [[nodiscard]] std::optional<ui::Rect> locate(std::string_view name) {
    ui::record_landmarks(true);
    frame();
    frame_seconds_.pop_back();
    const ui::Landmark* const found = ui::find_landmark(name);
    const auto rect = found != nullptr ? std::optional(found->rect) : std::nullopt;
    ui::record_landmarks(false);
    return rect;
  }

 private:
  using ui::Host::upload;
  void wake() override {}
  void set_title(const std::string& /*title*/) override {}
  void close() override {}
  ui::Texture upload(const ui::Image& /*image*/) override { return ui::Texture{1}; }
  void release(ui::Texture /*texture*/) override {}
  void reload_fonts() override {}
  std::optional<ui::Texture> render(const ui::Model& /*model*/, int /*width*/, int /*height*/) override {
    return ui::Texture{};
  }

  test::ScratchFolder folder_;
  test::Ear ear_;
  posix::DiskFiles files_;
  app::ThreadWorkers workers_{[] {}};
  ui::Gui gui_{*this};
  app::Application app_{{workers_, files_, ear_, {folder_.path("config"), folder_.path("data")}}};
  ui::Shell shell_{app_, *this};
  Stopwatch clock_;
  std::vector<double> frame_seconds_;
};

}  // namespace hopscope::bench
