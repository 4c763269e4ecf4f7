// The nodes that pass what is typed in the search box, found in the background.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/trace/trace.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class NodeFinder {
 public:
  struct Found {
    ai::Trace trace;  // which has them all recorded
    std::vector<ai::TraceNodeId> nodes;
  };

  explicit NodeFinder(Workers& workers) : workers_(workers) {}

  void update();
  // Does nothing if that is what it was last asked.
  void find(const ai::Trace& trace, const std::string& query);

  // What the last query to finish found.
  [[nodiscard]] const std::optional<Found>& found() const { return found_; }
  // What is wrong with the query, if anything.
  [[nodiscard]] const std::string& complaint() const { return complaint_; }

 private:
  Workers& workers_;
  std::string query_;
  std::string complaint_;
  std::optional<Found> found_;
  Job<Found> job_;
};

}  // namespace hopscope::app
