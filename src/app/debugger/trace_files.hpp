// Opening and exporting traces, in the background.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "ai/trace/trace.hpp"
#include "app/services/files.hpp"
#include "app/services/job.hpp"
#include "app/services/notices.hpp"

namespace hopscope::app {

class TraceFiles {
 public:
  TraceFiles(Workers& workers, Files& files, Notices& notices)
      : workers_(workers), files_(files), notices_(notices) {}

  // Whatever goes wrong becomes a notice.
  void update();
  [[nodiscard]] bool is_working() const { return reading_.pending() || writing_.pending(); }

  void open(const std::string& path);
  // The trace that has just been read, once.
  std::optional<ai::Trace> take_opened() { return std::exchange(opened_, std::nullopt); }

  // Everything that is recorded.
  void export_json(const ai::Trace& trace, const std::string& path);
  // A node and the plies just below it.
  void export_dot(const ai::Trace& trace, ai::TraceNodeId top, const std::string& path);

 private:
  void write(const std::string& path, std::function<std::string()> text);

  Workers& workers_;
  Files& files_;
  Notices& notices_;
  std::optional<ai::Trace> opened_;
  Job<Result<ai::Trace>> reading_;
  Job<Result<std::string>> writing_;
};

}  // namespace hopscope::app
