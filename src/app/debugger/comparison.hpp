// A second search beside the one on show: Hopscope's with other techniques, a trace file, or a search that
// was kept.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ai/trace/difference.hpp"
#include "app/debugger/trace_files.hpp"

namespace hopscope::app {

// Places in whatever is kept for each of the two searches.
inline constexpr std::size_t first_search = 0;
inline constexpr std::size_t second_search = 1;

struct NamedTrace {
  std::string name;
  ai::Trace trace;
};

// "Minimax", "Alpha-beta", or the name of the engine.
std::string search_name(const ai::Trace& trace);

class Comparison {
 public:
  // Each trace has its node of the difference recorded, if it has that node at all.
  struct Pair {
    std::array<NamedTrace, 2> searches;
    std::optional<ai::Difference> difference;
    std::vector<ai::MoveDifference> moves;
  };

  Comparison(Clock& clock, Workers& workers, Files& files, Notices& notices)
      : workers_(workers), files_(clock, workers, files, notices) {}

  void update();
  // Another search is on show, or none. An experiment ends, while a file or a kept search stays.
  void set_first(std::optional<NamedTrace> first);

  // An experiment: Hopscope's search of the same position, with the same budget or to the same depth.
  [[nodiscard]] bool can_experiment() const { return first_ && first_->trace.deciding_root() != nullptr; }
  // The search on show is no experiment on itself.
  [[nodiscard]] bool can_try(ai::Techniques techniques) const {
    return can_experiment() &&
           (!first_->trace.can_be_repeated() || techniques != first_->trace.settings().techniques);
  }
  void run_with(ai::Techniques techniques);
  // It is read again whenever it changes.
  void open(const std::string& path) { files_.open(path); }
  // Keeps the search on show, to stand beside the next ones.
  void keep();
  void close();

  [[nodiscard]] const std::optional<NamedTrace>& first() const { return first_; }
  // Those of the experiment, if there is one.
  [[nodiscard]] const std::optional<ai::Techniques>& techniques() const { return techniques_; }
  [[nodiscard]] bool is_open() const { return techniques_ || kept_ || files_.is_working(); }
  [[nodiscard]] bool is_working() const { return job_.pending() || files_.is_working(); }
  [[nodiscard]] const std::optional<Pair>& pair() const { return pair_; }

 private:
  void start();

  Workers& workers_;
  TraceFiles files_;
  std::optional<NamedTrace> first_;
  std::optional<ai::Techniques> techniques_;
  std::optional<NamedTrace> kept_;
  std::optional<Pair> pair_;
  Job<Pair> job_;
};

}  // namespace hopscope::app
