// Where each move and comment of a record goes in a panel: the main line in two columns, and variations as
// indented paragraphs. It is worked out once, so that a frame draws only what is in sight.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "imgui_layer/board/slip_marks.hpp"
#include "imgui_layer/widgets/text.hpp"
#include "rules/notation.hpp"
#include "rules/records/record.hpp"

namespace hopscope::ui {

struct TreeItem {
  enum class Kind : std::uint8_t { Number, Move, Words };

  Kind kind{};
  Rect rect;  // from the top left of the tree
  std::string text;
  TextStyle style;
  NodeId node{};      // the move, or the one that the words are about
  int depth = 0;      // of variations
  std::string score;  // that an engine saved with the move
};

struct TreeLayout {
  std::vector<TreeItem> items;  // from the top down
  float height = 0;
};

// A move with no mark of its own shows the coach's.
TreeLayout lay_out_tree(const Record& record, Notation notation, float width,
                        std::span<const SlipMark> marks);

// How far in a variation of this depth starts.
float variation_indent(int depth);

}  // namespace hopscope::ui
