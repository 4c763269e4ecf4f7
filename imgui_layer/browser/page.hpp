// The page's script, as the program calls it. page/bridge.d.ts lists what it offers.
#pragma once

#include <functional>
#include <span>
#include <utility>

#include <emscripten/proxying.h>
#include <emscripten/threading.h>
#include <emscripten/val.h>

namespace hopscope::ui {

class Page {
 public:
  explicit Page(emscripten::val script) : script_(std::move(script)) {}

  // Only on the page's own thread.
  template <class Answer = void, class... Arguments>
  Answer call(const char* name, Arguments&&... arguments) const {
    return script_.call<Answer>(name, std::forward<Arguments>(arguments)...);
  }

  // From any thread: runs `work` on the page's, without waiting for it.
  void post(std::function<void()> work) {
    if (emscripten_is_main_runtime_thread()) return work();
    queue_.proxyAsync(emscripten_main_runtime_thread_id(), std::move(work));
  }

  // A typed array over the program's own memory, which the script must copy if it keeps it.
  template <class T>
  static emscripten::val view(std::span<const T> items) {
    return emscripten::val(emscripten::typed_memory_view(items.size(), items.data()));
  }

 private:
  emscripten::val script_;
  emscripten::ProxyingQueue queue_;
};

}  // namespace hopscope::ui
