#include "imgui_layer/debugger/debugger_view.hpp"

#include <array>

#include "imgui_layer/debugger/findings_list.hpp"
#include "imgui_layer/debugger/plain_account.hpp"
#include "imgui_layer/debugger/search_bar.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

using DebuggerTab = app::Debugger::Tab;

constexpr std::array<std::string_view, 7> debugger_tabs{"Tree",     "Chart", "Step",   "Why not",
                                                        "Analysis", "Terms", "Compare"};
constexpr std::array<std::string_view, debugger_tabs.size()> debugger_tab_help{
    "Every move that the search tried, and why it stopped.",
    "The search by depth, and where its nodes went.",
    "Walk through the search one step at a time.",
    "Ask why the engine passed a move over.",
    "The best moves in the position on the board.",
    "The evaluation of the position on the board, term by term.",
    "Set another search beside this one: a file, or one with other techniques."};

constexpr std::string_view terms_label = "The engine's own terms";

float debugger_tab_width(std::string_view label) {
  return std::max(measure(label, Font::Small).x + px(size::padding) - px(2), target(0));
}

// A row of tabs, or a list to choose from where they would not fit.
bool choose_debugger_tab(Rect room, int& chosen) {
  float needed = 0;
  for (const std::string_view label : debugger_tabs) needed += debugger_tab_width(label);
  move_cursor(room.Min);
  if (needed > room.GetWidth())
    return combo("View of the search", debugger_tabs, chosen,
                 std::min(room.GetWidth(), px(size::field_width)));

  const float spare =
      std::min(std::floor((room.GetWidth() - needed) / debugger_tabs.size()), px(size::padding));
  const int before = chosen;
  for (int tab = 0; tab < std::ssize(debugger_tabs); ++tab) {
    const Rect rect = cut_left(room, debugger_tab_width(debugger_tabs[tab]) + spare);
    move_cursor(rect.Min);
    const Press press = pressable(debugger_tabs[tab], rect.GetSize(), {.selected = tab == before});
    if (tab == before || press.hovered) {
      ImGui::GetWindowDrawList()->AddRectFilled(
          rect.Min, rect.Max, tab == before ? colours().control : colours().row_hovered, px(size::rounding));
    }
    draw_label(rect, debugger_tabs[tab], tab == before || press.hovered ? colours().text : colours().muted,
               tab == before ? Font::SmallStrong : Font::Small, 0.5F);
    if (!press.held && tab != before) tooltip(debugger_tab_help[tab]);
    if (press.clicked) chosen = tab;
  }
  return chosen != before;
}

class DebuggerView final : public View {
 public:
  explicit DebuggerView(const DebuggerDeps& deps) : deps_(deps) {}

  std::vector<Panel> panels() override {
    return {
        {.id = search_tree_panel,
         .title = "Search tree",
         .help =
             "How the computer chose its move. Click a move to see it on the board.\n"
             "In the engine's own terms, each row is a move that it tried, and opens to show the "
             "replies. The starred line is the play that it expects, and grey moves were never searched. "
             "A score counts men or pawns; with ≥ or ≤ the search stopped as soon as it had found that much. "
             "Click a row to see its position.",
         .dock = Dock::Right,
         .order = 10,
         .weight = 1.3F,
         .offered =
             [this] {
               const bool is_a_task =
                   deps_.board.is_in(app::ModeId::Learn) || deps_.board.is_in(app::ModeId::Guess);
               return !is_a_task || debugger_.trace() != nullptr;
             },
         .draw = [this] { draw_panel(); },
         .tab = {.icon = Icon::Tree, .label = "Search", .least_height = 320}}};
  }

  void menu(MenuId menu) override {
    if (menu == MenuId::File) bar_.file_menu_items();
    if (menu != MenuId::View) return;
    if (menu_item("Analyse the position", {.shortcut = "A",
                                           .checked = debugger_.analysis().is_on(),
                                           .enabled = debugger_.takes_questions()}))
      switch_analysis();
    if (has_choice_of_terms() && menu_item(terms_label, {.checked = !is_plain()})) switch_terms();
    if (menu_item("Hide the engine's thinking", {.shortcut = "X", .checked = debugger_.is_hidden()}))
      deps_.preferences.toggle(app::Debugger::hidden);
  }

