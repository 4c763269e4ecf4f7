#include "imgui_layer/picture/picture_view.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "ai/trace/wording.hpp"
#include "imgui_layer/debugger/compare_menu.hpp"
#include "imgui_layer/debugger/plain_account.hpp"
#include "imgui_layer/picture/tree_export.hpp"
#include "imgui_layer/picture/tree_pane.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float least_width_for_all_controls = 820;
constexpr float least_width_for_some_controls = 520;
constexpr float least_height_for_large_words = 620;
constexpr float zoom_of_a_press = 1.6F;

class PictureView final : public View {
 public:
  explicit PictureView(const DebuggerDeps& deps) : deps_(deps) {}

  std::vector<Panel> panels() override {
    return {
        {.id = search_picture_panel,
         .title = "Search picture",
         .help =
             "The search as a tree, in the order of searching from left to right. Play it or step through it "
             "to "
             "see values rise and branches pruned. The green line is the best play so far. Click a node for "
             "its "
             "position and its story, and twice to draw the tree from there. Drag to move, and zoom with the "
             "wheel or two fingers.",
         .help_on_keys = " The arrow keys step, and Space plays.",
         .dock = Dock::Right,
         .order = 100,
         .stands_alone = true,
         .offered =
             [this] {
               const bool is_a_task =
                   deps_.board.is_in(app::ModeId::Learn) || deps_.board.is_in(app::ModeId::Guess);
               return !is_a_task || debugger_.trace() != nullptr || debugger_.is_searching();
             },
         .draw = [this] { draw_panel(); },
         .tab = {.icon = Icon::Picture, .label = "Picture", .least_height = 300}}};
  }

  void keys_and_dialogs() override {
    compare_.draw_dialog();
    if (const auto path = picker_.draw()) debugger_.files().export_text(std::exchange(exported_, {}), *path);
    if (take_once(Key::G, with_shift)) deps_.shell.reveal(search_picture_panel);
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    return {{"Engine", "Shift+G", "Show the search as a picture, where the arrows step and Space plays"}};
  }

 private:
  // A node that the pointer chose. It lapses with the next step.
  struct Choice {
    std::size_t search = 0;
    int place = 0;
  };

  void draw_panel() {
    if (debugger_.is_hidden()) return empty_state("The engine's thinking is hidden.");
    if (debugger_.trace() == nullptr) {
      if (debugger_.is_searching()) return working("Searching");
      return empty_state("The search that is in the Search tree is drawn here. There is none yet.");
    }
    const bool has_played = shown_.update(*debugger_.inspection(), debugger_.comparison());
    if (shown_.pictures().empty())
      return shown_.is_working() ? working("Drawing") : empty_state("This search has no nodes to draw.");
    if (std::exchange(revision_, shown_.revision()) != shown_.revision()) {
      choice_.reset();
      for (TreePane& pane : panes_) pane.fit();
    }
    if (has_played) follow_step();
    take_keys();
    draw_controls();
    draw_handicap(deps_);
    // The wheel zooms here, and must not scroll.
    if (begin_child("trees", {}, false, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse)) {
      const ImVec2 corner = ImGui::GetCursorScreenPos();
      Rect room{corner, corner + ImGui::GetContentRegionAvail()};
      draw_sentence(room);
      draw_trees(room);
    }
    ImGui::EndChild();
  }

  // The board follows the search.
  void follow_step() {
    choice_.reset();
    debugger_.look_into(app::first_search).go_to(shown_.pictures().front().moment_at(shown_.step()));
  }

  void go_to_step(int step) {
    shown_.go_to_step(step);
    follow_step();
  }

  void step_forward() {
    shown_.step_forward();
    follow_step();
  }

  void play_or_pause() {
    shown_.is_playing() ? shown_.pause() : shown_.play();
    follow_step();
  }

  void show_whole() {
    shown_.show_whole();
    choice_.reset();
    debugger_.inspection()->deselect();
  }

  void take_keys() {
    if (take(Key::F7) || take(Key::PageDown)) step_forward();
    if (take(Key::F7, with_shift) || take(Key::PageUp)) go_to_step(shown_.step() - 1);
    // Outside Study a move may be made with these keys, so they are the picture's only while it has the
    // board.
    if (!deps_.board.is_in(app::ModeId::Study) && !debugger_.inspection()->has_the_board()) return;
    if (take(Key::Right)) step_forward();
    if (take(Key::Left)) go_to_step(shown_.step() - 1);
    if (take_once(Key::Home)) go_to_step(0);
    if (take_once(Key::End)) show_whole();
    if (take_once(Key::Space)) play_or_pause();
  }

