// A game as a file holds it: tags, a starting position, and a tree of moves with comments and marks.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/history.hpp"

namespace hopscope {

struct Tag {
  std::string name;
  std::string value;

  friend bool operator==(const Tag&, const Tag&) = default;
};

// The first value that is not empty among the tags of this name.
std::string_view tag_value(std::span<const Tag> tags, std::string_view name);

struct Comment {
  std::string text;
  bool is_percent_line = false;    // written after a % on a line of its own, not in braces
  bool follows_variation = false;  // written after the parenthesis that closes its move's variation

  friend bool operator==(const Comment&, const Comment&) = default;
};

struct Annotation {
  std::vector<Comment> before;  // comments that lead up to the move, as at the start of a variation
  std::string mark;             // "!", "?!"
  std::vector<int> glyphs;      // 14 for $14
  std::vector<Comment> after;

  friend bool operator==(const Annotation&, const Annotation&) = default;
};

// A move in a record, with the position that it leads to. It stays valid through every edit but its own
// removal, and means the same in a copy of the record.
enum class NodeId : std::uint32_t {};

class Record {
 public:
  // The starting position. It has no move, and its comments are about the game as a whole.
  static constexpr NodeId root{};

  explicit Record(const Position& start);
  explicit Record(const History& history);

  std::vector<std::string> preamble;  // the % lines and titles above the tags
  std::vector<Tag> tags;              // in the file's order; a name may come twice
  // Its file does not say which game it is of, and its moves could be another's: Russian draughts, or chess.
  // It is saved in the notation that it came in, and is not labelled as ours.
  bool game_is_assumed = false;

  [[nodiscard]] std::string_view tag(std::string_view name) const { return tag_value(tags, name); }
  void set_tag(std::string_view name, std::string_view value);

  [[nodiscard]] Game game() const { return start().game(); }
  [[nodiscard]] const Position& start() const { return position(root); }
  // How many moves there are, in all lines together.
  [[nodiscard]] int size() const { return size_; }
  // How deep the deepest variation lies within others.
  [[nodiscard]] int nesting() const;

  [[nodiscard]] const Move& move(NodeId node) const { return at(node).move; }
  [[nodiscard]] const Position& position(NodeId node) const { return at(node).position; }
  [[nodiscard]] int ply(NodeId node) const { return at(node).ply; }
  // The root is its own parent.
  [[nodiscard]] NodeId parent(NodeId node) const { return at(node).parent; }
  // The move that continues the line, and then its alternatives.
  [[nodiscard]] std::span<const NodeId> children(NodeId node) const { return at(node).children.all(); }
  [[nodiscard]] std::optional<NodeId> child_with(NodeId node, const Move& move) const;
  [[nodiscard]] const Annotation& annotation(NodeId node) const { return at(node).annotation; }
  [[nodiscard]] Annotation& annotation(NodeId node) { return at(node).annotation; }

  // The moves that lead to a node, the node itself last. The root is not among them.
  [[nodiscard]] std::vector<NodeId> path_to(NodeId node) const;
  [[nodiscard]] History history(NodeId node) const;
  [[nodiscard]] NodeId end_of_line(NodeId node = root) const;
  [[nodiscard]] std::vector<NodeId> main_line() const { return path_to(end_of_line()); }
  // The first move of the innermost variation that holds a node; nothing on the main line.
  [[nodiscard]] std::optional<NodeId> variation_start(NodeId node) const;

  // Adds a move as the last of a node's children.
  NodeId append(NodeId node, Move legal_move);
  // Follows a line of moves from a node, adding those that are not there yet. Returns where it ends.
  NodeId follow(NodeId node, std::span<const Move> legal_moves);
  // Takes out a move and all that follows it.
  void remove(NodeId node);
  // Makes a move the first of its parent's children.
  void promote(NodeId node);

  // Records are equal when they read the same, however they were built.
  friend bool operator==(const Record& a, const Record& b);

 private:
  // Most moves have one successor, and keeping it in place spares an allocation for each ply of a large file.
  class Children {
   public:
    [[nodiscard]] std::span<const NodeId> all() const {
      return several_.empty() ? std::span(&only_, only_ == root ? 0 : 1) : std::span(several_);
    }
    void add(NodeId child);
    void remove(NodeId child);
    void put_first(NodeId child);

   private:
    NodeId only_ = root;
    std::vector<NodeId> several_;
  };

  struct Node {
    Node(const Position& reached, Move played, NodeId from, int depth)
        : position(reached), move(std::move(played)), parent(from), ply(depth) {}

    Position position;
    Move move;
    NodeId parent{};
    int ply = 0;
    Children children;
    Annotation annotation;
  };

  [[nodiscard]] const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
  [[nodiscard]] Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }
  // A node and all below it, parents before children.
  [[nodiscard]] std::vector<NodeId> subtree(NodeId node) const;

  std::vector<Node> nodes_;
  int size_ = 0;
};

// The first position of the main line at which a rule drew the game, though the moves go on.
struct PassedDraw {
  NodeId node{};
  Outcome outcome;
};
std::optional<PassedDraw> passed_draw(const Record& record);

}  // namespace hopscope
