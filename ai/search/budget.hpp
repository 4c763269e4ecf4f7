// Counts a search's nodes against its limits. A timeout or a cancellation acts just like a node limit, so
// such a search can be repeated from its node count.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

#include "ai/search/settings.hpp"

namespace hopscope::ai {

class BudgetMeter {
 public:
  BudgetMeter(const SearchSettings& settings, std::stop_token stop)
      : limit_(settings.nodes.value_or(std::numeric_limits<std::uint64_t>::max())),
        next_check_(std::min(limit_, nodes_between_checks)),
        stop_(std::move(stop)) {
    if (settings.time) deadline_ = start_ + *settings.time;
  }

  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::chrono::nanoseconds time_spent() const { return Clock::now() - start_; }
  [[nodiscard]] bool ran_out() const { return ran_out_; }

  // Each returns false, and spends nothing, once the budget has run out.
  bool spend_node() {
    if (spent_ == next_check_ && !may_go_on()) return false;
    ++spent_;
    return true;
  }
  bool spend_hops(int hops) {
    for (unpaid_hops_ += hops; unpaid_hops_ >= hops_per_node; unpaid_hops_ -= hops_per_node) {
      if (!spend_node()) return false;
    }
    return true;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t nodes_between_checks = 256;
  static constexpr int hops_per_node = 16;  // about as much work

  bool may_go_on() {
    ran_out_ =
        ran_out_ || spent_ == limit_ || stop_.stop_requested() || (deadline_ && Clock::now() >= *deadline_);
    if (!ran_out_) next_check_ = std::min(limit_, spent_ + nodes_between_checks);
    return !ran_out_;
  }

  std::uint64_t limit_;
  std::uint64_t next_check_;
  std::uint64_t spent_ = 0;
  int unpaid_hops_ = 0;
  bool ran_out_ = false;
  Clock::time_point start_ = Clock::now();
  std::optional<Clock::time_point> deadline_;
  std::stop_token stop_;
};

}  // namespace hopscope::ai
