#include "imgui_layer/debugger/search_bar.hpp"

#include <fmt/core.h>

#include "ai/trace/export.hpp"
#include "ai/trace/wording.hpp"
#include "app/debugger/repeat_command.hpp"
#include "app/engines/budget.hpp"
#include "imgui_layer/debugger/tabs.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float search_form_width = 280;

// With its number, since the board may have moved on.
std::string move_found(const app::Preferences& preferences, const ai::Trace& trace) {
  return trace.result().move ? preferences.numbered(trace.history().position(), *trace.result().move)
                             : "No move";
}

// "Red chose 1. 11-15", or for a search that made no move in a game, "Best for Red: 1. 11-15".
std::string headline_of(const app::Preferences& preferences, const app::Debugger& debugger) {
  const ai::Trace& trace = *debugger.trace();
  const Position& root = trace.history().position();
  const std::string_view side = preferences.wording(root.game()).side(root.side_to_move());
  std::string move = move_found(preferences, trace);
  if (!trace.result().move) return move;
  if (const app::TraceFile* file = debugger.file(); file != nullptr && !file->sender.empty())
    return fmt::format("{}: {}", file->sender, move);
  if (const auto& pair = debugger.comparison().pair(); pair && debugger.shows_second())
    return fmt::format("{}: {}", pair->searches[app::second_search].name, move);
  if (!trace.can_be_repeated()) return fmt::format("{}: {}", trace.engine().name, move);
  return debugger.shows_decision() ? fmt::format("{} chose {}", side, move)
                                   : fmt::format("Best for {}: {}", side, move);
}

std::string iteration_label(const app::Inspection& inspection, const ai::TraceNode& root) {
  const ai::TraceNode* best = inspection.trace().find(root.best_child);
  return fmt::format("{}{}   {}  {}", text::capitalised(inspection.title_of(root)),
                     root.end == ai::NodeEnd::Interrupted ? " (unfinished)" : "",
                     best != nullptr ? inspection.title_of(*best) : "", ai::node_score_text(root));
}

}  // namespace

void SearchBar::draw_buttons(Rect& room) {
  const RightAligned row("search", room, 0);
  if (deps_.debugger.is_searching()) {
    if (icon_button(Icon::Stop, "Stop the search")) deps_.debugger.stop_search();
  } else if (deps_.debugger.files().is_opening()) {
    if (icon_button(Icon::Stop, "Stop waiting for the trace")) deps_.debugger.files().stop_opening();
  } else if (const Popup popup{"New search", icon_button(Icon::Search, "New search",
                                                         {.enabled = deps_.debugger.takes_questions()})}) {
    draw_search_form();
  }
  if (const Popup popup{"More", icon_button(Icon::More, "Export, open or hide")}) {
    const bool has_search = deps_.debugger.trace() != nullptr;
    if (menu_item("Show it as a picture", {.shortcut = "Shift+G", .enabled = has_search}))
      deps_.shell.reveal(search_picture_panel);
    if (menu_item("Find nodes", {.enabled = has_search})) find_nodes_();
    ImGui::Separator();
    file_menu_items();
    ImGui::Separator();
    if (menu_item("Hide the engine's thinking", {.shortcut = "X"}))
      deps_.preferences.set(app::Debugger::hidden, true);
  }
}

void SearchBar::draw_search_form() {
  const History& history = deps_.board.cursor().described();
  strong("Search the position on the board");
  segmented({"Nodes", "Depth", "Level", "Time"}, budget_kind_, px(search_form_width));
  const auto kind = static_cast<app::BudgetKind>(budget_kind_);
  const bool entered =
      text_field("Size of the search", amounts_[budget_kind_],
                 {.width = px(size::field_width) * 0.7F, .focus = ImGui::IsWindowAppearing() && !for_touch()})
          .entered;
  ImGui::SameLine();
  muted(std::array{"nodes", "plies", "of 12", "ms"}[budget_kind_]);
  ImGui::SameLine(px(search_form_width) + ImGui::GetStyle().WindowPadding.x -
                  button_size("Search", {.kind = ButtonKind::Primary}).x);
  const bool searches = button("Search", {.kind = ButtonKind::Primary}) || entered;
  app::Engines& engines = deps_.debugger.engines();
  std::optional<std::string> outside;
  for (const app::EngineProfile& known : engines.known()) {
    const Id id(known.command);
    if (!known.offers_trace) continue;
    const std::string label = elide("Search with " + known.name, px(search_form_width - 2 * size::padding));
    if (button(label, {.enabled = kind != app::BudgetKind::Level && !history.outcome(),
                       .width = px(search_form_width)}))
      outside = known.command;
    tooltip(known.command);
  }
  if (searches || outside) {
    const auto budget = app::Budget::read(kind, amounts_[budget_kind_]);
    complaint_ = budget ? "" : budget.error().message();
    if (budget) {
      const ai::SearchSettings settings = budget->settings(history.game());
      outside ? deps_.debugger.files().receive(engines.link(app::Engines::Role::Analysis, *outside), history,
                                               settings)
              : deps_.debugger.show_search(history, settings);
      ImGui::CloseCurrentPopup();
    }
  }
  if (!complaint_.empty()) wrapped(complaint_, {Font::Small, Tone::Danger}, px(search_form_width));
}

