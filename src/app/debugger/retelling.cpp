#include "app/debugger/retelling.hpp"

namespace hopscope::app {

const ai::Account* Retelling::of(const ai::Trace& trace) {
  if (!trace.result().move) return nullptr;
  const Wording words = preferences_.wording(trace.history().game());
  const Notation notation = preferences_.notation(trace.history().game());
  const std::string names = std::string(words.side(Side::First)).append(words.side(Side::Second));
  if (!trace_ || !trace_->is_same_search(trace) || names != names_ || notation != notation_) {
    trace_ = trace;
    names_ = names;
    notation_ = notation;
    account_.reset();
    job_ = {workers_, [trace, words, notation](auto& control) {
              return ai::account_of(trace, words, notation, control.stop_token());
            }};
  }
  if (auto account = job_.take()) account_ = std::move(account);
  return account_ ? &*account_ : nullptr;
}

}  // namespace hopscope::app
