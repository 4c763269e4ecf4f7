// An outside engine as a background job uses it, and the search that it sends back.
#pragma once

#include <memory>
#include <string>

#include "ai/audit/findings.hpp"
#include "ai/outside/uci_engine.hpp"
#include "app/engines/budget.hpp"

namespace hopscope::app {

// What is remembered of an engine.
struct EngineProfile {
  std::string command;
  std::string name;
  Budget budget;       // for analysis
  Budget seat_budget;  // that it was last seated with
  ai::OptionValues options;
  bool offers_trace = false;
  bool sends_trace = true;  // with each move that it makes from a seat

  friend bool operator==(const EngineProfile&, const EngineProfile&) = default;
};

// A search. If an outside engine sent it, it has that engine's name and has been audited.
struct Decision {
  ai::Trace trace;
  std::string sender;
  ai::audit::Findings findings;
  bool has_failed = false;  // it ended in no legal move
};

// It owns all that it touches.
class EngineLink {
 public:
  struct TracedReply {
    Result<ai::UciEngine::Reply> reply;
    // Even an engine that then fails may have sent some of its search.
    std::optional<Result<Decision>> decision;
  };

  EngineLink(std::shared_ptr<ai::UciEngine> engine, EngineProfile profile)
      : engine_(std::move(engine)), profile_(std::move(profile)) {}

  [[nodiscard]] const EngineProfile& profile() const { return profile_; }
  // With its options as they were when the link was made. This waits for a search in hand.
  [[nodiscard]] ai::UciEngine& engine() const;
  [[nodiscard]] TracedReply search_with_trace(const History& history, const ai::SearchSettings& limits,
                                              const std::stop_token& stop) const;

 private:
  std::shared_ptr<ai::UciEngine> engine_;
  EngineProfile profile_;
};

}  // namespace hopscope::app
