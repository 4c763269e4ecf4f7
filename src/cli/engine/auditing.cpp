// hopscope-cli audit: what is wrong in any engine's trace.
#include <fmt/format.h>

#include "ai/audit/audit.hpp"
#include "cli/engine/commands.hpp"
#include "cli/engine/trace_input.hpp"
#include "cli/flags/json_output.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::cli {
namespace {

struct AuditOptions {
  std::string path;
  std::string encoding;
  bool json = false;
};

Json occurrence_json(const ai::Trace& trace, const ai::audit::Finding& finding, std::size_t number) {
  const ai::TraceNodeId node = finding.nodes[number];
  return {{"line", ai::audit::line_to(trace, node)},
          {"text", finding.texts[number]},
          {"node", node != ai::no_node ? Json(node) : Json()}};
}

Json finding_json(const ai::Trace& trace, const ai::audit::Finding& finding) {
  Json json{{"grade", id_of(finding.grade)}, {"kind", facts(finding.kind).id}};
  json.update(occurrence_json(trace, finding, 0));
  json["cause"] = facts(finding.kind).usual_cause;
  json["follows"] = finding.follows ? Json(facts(*finding.follows).id) : Json();
  json["count"] = finding.nodes.size();
  json["repeats"] = Json::array();
  for (std::size_t number = 1; number < finding.texts.size(); ++number)
    json["repeats"].push_back(occurrence_json(trace, finding, number));
  return json;
}

std::string place_of_finding(const ai::Trace& trace, ai::TraceNodeId node) {
  if (node == ai::no_node) return "In the result";
  const std::vector<std::string> line = ai::audit::line_to(trace, node);
  return fmt::format("At node {}, {} (search of depth {})", node,
                     line.empty() ? "the root" : fmt::format("after {}", fmt::join(line, " ")),
                     trace.path_to(*trace.find(node)).front()->depth);
}

void print_finding(const ai::Trace& trace, const ai::audit::Finding& finding, const Console& console) {
  const ai::audit::KindFacts& kind = facts(finding.kind);
  console.print(fmt::format("{}: {} [{}]\n  {}:\n  {}\n  Usual cause: {}", id_of(finding.grade), kind.title,
                            kind.id, place_of_finding(trace, finding.nodes.front()), finding.texts.front(),
                            kind.usual_cause));
  if (const std::string remark = finding.remark(); !remark.empty()) console.print("  " + remark);
  console.print("");
}

Result<Status> audit_trace(const AuditOptions& options, const Console& console) {
  const auto trace = trace_in(options.path, options.encoding, console);
  if (!trace) return fail(trace.error());
  const ai::audit::Findings findings = ai::audit::examine(*trace);
  if (options.json) {
    Json all = Json::array();
    for (const ai::audit::Finding& finding : findings.all()) all.push_back(finding_json(*trace, finding));
    print_json({{"findings", all}, {"nodes", trace->nodes().size()}}, console);
  } else {
    for (const ai::audit::Finding& finding : findings.all()) print_finding(*trace, finding, console);
    console.print(fmt::format("{} in {}.", text::capitalised(findings.tally()),
                              text::counted(std::ssize(trace->nodes()), "recorded node")));
  }
  return findings.count(ai::audit::Grade::Fault) > 0 ? Status::BadInput : Status::Done;
}

}  // namespace

void add_audit_command(Program& program) {
  const auto [command, options] =
      program.add(audit_trace, "audit", "Say what is wrong in any engine's trace", "mine.json");
  add_operand(command, "FILE", options.path, "A JSON trace");
  add_json(command, options.json);
  add_encoding(command, options.encoding);
}

}  // namespace hopscope::cli
