#include "rules/records/record.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>

namespace hopscope {

std::string_view tag_value(std::span<const Tag> tags, std::string_view name) {
  const auto found =
      std::ranges::find_if(tags, [&](const Tag& tag) { return tag.name == name && !tag.value.empty(); });
  return found == tags.end() ? std::string_view() : found->value;
}

Record::Record(const Position& start) {
  constexpr std::size_t usual_plies = 96;
  nodes_.reserve(usual_plies);
  nodes_.emplace_back(start, Move{}, root, 0);
}

Record::Record(const History& history) : Record(history.start()) { follow(root, history.moves()); }

void Record::set_tag(std::string_view name, std::string_view value) {
  auto found =
      std::ranges::find_if(tags, [&](const Tag& tag) { return tag.name == name && !tag.value.empty(); });
  if (found == tags.end()) found = std::ranges::find(tags, name, &Tag::name);
  if (found == tags.end()) {
    tags.push_back({std::string(name), std::string(value)});
  } else {
    found->value = value;
  }
}

int Record::nesting() const {
  std::vector<int> depths(nodes_.size());
  for (const NodeId node : subtree(root)) {
    for (const NodeId child : children(node)) {
      depths[static_cast<std::size_t>(child)] =
          depths[static_cast<std::size_t>(node)] + (child == children(node).front() ? 0 : 1);
    }
  }
  return std::ranges::max(depths);
}

std::optional<NodeId> Record::child_with(NodeId node, const Move& move) const {
  for (const NodeId child : children(node)) {
    if (at(child).move == move) return child;
  }
  return std::nullopt;
}

std::vector<NodeId> Record::path_to(NodeId node) const {
  std::vector<NodeId> path(ply(node));
  for (; node != root; node = parent(node)) path[ply(node) - 1] = node;
  return path;
}

History Record::history(NodeId node) const {
  History played(start());
  for (const NodeId step : path_to(node)) played.play(move(step));
  return played;
}

NodeId Record::end_of_line(NodeId node) const {
  while (!children(node).empty()) node = children(node).front();
  return node;
}

std::optional<NodeId> Record::variation_start(NodeId node) const {
  for (; node != root; node = parent(node)) {
    if (children(parent(node)).front() != node) return node;
  }
  return std::nullopt;
}

NodeId Record::append(NodeId node, Move legal_move) {
  const auto added = static_cast<NodeId>(nodes_.size());
  const Position reached = position(node).after(legal_move);
  nodes_.emplace_back(reached, std::move(legal_move), node, ply(node) + 1);
  at(node).children.add(added);
  ++size_;
  return added;
}

NodeId Record::follow(NodeId node, std::span<const Move> legal_moves) {
  for (const Move& next : legal_moves) {
    const auto known = child_with(node, next);
    node = known ? *known : append(node, next);
  }
  return node;
}

void Record::remove(NodeId node) {
  assert(node != root);
  for (const NodeId removed : subtree(node)) {
    annotation(removed) = {};
    --size_;
  }
  at(parent(node)).children.remove(node);
}

void Record::promote(NodeId node) {
  assert(node != root);
  at(parent(node)).children.put_first(node);
}

void Record::Children::add(NodeId child) {
  if (all().empty()) {
    only_ = child;
    return;
  }
  if (several_.empty()) several_.push_back(std::exchange(only_, root));
  several_.push_back(child);
}

void Record::Children::remove(NodeId child) {
  only_ = root;
  std::erase(several_, child);
}

void Record::Children::put_first(NodeId child) {
  if (const auto place = std::ranges::find(several_, child); place != several_.end())
    std::rotate(several_.begin(), place, place + 1);
}

std::vector<NodeId> Record::subtree(NodeId node) const {
  std::vector<NodeId> found{node};
  for (std::size_t i = 0; i < found.size(); ++i) {
    std::ranges::copy(children(found[i]), std::back_inserter(found));
  }
  return found;
}

bool operator==(const Record& a, const Record& b) {
  const auto alike = [&](NodeId x, NodeId y) {
    return a.move(x) == b.move(y) && a.annotation(x) == b.annotation(y) &&
           a.children(x).size() == b.children(y).size();
  };
  return a.preamble == b.preamble && a.tags == b.tags && History(a.start()) == History(b.start()) &&
         std::ranges::equal(a.subtree(Record::root), b.subtree(Record::root), alike);
}

std::optional<PassedDraw> passed_draw(const Record& record) {
  // Few games have this many quiet plies in a row, and no position can stand three times in fewer.
  constexpr int quickest_draw = 8;
  const std::vector<NodeId> line = record.main_line();
  const auto could_be_drawn = [&](NodeId node) {
    return record.position(node).quiet_plies() >= quickest_draw;
  };
  if (std::ranges::none_of(line, could_be_drawn)) return std::nullopt;

  History history(record.start());
  for (const NodeId node : line) {
    if (const auto outcome = history.outcome()) return PassedDraw{record.parent(node), *outcome};
    history.play(record.move(node));
  }
  return std::nullopt;
}

}  // namespace hopscope