void SearchBar::draw_summary() {
  app::Inspection& inspection = *deps_.debugger.inspection();
  const ai::SearchResult& result = inspection.trace().result();
  const int noise = ai::is_decisive(result.score) ? 0 : inspection.trace().settings().noise;
  Rect room = place_item({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  const ImVec2 below = ImGui::GetCursorScreenPos();
  {
    const RightAligned row("iteration", room);
    draw_iteration_choice(inspection);
  }
  room.Max.x -= px(size::tight_gap);
  const std::string headline = headline_of(deps_.preferences, deps_.debugger);
  const std::string score =
      marked_score(ai::score_text(result.score), result.incomplete) + (noise > 0 ? " noisy" : "");
  // As room runs short the nodes go, then the words round the move, and only then the move's own end.
  std::string title = headline;
  std::string figures = fmt::format("{} · {} nodes", score, brief_count(result.nodes));
  const auto figures_width = [&] { return measure(figures, Font::Small).x + px(size::gap); };
  const auto is_cramped = [&] { return measure(title, Font::Strong).x + figures_width() > room.GetWidth(); };
  if (is_cramped()) figures = score;
  if (is_cramped()) title = move_found(deps_.preferences, inspection.trace());
  move_cursor(room.Min);
  const Press press = pressable("Result: " + headline, room.GetSize());
  tooltip(fmt::format(
      "{}\nScore {}, depth {}, {}.{}{}", headline, ai::score_text(result.score), result.depth,
      text::counted(static_cast<long long>(result.nodes), "node"),
      noise > 0 ? fmt::format("\nTo weaken it, each evaluation is off by up to {:.2f}.", noise / 100.0) : "",
      result.incomplete ? fmt::format("\n* Incomplete. {}", ai::incomplete_gloss.meaning) : ""));
  if (press.clicked && inspection.trace().deciding_root() != nullptr)
    inspection.go_to(inspection.trace().deciding_root()->id);
  draw_label(cut_left(room, std::min(measure(title, Font::Strong).x, room.GetWidth() - figures_width())),
             title, colours().text, Font::Strong, 0);
  text_in({room.Min + px(size::gap, 0), room.Max}, figures,
          {Font::Small, result.incomplete ? Tone::Warning : Tone::Muted});
  move_cursor(below);
  if (deps_.debugger.shows_second() && link("Back to the first search"))
    deps_.debugger.look_into(app::first_search);
}

void SearchBar::draw_iteration_choice(app::Inspection& inspection) {
  const ai::TraceNode* shown = inspection.trace().find(inspection.outline().root());
  if (shown == nullptr) return;
  const bool pressed =
      button(fmt::format("Depth {}", shown->depth), {.kind = ButtonKind::Quiet, .icon = Icon::ChevronDown});
  tooltip("The search goes one ply deeper each time. Choose which iteration to look at.");
  if (const Popup popup{"Iterations", pressed}) {
    const std::vector<const ai::TraceNode*> roots = inspection.trace().roots();
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(roots.size()));
    while (visible.Step()) {
      for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
        const Id id(row);
        const ai::TraceNode& root = *roots[roots.size() - 1 - row];
        if (menu_item(iteration_label(inspection, root), {.checked = &root == shown}))
          inspection.choose_root(root.id);
      }
    }
  }
}

void SearchBar::file_menu_items() {
  const auto ask = [&](FileAction action, FileRequest request) {
    action_ = action;
    picker_.ask(std::move(request));
    if (action == FileAction::Open) return;
    app::Inspection& inspection = *deps_.debugger.inspection();
    exported_ = inspection.trace();
    exported_top_ = inspection.moment() ? inspection.moment()->node : inspection.outline().root();
  };
  const ai::Trace* trace = deps_.debugger.trace();
  if (menu_item("Open a trace…"))
    ask(FileAction::Open, {FileRequest::Purpose::Open, "Open a trace", {"json"}});
  if (menu_item("Export the search as JSON…", {.enabled = trace != nullptr}))
    ask(FileAction::ExportJson, {FileRequest::Purpose::Save, "Export the search", {"json"}, "search.json"});
  if (menu_item("Export the search as Graphviz DOT…", {.enabled = trace != nullptr}))
    ask(FileAction::ExportDot, {FileRequest::Purpose::Save, "Export the search", {"dot"}, "search.dot"});
  if (menu_item("Copy the command that repeats the search",
                {.enabled = trace != nullptr && trace->can_be_repeated()})) {
    ImGui::SetClipboardText(app::repeat_command(*trace).c_str());
    deps_.notices.tell("The command is on the clipboard.");
  }
}

void SearchBar::draw_dialogs() {
  const std::optional<std::string> path = picker_.draw();
  if (!path) return;
  if (action_ == FileAction::Open) deps_.debugger.files().open(*path);
  if (action_ == FileAction::ExportJson) deps_.debugger.files().export_json(*exported_, *path);
  if (action_ == FileAction::ExportDot) deps_.debugger.files().export_dot(*exported_, exported_top_, *path);
  exported_.reset();
}

}  // namespace hopscope::ui
