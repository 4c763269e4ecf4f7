#include "imgui_layer/study/strips.hpp"

#include <fmt/core.h>

#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/captions.hpp"
#include "rules/records/tags.hpp"

namespace hopscope::ui {
namespace {

constexpr float roomy_strip_width = 440;
constexpr float least_player_width = 68;

void draw_game_buttons(app::Study& study) {
  const app::Document& document = study.document();
  if (const std::string_view result = short_result(document.record().tag("Result"));
      !result.empty() && document.record().size() > 0) {
    badge(result);
  }
  if (document.games().size() == 1) return;
  const auto has_game = [&](int rows) { return study.list().neighbour(document.game(), rows).has_value(); };
  if (icon_button(Icon::ChevronUp, "Previous game (Page Up)", {.enabled = has_game(-1)}))
    turn_to_game(study, -1);
  muted(fmt::format("{} of {}", text::grouped(document.game() + 1), text::grouped(document.games().size())));
  if (icon_button(Icon::ChevronDown, "Next game (Page Down)", {.enabled = has_game(1)}))
    turn_to_game(study, 1);
}

void draw_undo_buttons(app::Study& study) {
  if (icon_button(Icon::Undo, "Undo (Ctrl+Z)", {.enabled = study.can_undo()})) study.undo();
  if (icon_button(Icon::Redo, "Redo (Ctrl+Y)", {.enabled = study.can_redo()})) study.redo();
}

void draw_move_buttons(app::Study& study) {
  const NodeId node = study.document().node();
  const NodeId last = study.document().record().end_of_line(node);
  const IconButtonOptions backward{.kind = ButtonKind::Normal, .enabled = node != Record::root};
  const IconButtonOptions onward{.kind = ButtonKind::Normal, .enabled = node != last};
  if (icon_button(Icon::First, "To the start (Home)", backward)) study.go_to(Record::root);
  if (icon_button(Icon::ChevronLeft, "Back a move (Left)", backward)) study.go_back();
  if (icon_button(Icon::ChevronRight, "Forward a move (Right)", onward)) study.go_forward();
  if (icon_button(Icon::Last, "To the end (End)", onward)) study.go_to(last);
}

void draw_setting_up_buttons(app::Study& study, bool is_tight) {
  if (button("Cancel")) return study.cancel_setting_up();
  if (button(is_tight ? "Done" : "Study this position",
             {.kind = ButtonKind::Primary, .enabled = !study.editor()->fault()}))
    study.finish_setting_up();
}

void draw_player(const StudyDeps& deps, Side side, Rect rect) {
  const app::Document& document = deps.study.document();
  const Game game = deps.study.history().game();
  const bool is_setting_up = deps.study.editor() != nullptr;
  const std::string_view colour = deps.preferences.wording(game).side(side);
  const std::string_view name =
      is_setting_up ? "" : player_name(document.record().tag(player_tag(game, side)));

  const float icon = px(size::row);
  if (rect.GetWidth() < px(least_player_width)) return;
  draw_piece({side, facts(game).emblem}, deps.preferences.disc_colours(),
             {rect.Min.x + icon / 2, rect.GetCenter().y}, icon);
  rect.Min.x += icon + px(size::tight_gap);
  text_in(rect, name.empty() ? colour : name, {.font = Font::Strong});
  rect.Min.x += measure(name.empty() ? colour : name, Font::Strong).x + px(size::gap);

  std::vector<std::string> remarks;
  if (!name.empty()) remarks.emplace_back(colour);
  const app::LineLocation& shown = deps.board.cursor().shown();
  const Position& position = shown.is_played_in_full() ? shown.after() : shown.before();
  if (position.side_to_move() == side && !position.outcome() && !is_setting_up)
    remarks.emplace_back("to move");
  std::string line;
  for (const std::string& remark : remarks) {
    const std::string longer = line.empty() ? remark : fmt::format("{} · {}", line, remark);
    if (measure(longer, Font::Small).x <= rect.GetWidth()) line = longer;
  }
  if (!line.empty()) text_in(rect, line, small_print);
}

}  // namespace

void draw_study_strip(const StudyDeps& deps, Strip strip, Rect rect) {
  app::Study& study = deps.study;
  const bool above = strip == Strip::AboveBoard;
  const bool is_tight = for_touch() && rect.GetWidth() < px(roomy_strip_width);
  if (for_touch()) rect.Expand({-px(size::tight_gap), 0});
  {
    const RightAligned row(above ? "games" : "moves", rect, px(is_tight ? 2 : size::tight_gap));
    if (above && study.editor() == nullptr) draw_game_buttons(study);
    if (!above) {
      draw_undo_buttons(study);
      study.editor() != nullptr ? draw_setting_up_buttons(study, is_tight) : draw_move_buttons(study);
    }
  }
  const bool flipped = deps.preferences.get(app::settings::board_flipped);
  if (study.editor() != nullptr || study.document().has_position()) {
    draw_player(deps, above != flipped ? opponent(study.near_side()) : study.near_side(), rect);
  }
}

void turn_to_game(app::Study& study, int rows) {
  if (const auto game = study.list().neighbour(study.document().game(), rows)) study.show_game(*game);
}

}  // namespace hopscope::ui
