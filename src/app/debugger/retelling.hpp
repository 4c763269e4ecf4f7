// The plain account of the search on show. It is worked out only when a panel asks for it.
#pragma once

#include <optional>

#include "ai/coach/account.hpp"
#include "app/board/preferences.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class Retelling {
 public:
  Retelling(const Preferences& preferences, Workers& workers)
      : preferences_(preferences), workers_(workers) {}

  // Null until it is ready, and for a search that chose no move.
  const ai::Account* of(const ai::Trace& trace);

 private:
  const Preferences& preferences_;
  Workers& workers_;
  std::optional<ai::Trace> trace_;
  std::string names_;  // of the sides, in the account
  Notation notation_{};
  Job<ai::Account> job_;
  std::optional<ai::Account> account_;
};

}  // namespace hopscope::app
