#include "imgui_layer/study/editor_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

using EditorTool = app::PositionEditor::Tool;

bool piece_switch(const std::string& name, Piece piece, DiscColours discs, bool on, float side) {
  const Press press = pressable(name, {side, side}, {.selected = on});
  ImDrawList* const list = ImGui::GetWindowDrawList();
  const Rect face = inset(press.rect, px(2));
  list->AddRectFilled(face.Min, face.Max,
                      press.hovered || on ? colours().light_square : colours().dark_square,
                      px(size::rounding));
  if (on) stroke_rect(list, face, colours().accent, px(size::leading), px(size::rounding));
  draw_piece(piece, discs, face.GetCenter(), face.GetWidth());
  if (!press.held) tooltip(name);
  return press.clicked;
}

}  // namespace

void EditorPanel::draw() {
  app::PositionEditor* const editor = study_.editor();
  if (editor == nullptr) return;
  draw_palette(*editor);
  draw_tools(*editor);
  draw_rights(*editor);
  draw_fen(*editor);
  if (editor->fault()) wrapped(text::capitalised(editor->fault()->message()) + '.', {.tone = Tone::Danger});
  for (const std::string& note : editor->notes()) wrapped(note, {Font::Small, Tone::Warning});
  if (study_.can_add_set_up() &&
      button("Add to the open games", {.enabled = !editor->fault(), .width = full_width}))
    study_.add_set_up();
}

void EditorPanel::draw_palette(app::PositionEditor& editor) const {
  const std::span<const Kind> kinds = facts(editor.game()).kinds;
  const float side = std::clamp(std::floor(ImGui::GetContentRegionAvail().x / chess_kinds.size()), target(0),
                                target(size::finger));
  const DiscColours discs = preferences_.disc_colours();
  const Flow flow(0, std::min(side * chess_kinds.size(), ImGui::GetContentRegionAvail().x));
  for (const Side owner : both_sides) {
    for (const Kind kind : kinds) {
      const EditorTool tool{EditorTool::Kind::Place, {owner, kind}};
      const bool on = editor.tool == tool;
      if (piece_switch(preferences_.wording(editor.game()).piece(tool.piece), tool.piece, discs, on, side))
        editor.tool = on ? EditorTool{} : tool;
    }
  }
}

void EditorPanel::draw_tools(app::PositionEditor& editor) {
  {
    const Flow flow(px(size::tight_gap));
    for (const auto& [label, kind] :
         {std::pair{"Move", EditorTool::Kind::Move}, {"Erase", EditorTool::Kind::Erase}}) {
      if (bool on = editor.tool.kind == kind; chip(label, on))
        editor.tool = on ? EditorTool{kind} : EditorTool{};
    }
    if (bool on = preferences_.get(app::settings::threats_shown); chip("Threats", on))
      preferences_.set(app::settings::threats_shown, on);
  }
  const Flow flow(px(size::tight_gap));
  const float half = std::floor((ImGui::GetContentRegionAvail().x - px(size::tight_gap)) / 2);
  if (button("Clear the board", {.width = half})) editor.clear();
  if (button("Start position", {.width = half})) editor.reset();
}

void EditorPanel::draw_rights(app::PositionEditor& editor) const {
  const Wording words = preferences_.wording(editor.game());
  const std::string first = fmt::format("{} to move", words.side(Side::First));
  const std::string second = fmt::format("{} to move", words.side(Side::Second));
  if (int side = static_cast<int>(editor.setup().side_to_move);
      segmented({first, second}, side, full_width)) {
    editor.set_side_to_move(static_cast<Side>(side));
  }
  const Flow flow(px(size::tight_gap));
  for (const Square corner : squares_of(editor.possible_castling() | editor.setup().castling_rooks)) {
    const std::string label =
        fmt::format("{} {}", words.side(rank_of(corner) == 0 ? Side::First : Side::Second),
                    file_of(corner) == 0 ? "O-O-O" : "O-O");
    if (bool on = has(editor.setup().castling_rooks, corner); chip(label, on)) editor.toggle_castling(corner);
  }
}

void EditorPanel::draw_fen(app::PositionEditor& editor) {
  if (editor.fen() != fen_shown_) {
    typed_fen_ = editor.fen();
    typing_fault_.clear();
  }
  if (text_field("FEN", typed_fen_, {.hint = "FEN", .mono = true}).changed) {
    const Result<void> read = editor.set_fen(typed_fen_);
    typing_fault_ = read ? "" : text::capitalised(read.error().message()) + '.';
  }
  fen_shown_ = editor.fen();
  if (!typing_fault_.empty()) wrapped(typing_fault_, {Font::Small, Tone::Danger});
}

}  // namespace hopscope::ui
