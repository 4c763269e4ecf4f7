#include "app/debugger/node_finder.hpp"

#include "ai/trace/filter.hpp"

namespace hopscope::app {

void NodeFinder::update() {
  if (auto found = job_.take()) found_ = std::move(found);
}

void NodeFinder::find(const ai::Trace& trace, const std::string& query) {
  if (std::exchange(query_, query) == query) return;
  const auto filter = ai::read_node_filter(query);
  complaint_ = filter ? "" : filter.error().message();
  job_ = {};
  if (!filter || query.empty()) return found_.reset();
  job_ = {workers_, [trace, filter = *filter](auto& control) {
            // A node that is asked for by number is recorded if need be.
            const bool is_missing = filter.id && trace.find(*filter.id) == nullptr;
            const ai::Trace wider =
                is_missing ? trace.opened(*filter.id, control.stop_token()).value_or(trace) : trace;
            return Found{wider, ai::filter_nodes(wider, filter, control.stop_token())};
          }};
}

}  // namespace hopscope::app