  void draw_controls() {
    Rect room = place_item({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    const ImVec2 below = ImGui::GetCursorScreenPos();
    const bool has_all = room.GetWidth() >= px(least_width_for_all_controls) * (for_touch() ? 1.3F : 1);
    const bool has_some = room.GetWidth() >= px(least_width_for_some_controls) * (for_touch() ? 1.3F : 1);
    {
      const RightAligned row("picture", room);
      if (has_all) draw_view_choice();
      if (has_some) draw_plies();
      if (has_all) draw_compare_button();
      const bool is_fitted = std::ranges::all_of(panes_, &TreePane::is_fitted);
      if (button("Fit", {.enabled = !is_fitted})) std::ranges::for_each(panes_, &TreePane::fit);
      tooltip("Bring the whole tree into view.");
      if (const Popup popup{"Picture options", icon_button(Icon::More, "Picture options")}) {
        if (!has_all) draw_view_choice();
        if (const Flow flow; !has_some) draw_plies();
        draw_options(has_all);
      }
    }
    move_cursor(room.Min);
    draw_transport(room.GetWidth(), has_some);
    move_cursor(below);
  }

  void draw_transport(float width, bool has_words) {
    const Flow flow(for_touch() ? 0 : px(size::tight_gap), width);
    if (icon_button(Icon::First, "To the start of the search")) go_to_step(0);
    if (icon_button(Icon::ChevronLeft, "A step back", {.enabled = shown_.step() > 0}))
      go_to_step(shown_.step() - 1);
    if (icon_button(shown_.is_playing() ? Icon::Pause : Icon::Play,
                    shown_.is_playing() ? "Pause the search" : "Play the search",
                    {.kind = ButtonKind::Primary}))
      play_or_pause();
    if (icon_button(Icon::ChevronRight, "A step on")) step_forward();
    if (icon_button(Icon::Last, "The whole tree", {.enabled = shown_.is_growing() || choice_})) show_whole();
    const std::optional<int> cutoff = shown_.next_cutoff();
    if (has_words && button("Next cutoff", {.enabled = cutoff.has_value()})) go_to_step(*cutoff);
  }

  void draw_view_choice() {
    if (int view = static_cast<int>(deps_.preferences.get(app::Illustration::view));
        segmented({"Minimax", "Negamax"}, view))
      deps_.preferences.set(app::Illustration::view, static_cast<app::ScoreView>(view));
  }

  void draw_plies() {
    const int plies = shown_.plies();
    if (icon_button(Icon::Minus, "Draw a ply less", {.enabled = plies > 1})) shown_.set_plies(plies - 1);
    const std::string label = text::counted(plies, "ply", "plies");
    text_in(place_item({measure("88 plies", Font::Small).x, ImGui::GetFrameHeight()},
                       ImGui::GetStyle().FramePadding.y),
            label, {.font = Font::Small}, 0.5F);
    if (icon_button(Icon::Plus, "Draw a ply more", {.enabled = shown_.can_deepen()}))
      shown_.set_plies(plies + 1);
  }

  void draw_compare_button() {
    if (const Popup popup{"Compare with", button("Compare", {.icon = Icon::ChevronDown})}) compare_.items();
  }

  void draw_options(bool has_compare_button) {
    const app::TreePicture& picture = shown_.pictures().front();
    const std::optional<int> cutoff = shown_.next_cutoff();
    if (menu_item("To the next cutoff", {.enabled = cutoff.has_value()})) go_to_step(*cutoff);
    for (const auto& [label, factor] :
         {std::pair{"Zoom in", zoom_of_a_press}, std::pair{"Zoom out", 1 / zoom_of_a_press}}) {
      if (!menu_item(label)) continue;
      for (TreePane& pane : panes_) pane.zoom(factor);
    }
    const ai::TraceNode* chosen =
        choice_ && choice_->search == app::first_search ? picture.node(choice_->place).visit : nullptr;
    if (menu_item("Draw from the chosen node", {.enabled = chosen != nullptr && chosen->size > 1}))
      shown_.draw_from(chosen->id);
    if (const Menu menu{"Speed"}) {
      for (const int pace : {1, 2, 5, 20, 100}) {
        if (menu_item(text::counted(pace, "step") + " a second",
                      {.checked = deps_.preferences.get(app::Illustration::steps_a_second) == pace}))
          deps_.preferences.set(app::Illustration::steps_a_second, pace);
      }
    }
    if (const Menu menu{"Iteration"}) {
      for (const ai::TraceNode* root : picture.trace().roots()) {
        const Id id(static_cast<int>(root->id));
        if (menu_item(text::capitalised(ai::node_title(picture.trace(), *root, {})),
                      {.checked = root->contains(picture.top().id)}))
          debugger_.look_into(app::first_search).choose_root(root->id);
      }
    }
    if (!has_compare_button) {
      if (const Menu menu{"Compare"}) compare_.items();
    }
    ImGui::Separator();
    if (menu_item("Export the picture as SVG…")) ask_to_export();
  }

  [[nodiscard]] TreeScene scene_of(std::size_t search) const {
    const app::TreePicture& picture = shown_.pictures()[search];
    TreeScene scene{picture, shown_.words(search), shown_.step(search)};
    if (shown_.is_growing()) scene.focus = picture.step(scene.step).place;
    if (choice_ && choice_->search == search) scene.focus = choice_->place;
    if (search == app::first_search) scene.rise = shown_.rise();
    if (const app::TraceFile* file = debugger_.file();
        file != nullptr && file->trace.is_same_search(picture.trace()))
      scene.findings = &file->findings;
    return scene;
  }

  [[nodiscard]] std::string title_of(std::size_t search) const {
    const auto& pair = debugger_.comparison().pair();
    const app::TreePicture& picture = shown_.pictures()[search];
    const std::string name = pair ? pair->searches[search].name : app::search_name(picture.trace());
    const int depth = picture.trace().path_to(picture.top()).front()->depth;
    return fmt::format("{}{}{}", name, depth > 0 ? fmt::format(", depth {}", depth) : "",
                       picture.trace().settings().noise > 0 ? ", erring on purpose" : "");
  }

  [[nodiscard]] std::string sentence() const {
    if (!choice_) return shown_.words(app::first_search).sentence(shown_.step());
    const app::PictureNode& node = shown_.pictures()[choice_->search].node(choice_->place);
    // A node that is still being searched does not give its end away.
    const app::PictureWords words = shown_.words(choice_->search);
    return node.returned <= shown_.step(choice_->search) ? words.account(choice_->place)
                                                         : words.sentence(node.entered);
  }

  // It has a fixed height, so that the tree stays still from step to step.
  void draw_sentence(Rect& room) const {
    const bool is_roomy = room.GetHeight() >= px(least_height_for_large_words) &&
                          room.GetWidth() >= px(least_width_for_all_controls);
    const bool is_tight = room.GetWidth() < px(least_width_for_some_controls);
    const Font font = is_roomy ? Font::Heading : is_tight ? Font::Small : Font::Body;
    const Rect rect = cut_bottom(room,
                                 line_pitch(font) * (is_tight   ? 4
                                                     : is_roomy ? 2
                                                                : 3),
                                 px(size::tight_gap));
    const std::string words = sentence();
    const bool fits = measure(words, font, rect.GetWidth()).y <= rect.GetHeight();
    draw_text(ImGui::GetWindowDrawList(), rect.Min, words, colours().text,
              fits       ? font
              : is_roomy ? Font::Strong
              : is_tight ? Font::Tiny
                         : Font::Small,
              rect.GetWidth());
    landmark(words, rect);
    text_in(cut_bottom(room, line_pitch(Font::Small), px(size::tight_gap)),
            shown_.words(app::first_search).key(), small_print, 0.5F);
  }

  void draw_trees(Rect room) {
    const bool is_pair = shown_.pictures().size() > 1;
    // Trees are wide, so two stand one above the other if each then has room for its levels.
    const float stacked_level = room.GetHeight() / 2 / (static_cast<float>(shown_.plies()) + 1);
    const bool is_stacked = stacked_level >= px(size::finger * 2) || room.GetWidth() < room.GetHeight();
    for (std::size_t search = 0; search < shown_.pictures().size(); ++search) {
      Rect rect = room;
      if (is_pair && search == app::first_search) {
        const float gap = px(size::padding);
        rect = is_stacked ? cut_top(room, (room.GetHeight() - gap) / 2, gap)
                          : cut_left(room, (room.GetWidth() - gap) / 2, gap);
        const ImVec2 start =
            is_stacked ? rect.GetBL() + ImVec2{0, gap / 2} : rect.GetTR() + ImVec2{gap / 2, 0};
        ImGui::GetWindowDrawList()->AddLine(
            start, start + (is_stacked ? ImVec2{rect.GetWidth(), 0} : ImVec2{0, rect.GetHeight()}),
            colours().border);
      }
      const Id id(static_cast<int>(search));
      const TreeScene scene = scene_of(search);
      draw_heading(search, scene, rect);
      if (const auto touched =
              panes_[search].draw(search == app::first_search ? "tree" : "second tree", scene, rect))
        answer(search, *touched);
    }
  }

  void draw_heading(std::size_t search, const TreeScene& scene, Rect& pane) {
    const std::string tally = scene.words.tally(scene.step);
    const bool is_tight = pane.GetWidth() < px(least_width_for_some_controls);
    const bool goes_up = search == app::first_search && !scene.picture.top().is_root();
    Rect room = cut_top(pane, goes_up ? control_height() : px(size::row));
    if (goes_up) {
      move_cursor(cut_left(room, control_height(), px(size::tight_gap)).Min);
      if (icon_button(Icon::ChevronUp, "Draw from the node above"))
        shown_.draw_from(scene.picture.top().parent);
    }
    const Font font = is_tight ? Font::SmallStrong : Font::Strong;
    text_in(cut_right(room, std::min(measure(tally, font).x, room.GetWidth() * 0.7F), px(size::gap)), tally,
            {.font = font}, 1);
    const bool is_waiting = search == app::first_search && debugger_.comparison().is_working();
    text_in(room, is_waiting ? "Making the comparison…" : title_of(search), {font, Tone::Muted});
  }

  void answer(std::size_t search, const TreePane::Touched& touched) {
    const app::TreePicture& picture = shown_.pictures()[search];
    const app::PictureNode& node = picture.node(touched.place);
    if (touched.twice && search == app::first_search && !node.is_pruned() && node.visit->size > 1)
      shown_.draw_from(node.visit->id);
    if (touched.clicked) {
      shown_.pause();
      choice_ = {search, touched.place};
    }
    // The pictures may be a frame behind the comparison.
    if (touched.clicked && (search == app::first_search || debugger_.comparison().pair()))
      debugger_.look_into(search);
    app::Inspection& inspection = *debugger_.inspection();
    if (!inspection.trace().is_same_search(picture.trace())) return;
    const bool shows_parent = node.is_bundle();
    const ai::TraceNode* visit = shows_parent ? picture.node(node.parent).visit : node.visit;
    if (touched.clicked && visit != nullptr) return inspection.go_to(visit->id);
    const app::OutlineRow row{
        .parent = visit != nullptr ? visit->parent : picture.node(node.parent).visit->id,
        .node = visit != nullptr ? visit->id : ai::no_node,
        .move = node.move};
    if (inspection.trace().find(visit != nullptr ? row.node : row.parent) == nullptr) return;
    touched.clicked ? inspection.show_unsearched(row) : inspection.preview(row);
  }

  // The figure is made now: in Play the game goes on behind the dialog.
  void ask_to_export() {
    std::vector<TitledTree> trees;
    for (std::size_t search = 0; search < shown_.pictures().size(); ++search) {
      trees.push_back({title_of(search), scene_of(search)});
      trees.back().scene.rise = 1;
    }
    exported_ = trees_svg(trees, sentence());
    picker_.ask({FileRequest::Purpose::Save, "Export the picture", {"svg"}, "search.svg"});
  }

  DebuggerDeps deps_;
  app::Debugger& debugger_ = deps_.debugger;
  app::Illustration& shown_ = debugger_.illustration();
  CompareMenu compare_{deps_};
  FilePicker picker_{deps_.files};
  std::string exported_;
  std::array<TreePane, 2> panes_;
  std::optional<Choice> choice_;
  int revision_ = 0;
};

}  // namespace

std::unique_ptr<View> make_picture_view(const DebuggerDeps& deps) {
  return std::make_unique<PictureView>(deps);
}

}  // namespace hopscope::ui
