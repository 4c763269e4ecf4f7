#include "ai/trace/export.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "ai/trace/routes.hpp"
#include "ai/trace/wording.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson settings_json(const Trace& trace) {
  const SearchSettings settings = repeating(trace.settings(), trace.result());
  OrderedJson json = settings.depth ? OrderedJson{{"depth", *settings.depth}}
                                    : OrderedJson{{"nodes", settings.nodes.value()}};
  json["without"] = techniques_off(settings.techniques);
  json["noise"] = settings.noise;
  json["seed"] = settings.seed;
  json["lines"] = settings.lines;
  json["only"] = written_choices(trace);
  return json;
}

OrderedJson header_json(const Trace& trace) {
  const History& history = trace.history();
  const SearchResult& result = trace.result();
  return {{"version", trace_format_version},
          {"engine", {{"name", trace.engine().name}, {"fingerprint", trace.engine().fingerprint}}},
          {"game", facts(history.game()).id},
          {"fen", history.start().fen()},
          {"moves", write_moves(history.start(), history.moves())},
          {"settings", settings_json(trace)},
          {"move", result.move ? OrderedJson(write_move(history.position(), *result.move)) : OrderedJson()},
          {"score", result.score},
          {"depth", result.depth},
          {"nodes", result.nodes},
          {"pv", write_moves(history.position(), result.pv)},
          {"incomplete", result.incomplete}};
}

// The notation of a legal move needs no escaping.
std::string move_json(const Trace& trace, const TraceNode& node, const Position& before, Routes& routes) {
  if (node.has_move()) return '"' + write_move(before, routes.of(before, node.move)) + '"';
  return OrderedJson(node_title(trace, before, node)).dump();
}

// One node a line, leaving out what has its default.
void write_json_nodes(const Trace& trace, const std::vector<const TraceNode*>& nodes, const Position& before,
                      int last_ply, Routes& routes, std::string& text) {
  const auto out = std::back_inserter(text);
  const auto field = [&](bool wanted, std::string_view name, auto value) {
    if (wanted) fmt::format_to(out, R"(,"{}":{})", name, value);
  };
  for (const TraceNode* node : nodes) {
    fmt::format_to(out, "{}\n{:{}}{{\"id\":{}", node == nodes.front() ? "" : ",", "", node->ply + 2,
                   node->id);
    if (!node->is_root()) field(true, "move", move_json(trace, *node, before, routes));
    field(true, "depth", node->depth);
    field(node->alpha != -infinite_score, "alpha", node->alpha);
    field(node->beta != infinite_score, "beta", node->beta);
    field(node->score().has_value(), "score", node->returned);
    field(node->evaluation().has_value(), "eval", node->evaluated);
    field(node->size > 1, "size", node->size);
    if (!node->own_end) fmt::format_to(out, R"(,"end":"{}")", facts(node->end).id);
    field(node->source != no_node, "source", node->source);
    field(node->reduction > 0, "reduction", int{node->reduction});
    field(node->again, "again", true);
    field(node->was_best || node == trace.deciding_root(), "best", true);
    field(node->capped, "capped", true);
    field(node->incomplete, "incomplete", true);
    if (const std::string_view own = trace.own_keys(node->id); !own.empty()) fmt::format_to(out, ",{}", own);
    if (const std::vector<const TraceNode*> children = trace.children(*node);
        !children.empty() && int{node->ply} < last_ply) {
      text += R"(,"children":[)";
      write_json_nodes(trace, children, node->played_on(before), last_ply, routes, text);
      text += ']';
    }
    text += '}';
  }
}

void write_dot_node(const Trace& trace, const TraceNode& node, const Position& before, int plies,
                    bool on_best_line, std::string& text) {
  const auto out = std::back_inserter(text);
  // A refused move is the author's text.
  std::string title;
  for (const char c : node_title(trace, before, node))
    title += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  fmt::format_to(out, "  n{} [label=\"{}  {}\\n{}\\n{}\"{}];\n", node.id, title, node_score_text(node),
                 node_summary(node), text::counted(static_cast<long long>(node.size), "node"),
                 on_best_line ? ", penwidth=2.5" : "");
  if (plies == 0) return;
  const Position position = node.played_on(before);
  for (const TraceNode* child : trace.children(node)) {
    const bool is_best = on_best_line && child->id == node.best_child;
    fmt::format_to(out, "  n{} -> n{}{};\n", node.id, child->id, is_best ? " [penwidth=2.5]" : "");
    write_dot_node(trace, *child, position, plies - 1, is_best, text);
  }
}

std::string json_down_to(const Trace& trace, int last_ply) {
  std::string text = "{\n";
  const OrderedJson header = header_json(trace);
  for (const auto& [key, value] : header.items()) {
    text +=
        fmt::format(" \"{}\": {},\n", key, value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace));
  }
  if (const std::string_view own = trace.own_keys(no_node); !own.empty()) text += fmt::format(" {},\n", own);
  text += R"( "tree": [)";
  Routes routes;
  write_json_nodes(trace, trace.roots(), trace.history().position(), last_ply, routes, text);
  return text + "\n ]\n}\n";
}

}  // namespace

std::string trace_json(const Trace& trace) { return json_down_to(trace, INT32_MAX); }

std::string trace_json_within(const Trace& trace, std::size_t most_bytes) {
  constexpr std::size_t usual_node_bytes = 110;
  std::vector<std::size_t> nodes_by_ply(deepest_ply + 1);
  for (const TraceNode& node : trace.nodes()) ++nodes_by_ply[std::min<int>(node.ply, deepest_ply)];
  int last_ply = 0;
  for (std::size_t nodes = nodes_by_ply[0]; last_ply < deepest_ply && nodes_by_ply[last_ply + 1] > 0;
       ++last_ply) {
    nodes += nodes_by_ply[last_ply + 1];
    if (nodes * usual_node_bytes > most_bytes) break;
  }
  for (; last_ply >= 0; --last_ply) {
    if (std::string text = json_down_to(trace, last_ply); text.size() <= most_bytes) return text;
  }
  return {};
}

std::string trace_dot(const Trace& trace, const TraceNode* top, int plies) {
  std::string text = fmt::format(
      "// Hopscope trace, version {}. Scores are for the side to move at the root.\n"
      "digraph search {{\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=\"Helvetica\"];\n",
      trace_format_version);
  if (top != nullptr) {
    const Position before =
        top->is_root() ? trace.history().position() : trace.position_at(*trace.find(top->parent));
    write_dot_node(trace, *top, before, plies, true, text);
  }
  return text + "}\n";
}

std::vector<std::string> techniques_off(Techniques techniques) {
  std::vector<std::string> ids;
  for (const TechniqueFacts& each : all_techniques) {
    if (!techniques.has(each.technique)) ids.emplace_back(each.id);
  }
  return ids;
}

std::vector<std::string> written_choices(const Trace& trace) {
  std::vector<std::string> moves;
  for (const Move& move : trace.settings().only_moves)
    moves.push_back(write_move(trace.history().position(), move));
  return moves;
}

}  // namespace hopscope::ai
