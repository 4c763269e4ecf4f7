#include "app/debugger/trace_files.hpp"

#include "ai/trace/export.hpp"
#include "ai/trace/import.hpp"

namespace hopscope::app {

void TraceFiles::update() {
  if (auto read = reading_.take()) {
    if (*read) {
      opened_ = std::move(**read);
    } else {
      notices_.report(read->error().message());
    }
  }
  if (const auto written = writing_.take()) {
    *written ? notices_.tell("Exported to " + **written) : notices_.report(written->error().message());
  }
}

void TraceFiles::open(const std::string& path) {
  reading_ = {workers_, [&files = files_, path](auto& /*control*/) {
                ai::this_engine();  // takes a moment the first time, and the window is about to ask
                const auto refused = [&](const Fault& fault) { return fault.within(path); };
                return files.read(path, ai::largest_trace_file).and_then([&](std::string bytes) {
                  return ai::read_trace(std::move(bytes)).map_error(refused);
                });
              }};
}

void TraceFiles::export_json(const ai::Trace& trace, const std::string& path) {
  write(path, [trace] { return ai::trace_json(trace); });
}

void TraceFiles::export_dot(const ai::Trace& trace, ai::TraceNodeId top, const std::string& path) {
  constexpr int plies_in_a_graph = 2;
  write(path, [trace, top] { return ai::trace_dot(trace, trace.find(top), plies_in_a_graph); });
}

void TraceFiles::write(const std::string& path, std::function<std::string()> text) {
  writing_ = {workers_, [&files = files_, path, text = std::move(text)](auto& /*control*/) {
                return files.write(path, text()).map([&] { return path; });
              }};
}

}  // namespace hopscope::app
