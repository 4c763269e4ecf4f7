// Walking through the search as through a program, with each node's window drawn as it narrows.
#include <algorithm>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "app/debugger/requests.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "imgui_layer/platform/client.hpp"

namespace hopscope::ui {
namespace {

constexpr float limit_column = 54;
constexpr float run_popup_width = 260;

struct StrideButton {
  ai::StepKind stride;
  std::string_view label;
  std::string_view help;
};

constexpr std::array<StrideButton, 4> stride_buttons{{
    {ai::StepKind::Back, "Step back", "Undo one step (Shift+F7)"},
    {ai::StepKind::Into, "Into", "Go on by one step, into the next move (F7)"},
    {ai::StepKind::Over, "Over", "Skip to where this node returns (F8)"},
    {ai::StepKind::Out, "Out", "Skip to where the node above returns (Shift+F8)"},
}};

// One scale for all the windows on the way to the node. Wins and infinities lie at its ends.
class ScoreAxis {
 public:
  void include(int score) {
    if (ai::is_decisive(score)) return;
    low_ = std::min(low_, score - margin);
    high_ = std::max(high_, score + margin);
  }
  [[nodiscard]] float x_of(int score, const Rect& track) const {
    if (ai::is_decisive(score)) return score > 0 ? track.Max.x : track.Min.x;
    return ImLerp(track.Min.x, track.Max.x,
                  0.1F + 0.8F * static_cast<float>(score - low_) / static_cast<float>(high_ - low_));
  }

 private:
  static constexpr int margin = 4;
  int low_ = ai::infinite_score;
  int high_ = -ai::infinite_score;
};

ai::ScoreWindow shown_window(const app::Inspection& inspection, const app::Inspection::Crumb& crumb) {
  return inspection.trace().find(crumb.node)->for_root(crumb.window);
}

std::optional<int> returning_score(const app::Inspection& inspection) {
  const ai::TraceNode& node = *inspection.selected();
  return inspection.moment()->returning && node.score() ? std::optional(node.for_root(*node.score()))
                                                        : std::nullopt;
}

// A window whose ends have crossed has caused a cutoff, and is drawn hollow.
void draw_window_bar(const Rect& cell, ai::ScoreWindow window, const ScoreAxis& axis,
                     std::optional<int> score) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  const Rect track = centred(cell.GetCenter(), {cell.GetWidth() - px(size::padding), px(size::gauge)});
  list->AddRectFilled(track.Min, track.Max, colours().sunken, px(2));
  const auto [left, right] = std::minmax({axis.x_of(window.alpha, track), axis.x_of(window.beta, track)});
  const Rect open{left, track.Min.y, std::max(right, left + px(2)), track.Max.y};
  if (window.alpha < window.beta) {
    list->AddRectFilled(open.Min, open.Max, colours().accent, px(2));
  } else {
    stroke_rect(list, open, colours().danger, px(size::hairline));
  }
  if (score) list->AddCircleFilled({axis.x_of(*score, track), track.GetCenter().y}, px(3.5F), colours().text);
}

void draw_frames(app::Inspection& inspection) {
  const std::vector<app::Inspection::Crumb>& crumbs = inspection.crumbs();
  const std::optional<int> score = returning_score(inspection);
  ScoreAxis axis;
  if (score) axis.include(*score);
  for (const app::Inspection::Crumb& crumb : crumbs) {
    axis.include(shown_window(inspection, crumb).alpha);
    axis.include(shown_window(inspection, crumb).beta);
  }

  std::optional<ai::TraceNodeId> chosen;
  for (const app::Inspection::Crumb& crumb : crumbs) {
    const bool is_last = &crumb == &crumbs.back();
    const ai::ScoreWindow window = shown_window(inspection, crumb);
    const Press press = list_row(static_cast<int>(&crumb - crumbs.data()), crumb.title, is_last);
    Rect room{press.rect.Min + px(size::gap, 0), press.rect.Max};
    draw_label(cut_left(room, room.GetWidth() * 0.27F), crumb.title, colours().text, Font::Mono, 0);
    text_in(cut_left(room, px(limit_column)), "α " + ai::score_text(window.alpha), {.font = Font::Small});
    text_in(cut_right(room, px(limit_column)), "β " + ai::score_text(window.beta), {.font = Font::Small});
    draw_window_bar(room, window, axis, is_last ? score : std::nullopt);
    if (press.clicked) chosen = crumb.node;
  }
  if (chosen) inspection.go_to(*chosen);
}

std::string moment_text(const app::Inspection& inspection) {
  const ai::TraceNode& node = *inspection.selected();
  const std::string& title = inspection.crumbs().back().title;
  if (!inspection.moment()->returning) {
    if (node.is_root()) return fmt::format("The search begins at {}.", title);
    return fmt::format("It tries {}{}, with depth {} left.", title, node.again ? " again" : "", node.depth);
  }
  const std::string returns =
      node.score() ? fmt::format("{} returns {}{}. ", node.is_root() ? "The root" : title,
                                 ai::node_score_text(node), node.was_best ? ", the best so far" : "")
                   : "";
  return returns + std::string(ai::facts(node.end).explanation);
}

}  // namespace

