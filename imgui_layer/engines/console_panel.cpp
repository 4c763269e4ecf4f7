#include "imgui_layer/engines/console_panel.hpp"

#include <fmt/core.h>

#include "imgui_layer/board/move_line.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

std::string logged_text(const ai::LogLine& line) {
  return std::array{"> ", "< ", "# "}[static_cast<std::size_t>(line.kind)] + line.text;
}

// It follows the last line, until it is scrolled away from there.
void draw_log(const std::deque<ai::LogLine>& log) {
  constexpr float least_rows = 3;
  const float height = font_height(Font::Mono) + px(2);
  if (begin_well("log", std::max(ImGui::GetContentRegionAvail().y, least_rows * height))) {
    const bool follows = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(log.size()), height);
    while (visible.Step()) {
      for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
        const Tone tone =
            std::array{Tone::Accent, Tone::Plain, Tone::Muted}[static_cast<std::size_t>(log[row].kind)];
        Rect rect = place_item({ImGui::GetContentRegionAvail().x, height});
        rect.Min.x += px(size::tight_gap);
        const std::string line = logged_text(log[row]);
        text_in(rect, line, {Font::Mono, tone});
        if (ImGui::IsItemHovered() && measure(line, Font::Mono).x > rect.GetWidth()) show_tooltip(line);
      }
    }
    ImGui::PopStyleVar();
    const float end = static_cast<float>(log.size()) * height - ImGui::GetWindowHeight();
    if (follows && ImGui::GetScrollY() + 1 < end) {
      ImGui::SetScrollHereY(1);
      want_frame_in(0);
    }
  }
  ImGui::EndChild();
}

}  // namespace

bool ConsolePanel::follow_new_console() {
  bool has_opened = false;
  for (const Role role : app::Engines::all_roles) {
    const app::Engines::Console* console = deps_.engines.console(role);
    if (console == nullptr) continue;
    const bool is_new =
        std::exchange(seen_[static_cast<std::size_t>(role)], console->transcript) != console->transcript;
    if (is_new || !has_console()) role_ = role;
    has_opened |= is_new;
  }
  return has_opened;
}

void ConsolePanel::draw() {
  const app::Engines::Console* console = deps_.engines.console(role_);
  if (console == nullptr) return;
  if (!deps_.shows_thinking()) return empty_state("The engine's thinking is hidden for now.");
  draw_header(*console);
  // The header may have closed it, or turned to another.
  console = deps_.engines.console(role_);
  if (console == nullptr) return;
  draw_report(*console);
  const Id id(static_cast<int>(role_));
  draw_log(console->content.log);
}

std::string ConsolePanel::title_of(Role role) const {
  return fmt::format("{} · {}", deps_.engines.profile(deps_.engines.console(role)->command).name,
                     std::array{"near seat", "far seat", "analysis"}[static_cast<std::size_t>(role)]);
}

void ConsolePanel::draw_header(const app::Engines::Console& console) {
  Rect room = place_item({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  const ImVec2 below = ImGui::GetCursorScreenPos();
  bool closes = false;
  {
    const RightAligned row("console", room);
    if (const Popup popup{"Console actions", icon_button(Icon::More, "Options, and the log")}) {
      if (menu_item("Its options…")) deps_.engines.to_edit = console.command;
      if (menu_item("Copy the log")) {
        std::string all;
        for (const ai::LogLine& line : console.content.log) all += logged_text(line) + '\n';
        ImGui::SetClipboardText(all.c_str());
        deps_.notices.tell("The log is on the clipboard.");
      }
      closes = menu_item("Close this console", {.enabled = deps_.engines.may_close_console(role_)});
    }
  }
  move_cursor(room.Min);
  if (const Popup popup{"Consoles",
                        drop_down("Which engine", title_of(role_), room.GetWidth() - px(size::tight_gap))}) {
    for (const Role role : app::Engines::all_roles) {
      if (deps_.engines.console(role) != nullptr && menu_item(title_of(role), {.checked = role == role_}))
        role_ = role;
    }
  }
  move_cursor(below);
  if (closes) deps_.engines.close_console(role_);
}

void ConsolePanel::draw_report(const app::Engines::Console& console) const {
  constexpr std::size_t longest_line = 6;
  const ai::UciReport& report = console.content.report;
  if (!console.content.searched) return;
  const History& searched = *console.content.searched;
  const Position& root = searched.position();
  std::string figures = report.score
                            ? fmt::format("Its score for {}: {}",
                                          deps_.preferences.wording(root.game()).side(root.side_to_move()),
                                          ai::score_text(*report.score))
                            : "It has given no score";
  if (report.depth) figures += fmt::format(" · depth {}", *report.depth);
  if (report.nodes) figures += fmt::format(" · {} nodes", brief_count(*report.nodes));
  elided(figures, {.font = Font::Small});
  // The board can only show a line of its own game.
  if (root.game() == deps_.board.game() && !report.pv.empty()) {
    move_line(deps_.board.cursor(), deps_.preferences, searched,
              std::span(report.pv).first(std::min(report.pv.size(), longest_line)),
              deps_.engines.profile(console.command).name + "'s line");
  }
}

}  // namespace hopscope::ui
