// Opening, auditing, reloading and exporting traces, in the background.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/engines/engine_link.hpp"
#include "app/services/clock.hpp"
#include "app/services/files.hpp"
#include "app/services/job.hpp"
#include "app/services/notices.hpp"

namespace hopscope::app {

struct TraceFile {
  std::string path;
  std::optional<FileStamp> stamp;  // as it was just before it was read
  ai::Trace trace;
  ai::audit::Findings findings;
  std::string sender;  // the engine that it came straight from. It then has no path.

  static TraceFile of(const Decision& sent) {
    return {.trace = sent.trace, .findings = sent.findings, .sender = sent.sender};
  }
};

class TraceFiles {
 public:
  TraceFiles(Clock& clock, Workers& workers, Files& files, Notices& notices)
      : clock_(clock), workers_(workers), files_(files), notices_(notices) {}

  // Whatever goes wrong becomes a notice.
  void update();
  [[nodiscard]] bool is_working() const { return reading_.pending() || writing_.pending(); }

  void open(const std::string& path);
  // Has an outside engine search, and opens the trace that it sends.
  void receive(const EngineLink& link, const History& history, const ai::SearchSettings& limits);
  // The same for Hopscope's own engine, which played a game under this name.
  void repeat(const std::string& player, const History& history, const ai::SearchSettings& settings);
  [[nodiscard]] bool is_opening() const { return reading_.pending(); }
  void stop_opening() { reading_ = {}; }
  // The trace that has just been read, once.
  std::optional<TraceFile> take_opened() { return std::exchange(opened_, std::nullopt); }

  // Reads the file again whenever it has changed and then been left alone for a moment.
  void watch(const TraceFile& file);
  void stop_watching();
  std::optional<TraceFile> take_reloaded() { return std::exchange(reloaded_, std::nullopt); }

  // Everything that is recorded.
  void export_json(const ai::Trace& trace, const std::string& path);
  // A node and the plies just below it.
  void export_dot(const ai::Trace& trace, ai::TraceNodeId top, const std::string& path);
  // Something already made from a trace, such as its picture.
  void export_text(std::string text, const std::string& path) {
    write(path, [text = std::move(text)] { return text; });
  }

 private:
  struct Watch {
    std::string path;
    std::optional<FileStamp> read;
    std::optional<FileStamp> seen;  // at the last look
    double next_look = 0;
  };

  [[nodiscard]] Job<Result<TraceFile>> read(const std::string& path) const;
  void take_from(Job<Result<TraceFile>>& job, std::optional<TraceFile>& file);
  void look_for_change();
  void write(const std::string& path, std::function<std::string()> text);

  Clock& clock_;
  Workers& workers_;
  Files& files_;
  Notices& notices_;
  std::optional<Watch> watch_;
  std::optional<TraceFile> opened_;
  std::optional<TraceFile> reloaded_;
  Job<Result<TraceFile>> reading_;
  Job<Result<TraceFile>> reloading_;
  Job<Result<std::string>> writing_;
};

}  // namespace hopscope::app
