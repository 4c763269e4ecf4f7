#include "ai/audit/checks.hpp"

#include <cstdlib>
#include <tuple>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"

namespace hopscope::ai::audit {

bool Subject::can_be_summed() const {
  return has_every_child && !node.own_end && node.end != NodeEnd::Interrupted &&
         std::ranges::all_of(replies, [](const Reply& reply) {
           return reply.node->score() && reply.node->end != NodeEnd::Interrupted;
         });
}

const Reply* Subject::best() const {
  const Reply* best = nullptr;
  for (const Reply& reply : replies) {
    if (reply.counts && (best == nullptr || reply.score() > best->score())) best = &reply;
  }
  return best;
}

std::string Subject::name_of(const Reply& reply) const { return node_title(trace, position, *reply.node); }

Findings Ledger::close() && {
  std::vector<Finding> all;
  all.reserve(findings_.size());
  for (auto& [key, finding] : findings_) all.push_back(std::move(finding));
  return Findings(std::move(all));
}

bool comes_before(const Effect& a, const Effect& b) {
  return std::tie(a.from, a.to, a.taken, a.promotion) < std::tie(b.from, b.to, b.taken, b.promotion);
}

std::string text_of(ScoreWindow window) {
  const auto edge = [](int score) {
    return std::abs(score) >= infinite_score ? score_text(score) : std::to_string(score);
  };
  return fmt::format("({}, {})", edge(window.alpha), edge(window.beta));
}

}  // namespace hopscope::ai::audit