void StepTab::draw(const DebuggerDeps& deps, app::Inspection& inspection) {
  if (inspection.trace().nodes().empty()) return empty_state("This search has no nodes to step through.");
  {
    const Flow flow(px(size::tight_gap));
    for (const StrideButton& each : stride_buttons) {
      const bool enabled =
          !inspection.is_working() && (inspection.moment() || each.stride == ai::StepKind::Into);
      const ButtonKind kind = each.stride == ai::StepKind::Into ? ButtonKind::Primary : ButtonKind::Normal;
      const bool as_icon = each.stride == ai::StepKind::Back && is_narrow();
      if (as_icon ? icon_button(Icon::Undo, each.label, {.kind = kind, .enabled = enabled})
                  : button(each.label, {.kind = kind, .enabled = enabled}))
        inspection.step(each.stride);
      if (!as_icon) tooltip(without_key(each.help));
    }
    if (const Popup popup{"Breakpoints", button("Run to")}) draw_breakpoints(deps, inspection);
  }
  if (!inspection.moment())
    return empty_state(for_pointer(
        "Press Into to walk through this iteration, or select a node in the tree to start from there."));

  // The sentence has a fixed height, so that the rows below stay still from step to step.
  const Rect sentence =
      place_item({ImGui::GetContentRegionAvail().x, line_pitch(Font::Small) * (is_narrow() ? 3 : 2)});
  const std::string words = moment_text(inspection);
  draw_text(ImGui::GetWindowDrawList(), sentence.Min, words, colours().text, Font::Small,
            sentence.GetWidth());
  landmark(words, sentence);
  if (begin_child("frames", {0, std::max(ImGui::GetContentRegionAvail().y, 3 * row_height())})) {
    draw_frames(inspection);
    if (std::exchange(scrolled_to_, inspection.moves_made()) != inspection.moves_made()) {
      ImGui::SetScrollHereY(1);
      want_frame_in(0);
    }
  }
  ImGui::EndChild();
}

void StepTab::draw_breakpoints(const DebuggerDeps& deps, app::Inspection& inspection) {
  const auto run_to = [&](const ai::Breakpoint& breakpoint) {
    complaint_.clear();
    inspection.run_to(breakpoint);
    ImGui::CloseCurrentPopup();
  };
  const app::LineLocation& on_board = deps.board.cursor().selected();
  if (menu_item("The next cutoff")) run_to(ai::AtEnd{ai::NodeEnd::Cutoff});
  if (menu_item("The next table hit")) run_to(ai::AtEnd{ai::NodeEnd::TableHit});
  const app::TraceFile* file = deps.debugger.file();
  if (menu_item("The next finding", {.enabled = file != nullptr && !file->findings.all().empty()})) {
    ai::AtNodes found;
    for (const ai::audit::Finding& finding : file->findings.all())
      found.nodes.insert(found.nodes.end(), finding.nodes.begin(), finding.nodes.end());
    run_to(found);
  }
  if (menu_item("The next change of best move")) run_to(ai::AtNewBestMove{});
  if (menu_item("The next visit to the position on the board"))
    run_to(ai::AtPosition{on_board.after().key()});
  ImGui::Separator();
  const bool entered =
      text_field("Line or FEN", target_,
                 {.hint = "Moves from the root, or a FEN", .width = px(run_popup_width), .mono = true})
          .entered;
  if (button("Run there") || entered) {
    const auto breakpoint = app::read_breakpoint(inspection.trace().history().position(), target_);
    if (breakpoint) return run_to(*breakpoint);
    complaint_ = breakpoint.error().message();
  }
  if (!complaint_.empty()) wrapped(complaint_, {Font::Small, Tone::Danger}, px(run_popup_width));
}

}  // namespace hopscope::ui
