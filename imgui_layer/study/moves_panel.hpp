// The tree of the game being studied, with the tools that edit it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/study/study.hpp"
#include "imgui_layer/study/tree_layout.hpp"

namespace hopscope::ui {

// The edits that change the shape of the tree, for a menu.
void variation_items(app::Study& study);
// Marks the move that is shown for a diagram in print, or takes that mark away.
void toggle_diagram(app::Study& study);

class MovesPanel {
 public:
  MovesPanel(app::Study& study, const app::Preferences& preferences)
      : study_(study), preferences_(preferences) {}

  void draw(std::vector<SlipMark> marks);
  void start_comment() { focus_comment_ = true; }

 private:
  // What a layout depends on.
  struct Basis {
    std::shared_ptr<const Record> record;
    Notation notation{};
    float width = 0;
    float scale = 0;
    float row_height = 0;
    std::vector<SlipMark> marks;

    friend bool operator==(const Basis&, const Basis&) = default;
  };

  void draw_tree_and_tools();
  void draw_findings();
  void draw_tree();
  void draw_item(const TreeItem& item, ImVec2 origin);
  void keep_in_sight(float top);
  void draw_tools();
  // Returns whether it has the keyboard.
  bool draw_comment_field(std::string_view name, std::vector<Comment> Annotation::* where, std::string& typed,
                          float width);

  app::Study& study_;
  const app::Preferences& preferences_;
  std::vector<SlipMark> marks_;
  Basis basis_;
  TreeLayout layout_;
  std::optional<NodeId> scrolled_to_;
  std::string typed_before_;
  std::string typed_after_;
  float tools_height_ = 0;
  bool focus_comment_ = false;
  bool typing_before_ = false;
};

}  // namespace hopscope::ui
