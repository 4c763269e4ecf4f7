// The program as the page's script sees it, in place of a main(). page/bridge.d.ts has the same list.
#include <random>

#include <emscripten/bind.h>

#include "app/services/thread_workers.hpp"
#include "imgui_layer/browser/browser_files.hpp"
#include "imgui_layer/browser/browser_speaker.hpp"
#include "imgui_layer/browser/browser_window.hpp"
#include "imgui_layer/browser/key_names.hpp"
#include "imgui_layer/shell/shell.hpp"
#include "imgui_layer/widgets/landmarks.hpp"

namespace hopscope::ui {
namespace {

struct Program {
  explicit Program(emscripten::val script) : page(std::move(script)) {}

  // Once the stored files have been adopted.
  void start() {
    application.emplace(app::Services{.workers = workers,
                                      .files = files,
                                      .speaker = speaker,
                                      .folders = {.config = "/.hopscope/config", .data = "/.hopscope/data"},
                                      .seed = std::random_device()()});
    shell.emplace(*application, window);
    shell->welcome();
  }

  void report(std::string problem) {
    application->notices().report(std::move(problem));
    window.wake();
  }

  // Returns whether the key is one that the window knows.
  bool press_key(const std::string& name, Mods mods, bool repeat) {
    const std::optional<KeyPress> press = key_press_named(name, mods, repeat);
    if (press) window.push(*press);
    return press.has_value();
  }

  Page page;
  BrowserFiles files{page};
  BrowserSpeaker speaker{page};
  BrowserWindow window{page};
  app::ThreadWorkers workers{[this] { window.wake(); }};
  std::optional<app::Application> application;
  std::optional<Shell> shell;
};

void bind_values() {
  using emscripten::value_object;
  value_object<ImVec2>("Point").field("x", &ImVec2::x).field("y", &ImVec2::y);
  value_object<Rect>("Rect").field("min", &Rect::Min).field("max", &Rect::Max);
  value_object<Mods>("Mods").field("ctrl", &Mods::ctrl).field("shift", &Mods::shift).field("alt", &Mods::alt);
  value_object<Insets>("Insets")
      .field("left", &Insets::left)
      .field("top", &Insets::top)
      .field("right", &Insets::right)
      .field("bottom", &Insets::bottom);
  value_object<Screen>("Screen")
      .field("width", &Screen::width)
      .field("height", &Screen::height)
      .field("ratio", &Screen::ratio)
      .field("touch", &Screen::touch)
      .field("insets", &Screen::insets);
  value_object<FieldText>("FieldText")
      .field("text", &FieldText::text)
      .field("selectionStart", &FieldText::selection_start)
      .field("selectionEnd", &FieldText::selection_end);
  value_object<ActiveField>("ActiveField")
      .field("name", &ActiveField::name)
      .field("content", &ActiveField::content)
      .field("rect", &ActiveField::rect)
      .field("hasLines", &ActiveField::has_lines)
      .field("isProse", &ActiveField::is_prose);
  value_object<Landmark>("Landmark")
      .field("name", &Landmark::name)
      .field("rect", &Landmark::rect)
      .field("control", &Landmark::control)
      .field("enabled", &Landmark::enabled)
      .field("selected", &Landmark::selected);
}

}  // namespace

// clang-format off
EMSCRIPTEN_BINDINGS(program) {
  using std::string;
  bind_values();
  emscripten::class_<Program>("Program")
      .constructor<emscripten::val>()
      .function("start", &Program::start)
      .function("report", &Program::report)
      .function("adoptFile", +[](Program& p, const string& path, string bytes, double modified) {
        p.files.adopt(path, std::move(bytes), modified);
      })
      .function("forgetFile", +[](Program& p, const string& path) { p.files.forget(path); })

      .function("setScreen", +[](Program& p, const Screen& screen) { p.window.set_screen(screen); })
      .function("drawFrame", +[](Program& p, double now) { return p.window.draw_frame(*p.shell, now); })
      .function("catchUp", +[](Program& p, double now) { p.window.catch_up(*p.shell, now); })
      .function("loseContext", +[](Program& p) { p.window.lose_context(); })
      .function("restoreContext", +[](Program& p) { p.window.restore_context(); })

      .function("touch", +[](Program& p, int finger, int phase, ImVec2 at) {
        p.window.push(Touch{finger, static_cast<Touch::Phase>(phase), at});
      })
      .function("moveMouse", +[](Program& p, ImVec2 to) { p.window.push(MouseMove{to}); })
      .function("loseMouse", +[](Program& p) { p.window.push(MouseMove{nowhere}); })
      .function("changeButton", +[](Program& p, int button, bool down) {
        p.window.push(ButtonChange{static_cast<MouseButton>(button), down});
      })
      .function("turnWheel", +[](Program& p, ImVec2 steps) { p.window.push(WheelTurn{steps}); })
      .function("holdMods", +[](Program& p, Mods held) { p.window.push(ModsChange{held}); })
      .function("pressKey", &Program::press_key)
      .function("rewriteField", +[](Program& p, const FieldText& text) { p.window.push(text); })
      .function("typeMove", +[](Program& p, string text) { p.window.push(TypedMove{std::move(text)}); })
      .function("paste", +[](Program& p, string text) { p.window.paste(std::move(text)); })
      .function("dropFile", +[](Program& p, string path) { p.window.push(DroppedFiles{{std::move(path)}}); })
      .function("finishUpload", +[](Program& p, string path) { p.window.finish_upload(std::move(path)); })
      .function("openLink", +[](Program& p, string fragment) { p.window.push(OpenedLink{std::move(fragment)}); })

      .function("recordLandmarks", +[](Program& p) {
        record_landmarks(true);
        p.window.wake();
      })
      .function("landmarks", +[](Program&) { return emscripten::val::array(landmarks().begin(), landmarks().end()); });
}
// clang-format on

}  // namespace hopscope::ui
