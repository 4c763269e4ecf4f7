#include "imgui_layer/study/study_view.hpp"

#include <fmt/core.h>

#include "imgui_layer/study/details_dialog.hpp"
#include "imgui_layer/study/editor_panel.hpp"
#include "imgui_layer/study/file_dialogs.hpp"
#include "imgui_layer/study/games_panel.hpp"
#include "imgui_layer/study/moves_panel.hpp"
#include "imgui_layer/study/strips.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr std::string_view study_moves_id = "study.moves";
constexpr std::string_view study_games_id = "study.games";
constexpr std::string_view study_editor_id = "study.editor";

class StudyView final : public View {
 public:
  explicit StudyView(StudyDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {
        {.id = study_moves_id,
         .title = "Moves",
         .help = "The game as a tree. Click a move to go to it, and play another move there to branch. The "
                 "buttons below mark, promote and delete the move that is shown, and the field holds its "
                 "comment.",
         .help_on_keys = " Enter starts a new line there, and Escape leaves it with all that was typed.",
         .order = 1,
         .weight = 2,
         .offered = [this] { return active() && !setting_up(); },
         .draw = [this] { moves_.draw(deps_.slip_marks()); },
         .tab = {.icon = Icon::Moves, .label = "Moves", .is_main = true, .least_height = 190}},
        {.id = study_editor_id,
         .title = "Set up a position",
         .help =
             "Pick a piece and click squares to place it. With Move, drag pieces about, or off the board to "
             "remove them. The board shows the hops of the piece that you last touched or, once Legal moves "
             "is filtered to a kind of piece, of those.",
         .order = 1,
         .weight = 2,
         .offered = [this] { return active() && setting_up(); },
         .draw = [this] { editor_.draw(); },
         .tab = {.icon = Icon::Pencil, .label = "Set up", .is_main = true}},
        {.id = study_games_id,
         .title = "Games",
         .help = "The games and problems in this file. Click a heading to sort by it, and again to reverse. "
                 "Enlarged, the list has a column for each.",
         .help_on_keys = " Page Up and Page Down go through them in the order listed.",
         .order = 2,
         .weight = 2.2F,
         .stacking = Stacking::TakesRest,
         .offered = [this] { return active() && !setting_up() && study_.document().games().size() > 1; },
         .draw = [this] { games_.draw(); },
         .tab = {.icon = Icon::Folder, .label = "Games", .least_height = 220}}};
  }

  void menu(MenuId menu) override {
    if (menu == MenuId::File) files_.menu_items();
    if (menu != MenuId::Game) return;
    if (active()) editing_items();
    if (menu_item("Paste a position or game", {.shortcut = "Ctrl+V"}) && !deps_.window.ask_to_paste())
      paste();
    if (menu_item("Set up a position",
                  {.shortcut = active() ? "E" : "", .enabled = !active() || !setting_up()}))
      set_up_position();
  }

  void buttons(ButtonRow row) override {
    const auto& selection = deps_.board.cursor().selection();
    if (row != ButtonRow::Status || !active() || !selection || !study_.can_keep(selection->line)) return;
    if (button("Keep")) return study_.keep(History(selection->line));
    tooltip("Add this line to the game");
  }

  void keys_and_dialogs() override {
    files_.take_keys();
    if (take_once(Key::V, with_ctrl)) paste();
    if (active()) take_keys();
    files_.draw();
    draw_details_dialog(study_, deps_.preferences.wording(study_.document().record().game()), details_open_);
    name_the_window();
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    if (!active()) return {{"Window", "Ctrl+O, Ctrl+V", "Open a file, or paste, in Study"}};
    return {{"Study", "Left, Right", "Back or forward a move"},
            {"Study", "Home, End", "The start, or the end of the line"},
            {"Study", "Up, Down", "Another move in place of this one"},
            {"Study", "Page Up, Down", "The previous or next game"},
            {"Study", "C, E, I", "Comment, set up a position, details"},
            {"Study", "D", "Print a diagram at this move"},
            {"Study", "Escape, Ctrl+Enter", "Finish the comment"},
            {"Study", "Ctrl+Up, Delete", "Promote the variation, delete the move"},
            {"Study", "Ctrl+Z, Ctrl+Y", "Undo, redo"},
            {"Study", "Ctrl+C, Ctrl+V", "Copy the game (Shift: the FEN), paste"},
            {"Study", "Ctrl+O, S, N, F", "Open, save, new, search the games"}};
  }

  bool open_file(const std::string& path) override {
    files_.open(path);
    return true;
  }

  bool may_quit() override {
    if (study_.filing().is_safe()) return true;
    deps_.navigation.choose_mode(app::ModeId::Study);
    study_.filing().once_safe([this] { deps_.window.close(); });
    return false;
  }

  [[nodiscard]] std::optional<app::ModeId> mode() const override { return app::ModeId::Study; }
  [[nodiscard]] float strip_height(Strip /*strip*/) const override { return control_height(); }
  [[nodiscard]] bool keeps_strip_below() const override { return true; }
  void strip(Strip strip, const Rect& rect) override { draw_study_strip(deps_, strip, rect); }

  void over_board(const Rect& board) override { files_.draw_activity(board); }

