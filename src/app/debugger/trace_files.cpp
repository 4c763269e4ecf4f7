#include "app/debugger/trace_files.hpp"

#include "ai/audit/audit.hpp"
#include "ai/trace/export.hpp"
#include "ai/trace/import.hpp"

namespace hopscope::app {

void TraceFiles::update() {
  take_from(reading_, opened_);
  take_from(reloading_, reloaded_);
  if (watch_) look_for_change();
  if (const auto written = writing_.take()) {
    *written ? notices_.tell("Exported to " + **written) : notices_.report(written->error().message());
  }
}

void TraceFiles::open(const std::string& path) { reading_ = read(path); }

void TraceFiles::receive(const EngineLink& link, const History& history, const ai::SearchSettings& limits) {
  reading_ = {workers_, [link, history, limits](auto& control) -> Result<TraceFile> {
                const auto [reply, decision] = link.search_with_trace(history, limits, control.stop_token());
                if (decision && *decision) return TraceFile::of(**decision);
                const Fault no_tree{"", "it sent no search tree, as it would through the option " +
                                            std::string(ai::trace_option)};
                return fail((decision ? decision->error()
                             : reply  ? no_tree
                                      : reply.error())
                                .within(link.profile().name));
              }};
}

void TraceFiles::repeat(const std::string& player, const History& history,
                        const ai::SearchSettings& settings) {
  reading_ = {workers_, [player, history, settings](auto& control) -> Result<TraceFile> {
                const ai::Trace trace = ai::trace_search(history, settings, control.stop_token());
                return TraceFile::of({trace, player, ai::audit::examine(trace, control.stop_token())});
              }};
}

void TraceFiles::watch(const TraceFile& file) {
  stop_watching();
  watch_ = {file.path, file.stamp, file.stamp};
}

void TraceFiles::stop_watching() {
  watch_.reset();
  reloading_ = {};
  reloaded_.reset();
}

Job<Result<TraceFile>> TraceFiles::read(const std::string& path) const {
  return {workers_, [&files = files_, path](auto& control) -> Result<TraceFile> {
            ai::this_engine();  // takes a moment the first time, and the window is about to ask
            const std::optional<FileStamp> stamp = files.stamp(path);
            auto bytes = files.read(path, ai::largest_trace_file);
            if (!bytes) return fail(bytes.error());
            const auto trace = ai::read_trace(std::move(*bytes));
            if (!trace) return fail(trace.error().within(path));
            return TraceFile{path, stamp, *trace, ai::audit::examine(*trace, control.stop_token())};
          }};
}

void TraceFiles::take_from(Job<Result<TraceFile>>& job, std::optional<TraceFile>& file) {
  auto result = job.take();
  if (!result) return;
  if (!*result) return notices_.report(result->error().message());
  file = std::move(**result);
}

// A file that is still being written would open cut short, so it must look the same twice running.
void TraceFiles::look_for_change() {
  constexpr double seconds_between_looks = 0.5;
  if (clock_.now() >= watch_->next_look) {
    watch_->next_look = clock_.now() + seconds_between_looks;
    const std::optional<FileStamp> stamp = files_.stamp(watch_->path);
    if (std::exchange(watch_->seen, stamp) == stamp && stamp && stamp != watch_->read) {
      watch_->read = stamp;
      reloading_ = read(watch_->path);
    }
  }
  clock_.wake_at(watch_->next_look);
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
