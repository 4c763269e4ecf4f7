#include "imgui_layer/debugger/findings_list.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

using ai::audit::Finding;

Tone tone_of_finding(ai::audit::Grade grade) {
  return grade == ai::audit::Grade::Fault ? Tone::Danger : Tone::Warning;
}

// The node's place among the finding's, if it has one.
std::optional<std::size_t> place_among(const Finding& finding, const app::TraceFile& file,
                                       const ai::TraceNode& node) {
  auto found = std::ranges::find(finding.nodes, node.id);
  if (found == finding.nodes.end() && node.id == file.trace.deciding_root()->id)
    found = std::ranges::find(finding.nodes, ai::no_node);
  if (found == finding.nodes.end()) return std::nullopt;
  return static_cast<std::size_t>(found - finding.nodes.begin());
}

void draw_finding_row(app::Debugger& debugger, const Finding& finding, int number) {
  const ai::TraceNode* selected = debugger.inspection()->selected();
  const auto place = selected != nullptr ? place_among(finding, *debugger.file(), *selected) : std::nullopt;
  const std::string_view title = facts(finding.kind).title;
  const Press press =
      list_row(number, fmt::format("Go to {}: {}", id_of(finding.grade), title), place.has_value());
  if (press.hovered) {
    const std::size_t told = place.value_or(0);
    tooltip(fmt::format("{}\nUsual cause: {}\n{}{}",
                        told < finding.texts.size() ? finding.texts[told] : title,
                        facts(finding.kind).usual_cause, finding.remark(),
                        place && finding.nodes.size() > 1 ? for_pointer(" Click for the next.") : ""));
  }
  Rect room = press.rect;
  room.Min.x = badge_at({room.Min.x + px(size::tight_gap), room.GetCenter().y}, id_of(finding.grade),
                        tone_of_finding(finding.grade))
                   .Max.x +
               px(size::gap);
  room.Max.x -= px(size::tight_gap);
  if (finding.nodes.size() > 1) {
    const std::string count =
        (place ? text::grouped(*place + 1) + " of " : "") + text::grouped(finding.nodes.size());
    draw_label(cut_right(room, measure(count, Font::Small).x + px(size::gap)), count, colours().muted,
               Font::Small, 1);
  }
  draw_label(room, title, colours().text, Font::Small, 0);
  if (press.clicked) debugger.go_to_finding(finding);
}

void draw_finding_rows(app::Debugger& debugger) {
  for (int number = 0; const Finding& finding : debugger.file()->findings.all())
    draw_finding_row(debugger, finding, number++);
}

}  // namespace

void FindingsList::draw(app::Debugger& debugger) {
  constexpr float share_of_the_room = 0.25F;
  const app::TraceFile* file = debugger.file();
  if (file == nullptr) return;
  const std::vector<Finding>& findings = file->findings.all();
  const float rows_that_fit = std::floor(ImGui::GetContentRegionAvail().y * share_of_the_room / row_height());
  // In a short panel the list would leave no room for the tree, so it pops up.
  const bool pops_up = rows_that_fit < 3;
  const bool shows_rows = is_open_ && !pops_up && !findings.empty();

  Rect room = place_item({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  const ImVec2 below = ImGui::GetCursorScreenPos();
  move_cursor(cut_right(room, ImGui::GetFrameHeight()).Min);
  const bool closes = icon_button(Icon::Close, "Close the trace");
  move_cursor(room.Min);
  const Press press = pressable("Findings", room.GetSize());
  highlight(press, false);
  tooltip(
      fmt::format("The audit of {}. A fault is a contradiction, and a doubt "
                  "is what a legitimate technique could explain.",
                  file->sender.empty() ? file->path + ", which is read again when it changes"
                                       : "the trace from " + file->sender));
  const Icon icon = findings.empty() ? Icon::Check : shows_rows ? Icon::ChevronDown : Icon::ChevronRight;
  draw_icon(ImGui::GetWindowDrawList(), icon, cut_left(room, px(size::row)).GetCenter(), px(size::icon),
            colours().muted);
  const std::string source = file->sender.empty() ? app::file_name(file->path) : "from " + file->sender;
  std::string tally = "Findings: " + file->findings.tally();
  // However narrow the panel, it says whose tree this is.
  const bool leads_with_name =
      !file->sender.empty() && measure(tally + source, Font::SmallStrong).x + px(size::gap) > room.GetWidth();
  if (leads_with_name)
    tally = elide(file->sender, room.GetWidth() / 2, Font::SmallStrong) + ": " + file->findings.tally();
  text_in(cut_left(room, std::min(room.GetWidth(), measure(tally, Font::SmallStrong).x + px(size::gap))),
          tally,
          {Font::SmallStrong, findings.empty() ? Tone::Good : tone_of_finding(findings.front().grade)});
  if (!leads_with_name && room.GetWidth() > px(size::finger)) text_in(room, source, small_print);
  if (press.clicked && !pops_up) is_open_ = !is_open_;
  move_cursor(below);

  if (const Popup popup{"Findings list", press.clicked && pops_up && !findings.empty()}) {
    constexpr float popup_width = 340;
    constexpr std::size_t most_rows = 8;
    const auto rows = static_cast<float>(std::min(findings.size(), most_rows));
    if (begin_child("findings", {px(popup_width), rows * row_height()})) draw_finding_rows(debugger);
    ImGui::EndChild();
  }
  if (shows_rows) {
    const float rows = std::min(static_cast<float>(findings.size()), rows_that_fit);
    if (begin_child("findings", {0, rows * row_height()})) draw_finding_rows(debugger);
    ImGui::EndChild();
    ImGui::Separator();
  }
  if (closes) debugger.close_file();
}

void draw_finding_mark(const app::TraceFile& file, const ai::TraceNode& node, Rect& room) {
  const auto worst = file.findings.within(node);
  if (!worst) return;
  const Rect mark = cut_left(room, px(size::icon));
  room.Min.x += px(size::tight_gap);
  const auto own = file.findings.at(node);
  const Colour colour = tone_colour(tone_of_finding(own.value_or(*worst)));
  if (own) {
    draw_icon(ImGui::GetWindowDrawList(), Icon::Warning, mark.GetCenter(), px(size::padding), colour);
  } else {
    ImGui::GetWindowDrawList()->AddCircleFilled(mark.GetCenter(), px(3), colour);
  }
  control_landmark(fmt::format("A {} {} node {}", id_of(own.value_or(*worst)), own ? "at" : "below", node.id),
                   mark);
}

void draw_findings_at(const app::TraceFile& file, const ai::TraceNode& node) {
  for (const Finding& finding : file.findings.all()) {
    const auto place = place_among(finding, file, node);
    if (!place) continue;
    const ai::audit::KindFacts& kind = facts(finding.kind);
    wrapped(fmt::format("{}: {}", text::capitalised(std::string(id_of(finding.grade))), kind.title),
            {Font::SmallStrong, tone_of_finding(finding.grade)});
    if (*place < finding.texts.size()) wrapped(finding.texts[*place], {.font = Font::Small});
    wrapped(
        fmt::format("Usual cause: {} A finding's numbers are the trace's, for the side to move at the node.",
                    kind.usual_cause),
        small_print);
  }
}

}  // namespace hopscope::ui