  [[nodiscard]] std::string prompt() const override {
    if (const app::PositionEditor* editor = study_.editor()) {
      if (editor->fault())
        return fmt::format("This position is impossible ({}).", editor->fault()->message());
      return editor->tool.kind == app::PositionEditor::Tool::Kind::Move
                 ? "Drag pieces about, or off the board."
                 : for_pointer("Click squares.");
    }
    const app::Document& document = study_.document();
    const Reading* reading = document.reading();
    if (reading != nullptr && reading->fault && document.node() == document.record().end_of_line()) {
      return text::capitalised(reading->fault->message());
    }
    if (const auto outcome = study_.history().outcome()) {
      const Wording words = deps_.preferences.wording(study_.history().game());
      return fmt::format("{}. {}", words.verdict(*outcome), words.cause(*outcome));
    }
    const std::string_view event = document.record().tag("Event");
    return std::string(event.empty() || event == "?" ? "Move for either side." : event);
  }

 private:
  [[nodiscard]] bool active() const { return deps_.board.is_in(app::ModeId::Study); }
  [[nodiscard]] bool setting_up() const { return study_.editor() != nullptr; }

  void editing_items() {
    if (menu_item("Undo", {.shortcut = "Ctrl+Z", .enabled = study_.can_undo()})) study_.undo();
    if (menu_item("Redo", {.shortcut = "Ctrl+Y", .enabled = study_.can_redo()})) study_.redo();
    ImGui::Separator();
    variation_items(study_);
    details_open_ |= menu_item("Game details…", {.shortcut = "I", .enabled = !setting_up()});
    if (menu_item("Play the computer from here",
                  {.enabled = study_.may_move() && !study_.history().outcome()})) {
      deps_.navigation.play_from(study_.history());
    }
    ImGui::Separator();
    if (menu_item("Copy the position as FEN", {.shortcut = "Ctrl+Shift+C"})) copy_position();
    if (menu_item("Copy the moves to here", {.enabled = study_.history().plies() > 0}))
      copy(study_.moves_text(), "moves are");
    if (menu_item("Copy the game", {.shortcut = "Ctrl+C", .enabled = !setting_up()})) copy_game();
  }

  void take_keys() {
    if (take(Key::Z, with_ctrl) && !deps_.entry.cancel()) study_.undo();
    if (take(Key::Y, with_ctrl) || take(Key::Z, with_ctrl_shift)) study_.redo();
    if (take_once(Key::C, with_ctrl_shift)) copy_position();
    if (take_once(Key::C, with_ctrl)) setting_up() ? copy_position() : copy_game();
    if (setting_up()) {
      if (take_once(Key::E)) study_.finish_setting_up();
      return;
    }
    take_moving_keys();
    if (take_once(Key::Up, with_ctrl)) study_.promote_variation();
    if (take_once(Key::Delete)) study_.delete_move();
    if (take_once(Key::Delete, with_shift)) study_.delete_variation();
    if (take_once(Key::E)) set_up_position();
    if (take_once(Key::D)) toggle_diagram(study_);
    details_open_ |= take_once(Key::I);
    if (study_.may_move() && take_once(Key::C)) {
      deps_.shell.reveal(study_moves_id);
      moves_.start_comment();
    }
    if (study_.document().games().size() > 1 && take_once(Key::F, with_ctrl)) {
      deps_.shell.reveal(study_games_id);
      games_.start_search();
    }
  }

  void take_moving_keys() {
    if (take(Key::Left)) study_.go_back();
    if (take(Key::Right)) study_.go_forward();
    if (take(Key::Up)) study_.go_sideways(-1);
    if (take(Key::Down)) study_.go_sideways(1);
    if (take(Key::Home)) study_.go_to(Record::root);
    if (take(Key::End)) study_.go_to(study_.document().record().end_of_line(study_.document().node()));
    if (take(Key::PageUp)) turn_to_game(study_, -1);
    if (take(Key::PageDown)) turn_to_game(study_, 1);
  }

  void set_up_position() {
    const Position shown = deps_.board.cursor().described().position();
    deps_.navigation.choose_mode(app::ModeId::Study);
    study_.set_up_position(shown);
    deps_.shell.reveal(study_editor_id);
  }

  void paste() {
    const char* const pasted = ImGui::GetClipboardText();
    deps_.navigation.choose_mode(app::ModeId::Study);
    study_.paste(pasted != nullptr ? pasted : "");
  }

  void copy(const std::string& copied, std::string_view what) {
    ImGui::SetClipboardText(copied.c_str());
    deps_.notices.tell(fmt::format("The {} copied.", what));
  }
  void copy_position() {
    copy(setting_up() ? study_.editor()->fen() : deps_.board.cursor().described().position().fen(), "FEN is");
  }
  void copy_game() { copy(study_.document().games().written(study_.document().game()), "game is"); }

  void name_the_window() {
    const app::Document& document = study_.document();
    const bool is_named = active() && (document.origin() || document.is_modified());
    const std::string title =
        is_named ? fmt::format("{}{} – Hopscope", document.name(), document.is_modified() ? " (unsaved)" : "")
                 : "Hopscope";
    if (std::exchange(title_, title) != title) deps_.window.set_title(title);
  }

  StudyDeps deps_;
  app::Study& study_ = deps_.study;
  MovesPanel moves_{study_, deps_.preferences};
  GamesPanel games_{study_, deps_.preferences};
  EditorPanel editor_{study_, deps_.preferences};
  FileDialogs files_{deps_};
  std::string title_ = "Hopscope";
  bool details_open_ = false;
};

}  // namespace

std::unique_ptr<View> make_study_view(const StudyDeps& deps) { return std::make_unique<StudyView>(deps); }

}  // namespace hopscope::ui
