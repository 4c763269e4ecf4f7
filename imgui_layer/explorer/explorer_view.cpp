#include "imgui_layer/explorer/explorer_view.hpp"

#include <fmt/core.h>

#include "imgui_layer/explorer/draw_counters_panel.hpp"
#include "imgui_layer/explorer/legal_moves_panel.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr std::string_view legal_moves_help =
    "Every legal move, grouped by piece. Point at one to see it on the board. A click plays it, or steps "
    "through it when it is not your move; the dots at the right of a row offer more.\n"
    "A row shows the pieces taken and the net material, and during analysis the engine's score, or in a "
    "solved ending the proved result. An arrow "
    "opens the chains that go on from it.\n"
    "Badges: W wraps round an edge, O takes an own piece, K takes a king (in checkers, makes one), P "
    "promotes, "
    "D draws the game.";

constexpr std::string_view draw_counters_help =
    "Two rules draw a game: too many quiet turns in a row, and one position standing for the third time. A "
    "turn, or ply, is one player's move. It is quiet unless it captures, or moves a pawn or a man.\n"
    "The links go to the earlier positions. Below them are the moves that would bring a draw nearer, or in "
    "the engine's own terms every move, by what it would do to both counters.";

class ExplorerView final : public View {
 public:
  explicit ExplorerView(ExplorerDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {{.id = legal_moves_panel,
             .title = "Legal moves",
             .help = legal_moves_help,
             .dock = Dock::Left,
             .order = 10,
             .weight = 1.3F,
             .draw = [this] { legal_moves_.draw(); },
             .tab = {.icon = Icon::Choices, .label = "Legal", .least_height = 260}},
            {.id = draw_counters_panel,
             .title = "Draw counters",
             .help = draw_counters_help,
             .dock = Dock::Left,
             .order = 30,
             .weight = 0.85F,
             .draw = [this] { draw_counters_.draw(); },
             .tab = {.icon = Icon::Half, .label = "Draws"}}};
  }

  void menu(MenuId menu) override {
    if (menu != MenuId::View) return;
    if (menu_item("Threats", {.shortcut = "T", .checked = settings_.get(deps_.threats.pieces_shown())}))
      settings_.toggle(deps_.threats.pieces_shown());
    if (menu_item("Mark a chesskers king that can be taken",
                  {.checked = settings_.get(deps_.threats.kings_shown())}))
      settings_.toggle(deps_.threats.kings_shown());
  }

  void buttons(ButtonRow row) override {
    if (row != ButtonRow::Status) return;
    const Id id("threats");
    if (auto chain = deps_.threats.chosen_chain()) {
      if (button("Step through the threat")) deps_.board.cursor().select(std::move(*chain));
    } else if (!deps_.board.cursor().selection() && !deps_.entry.hand().chain()) {
      draw_threat_summary();
    }
  }

  void keys_and_dialogs() override {
    actions_.finish_frame();
    if (take_once(Key::T)) settings_.toggle(deps_.threats.pieces_shown());
    if (deps_.explorer.is_picking_victim() && take_once(Key::Escape)) deps_.explorer.pick_victim(false);
    if (!deps_.board.mode().hides_answers() && take_once(Key::Slash)) {
      deps_.shell.reveal(legal_moves_panel);
      legal_moves_.focus_move_box();
    }
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    return {{"Legal moves", "/", "Type a move"}, {"Legal moves", "T", "Show or hide the threats"}};
  }

 private:
  void draw_threat_summary() {
    app::Threats& threats = deps_.threats;
    const bool all_pieces = settings_.get(deps_.threats.pieces_shown());
    const std::optional<app::Threats::Summary> summary = threats.summary();
    if (!summary) {
      if (all_pieces && deps_.board.mode().hides_answers()) badge("Threats are hidden");
    } else if (!summary->complete) {
      badge(all_pieces ? fmt::format("At least {} threatened", summary->pieces) : "Kings: look incomplete",
            Tone::Warning);
      tooltip("The look is incomplete: some chains have not been followed, so more may be threatened.");
      if (summary->progress) gauge("Looking for threats", *summary->progress, Tone::Accent, px(size::finger));
      if (summary->progress && icon_button(Icon::Stop, "Stop looking")) threats.stop_looking();
      if (!summary->progress && button("Look again")) threats.look_again();
    } else if (all_pieces && summary->pieces > 0) {
      badge(fmt::format("{} threatened", summary->pieces), Tone::Danger);
      tooltip(for_pointer("Click a marked piece to see the shortest chain that takes it."));
    } else if (settings_.get(app::settings::threats_shown)) {
      // Only one who has asked for threats needs telling that there are none.
      badge("No threats");
    }
  }

  ExplorerDeps deps_;
  app::Settings& settings_ = deps_.preferences;
  MoveActions actions_{deps_};
  LegalMovesPanel legal_moves_{deps_, actions_};
  DrawCountersPanel draw_counters_{deps_, actions_};
};

}  // namespace

std::unique_ptr<View> make_explorer_view(const ExplorerDeps& deps) {
  return std::make_unique<ExplorerView>(deps);
}

}  // namespace hopscope::ui
