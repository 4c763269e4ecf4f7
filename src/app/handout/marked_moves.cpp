#include "app/handout/marked_moves.hpp"

#include <set>

#include "app/study/annotations.hpp"
#include "rules/records/diagram_marks.hpp"
#include "rules/records/drawings.hpp"

namespace hopscope::app {
namespace {

// `place_for` gives the place, if any, that a node asks for. It is told whether that is on the main line.
template <class PlaceFor>
std::vector<NodeId> places_asked_for(const Record& record, PlaceFor place_for) {
  std::vector<NodeId> places;
  std::set<NodeId> taken;
  const auto visit = [&](NodeId node, bool is_main) {
    if (const std::optional<NodeId> place = place_for(node, is_main); place && taken.insert(*place).second)
      places.push_back(*place);
  };
  const auto follow = [&](const auto& again, NodeId node, bool is_main) -> void {
    visit(node, is_main);
    for (; !record.children(node).empty(); node = record.children(node).front()) {
      visit(record.children(node).front(), is_main);
      for (const NodeId other : record.children(node).subspan(1)) again(again, other, false);
    }
  };
  follow(follow, Record::root, true);
  return places;
}

std::vector<NodeId> places_of_note(const Record& record, bool stops_before_good_moves) {
  if (auto marked = marked_places(record); !marked.empty()) return marked;
  return places_asked_for(record, [&](NodeId node, bool is_main) -> std::optional<NodeId> {
    const std::string_view mark = is_main ? mark_of(record.annotation(node)) : "";
    if (stops_before_good_moves && mark.starts_with('!')) return record.parent(node);
    if (mark.empty() && drawings_of(record.game(), record.annotation(node)).empty()) return std::nullopt;
    return node;
  });
}

}  // namespace

std::vector<NodeId> marked_places(const Record& record) {
  return places_asked_for(record, [&](NodeId node, bool /*is_main*/) -> std::optional<NodeId> {
    if (has_diagram_mark(record.annotation(node))) return node;
    if (holds_diagram_sign(record.annotation(node).before)) return record.parent(node);
    return std::nullopt;
  });
}

std::vector<NodeId> diagram_places(const Record& record) { return places_of_note(record, false); }
std::vector<NodeId> problem_places(const Record& record) { return places_of_note(record, true); }

}  // namespace hopscope::app
