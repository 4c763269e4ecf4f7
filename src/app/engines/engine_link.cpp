#include "app/engines/engine_link.hpp"

#include "ai/audit/audit.hpp"
#include "ai/trace/import.hpp"

namespace hopscope::app {
namespace {

Result<Decision> read_sent_trace(std::string json, const std::string& sender, const History& asked,
                                 const std::stop_token& stop) {
  ai::this_engine();  // takes a moment the first time, and the window is about to ask
  const auto trace = ai::read_trace(std::move(json), sender);
  if (!trace) return fail(trace.error().within("its trace"));
  const History& traced = trace->history();
  if (traced.game() != asked.game() || traced.position().key() != asked.position().key())
    return fail(
        "",
        R"(its trace is of another position. It needs the "game", "fen" and "moves" of the one searched)");
  return Decision{*trace, sender, ai::audit::examine(*trace, stop)};
}

}  // namespace

ai::UciEngine& EngineLink::engine() const {
  engine_->set_options(profile_.options);
  return *engine_;
}

EngineLink::TracedReply EngineLink::search_with_trace(const History& history,
                                                      const ai::SearchSettings& limits,
                                                      const std::stop_token& stop) const {
  std::string json;
  TracedReply traced{.reply = engine().choose(history, limits, stop, {.trace = &json})};
  if (!json.empty() && !stop.stop_requested())
    traced.decision =
        read_sent_trace(std::move(json), traced.reply ? traced.reply->name : profile_.name, history, stop);
  if (traced.decision && *traced.decision) (*traced.decision)->has_failed = !traced.reply;
  return traced;
}

}  // namespace hopscope::app