  void keys_and_dialogs() override {
    bar_.draw_dialogs();
    compare_.draw_dialog();
    if (auto file = debugger_.files().take_opened()) show_opened(std::move(*file));
    if (take_once(Key::X)) deps_.preferences.toggle(app::Debugger::hidden);
    if (debugger_.takes_questions() && take_once(Key::A)) switch_analysis();
    if (debugger_.inspection() != nullptr && !debugger_.is_hidden())
      take_search_keys(*debugger_.inspection());
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    return {{"Engine", "G", "Go into the search tree, where the arrows move and open"},
            {"Engine", "W", "Why not this move?"},
            {"Engine", "F7, F8", "Step into, step over"},
            {"Engine", "Shift+F7, F8", "Step back, step out"},
            {"Engine", "A", "Analyse the position, or stop"},
            {"Engine", "X", "Hide or show the engine's thinking"}};
  }

  bool open_file(const std::string& path) override {
    if (!text::lower(path).ends_with(".json")) return false;
    debugger_.files().open(path);
    return true;
  }

 private:
  void draw_panel() {
    if (debugger_.is_hidden()) {
      wrapped("The engine's thinking is hidden.", {.tone = Tone::Muted});
      if (button("Show it", {.icon = Icon::Eye})) deps_.preferences.set(app::Debugger::hidden, false);
      return;
    }
    if (!has_choice_of_terms()) return draw_tabs();
    const Id id(static_cast<int>(is_plain()));
    if (begin_child("search", {0, -ImGui::GetFrameHeight() - px(size::tight_gap)}))
      is_plain() ? draw_plainly() : draw_tabs();
    ImGui::EndChild();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + px(size::tight_gap));
    if (bool on = !is_plain(); toggle(terms_label, on)) switch_terms();
  }

  // Another engine's tree is there to be debugged.
  [[nodiscard]] bool has_choice_of_terms() const {
    return (deps_.board.is_in(app::ModeId::Play) || deps_.board.is_in(app::ModeId::Retry)) &&
           debugger_.file() == nullptr;
  }
  [[nodiscard]] bool is_plain() const { return has_choice_of_terms() && deps_.board.speaks_plainly(); }

  void switch_terms() {
    deps_.preferences.toggle(app::settings::engine_terms);
    if (is_plain()) back_to_the_account();
  }

  void back_to_the_account() {
    debugger_.analysis().turn(false);
    debugger_.choose_tab(DebuggerTab::Tree);
    debugger_.return_to_decision();
  }

  // Questions about a move can be put without the engine's terms.
  void draw_plainly() {
    if (debugger_.tab() == DebuggerTab::WhyNot || debugger_.tab() == DebuggerTab::Analysis) {
      if (!link("Back to the computer's move")) return draw_tab();
      back_to_the_account();
    }
    if (!debugger_.takes_questions()) return empty_state("This waits until you have answered.");
    draw_plain_account(deps_);
  }

  void draw_tabs() {
    Rect room = place_item({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    const ImVec2 below{room.Min.x, room.Max.y + px(size::tight_gap)};
    bar_.draw_buttons(room);
    if (int chosen = static_cast<int>(debugger_.tab()); choose_debugger_tab(room, chosen)) {
      debugger_.choose_tab(static_cast<DebuggerTab>(chosen));
      if (deps_.board.is_in(app::ModeId::Study))
        deps_.preferences.set(app::Debugger::tab_in_study, debugger_.tab());
    }
    move_cursor(below);
    const Id id(static_cast<int>(debugger_.tab()));
    if (begin_child("tab")) draw_tab();
    ImGui::EndChild();
  }

  void draw_tab() {
    const DebuggerTab tab = debugger_.tab();
    // A lesson may ask about the very tree that it shows.
    const bool is_lessons = tab < DebuggerTab::WhyNot && deps_.board.is_in(app::ModeId::Learn);
    if (!is_lessons && !debugger_.takes_questions())
      return empty_state("This waits until you have answered.");
    if (tab == DebuggerTab::Analysis) return draw_analysis_tab(deps_, debugger_.analysis());
    if (tab == DebuggerTab::Terms) return draw_terms_tab(deps_);
    if (debugger_.trace() == nullptr) {
      if (debugger_.is_searching() || debugger_.files().is_working()) return working("Searching");
      return empty_state(
          "When the computer has moved, the search behind its move appears here. The magnifying glass "
          "searches this position now.");
    }
    draw_handicap(deps_);
    if (tab == DebuggerTab::WhyNot) return why_not_.draw(deps_);
    if (tab == DebuggerTab::Compare) return draw_compare_tab(deps_, compare_);
    draw_proof_of_search(deps_);
    bar_.draw_summary();
    if (tab == DebuggerTab::Tree) findings_.draw(debugger_);
    // The list may have closed the file.
    if (debugger_.trace() == nullptr) return;
    if (tab == DebuggerTab::Tree) tree_.draw(deps_);
    if (tab == DebuggerTab::Chart) draw_chart_tab(*debugger_.inspection());
    if (tab == DebuggerTab::Step) step_.draw(deps_, *debugger_.inspection());
  }

  void bring_up(DebuggerTab tab) {
    if (is_plain() && tab < DebuggerTab::WhyNot) switch_terms();
    debugger_.choose_tab(tab);
    deps_.shell.reveal(search_tree_panel);
  }

  void find_nodes() {
    bring_up(DebuggerTab::Tree);
    tree_.start_finding();
  }

  void switch_analysis() {
    debugger_.analysis().turn(!debugger_.analysis().is_on());
    if (debugger_.analysis().is_on()) bring_up(DebuggerTab::Analysis);
  }

  // The game in Study stays as it is: the trace's position is only visited.
  void show_opened(app::TraceFile file) {
    if (file.sender.empty()) deps_.navigation.choose_mode(app::ModeId::Study);
    deps_.preferences.set(app::Debugger::hidden, false);
    debugger_.show_file(std::move(file));
    if (const ai::TraceNode* root = debugger_.trace()->deciding_root())
      debugger_.inspection()->go_to(root->id);
    bring_up(DebuggerTab::Tree);
  }

  void take_search_keys(app::Inspection& inspection) {
    if (debugger_.takes_questions() && take_once(Key::W)) {
      bring_up(DebuggerTab::WhyNot);
      if (debugger_.can_ask_about_selection()) return debugger_.ask_about_selection();
      if (debugger_.inquiry()->can_ask()) debugger_.inquiry()->pick_on_board();
    }
    if (inspection.trace().nodes().empty()) return;
    if (take_once(Key::G)) {
      bring_up(DebuggerTab::Tree);
      inspection.select_next(inspection.moment() ? 0 : 1);
    }
    const auto stride_key = [&](Key key, Mods mods, ai::StepKind stride) {
      if (inspection.is_working() || !take(key, mods)) return;
      if (debugger_.tab() != DebuggerTab::Tree) bring_up(DebuggerTab::Step);
      inspection.step(stride);
    };
    stride_key(Key::F7, {}, ai::StepKind::Into);
    stride_key(Key::F8, {}, ai::StepKind::Over);
    stride_key(Key::F8, with_shift, ai::StepKind::Out);
    stride_key(Key::F7, with_shift, ai::StepKind::Back);
  }

  DebuggerDeps deps_;
  app::Debugger& debugger_ = deps_.debugger;
  SearchBar bar_{deps_, [this] { find_nodes(); }};
  CompareMenu compare_{deps_};
  FindingsList findings_;
  TreeTab tree_;
  StepTab step_;
  WhyNotTab why_not_;
};

}  // namespace

std::unique_ptr<View> make_debugger_view(const DebuggerDeps& deps) {
  return std::make_unique<DebuggerView>(deps);
}

}  // namespace hopscope::ui
