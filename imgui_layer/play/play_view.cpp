#include "imgui_layer/play/play_view.hpp"

#include "imgui_layer/play/engine_dialog.hpp"
#include "imgui_layer/play/game_panel.hpp"
#include "imgui_layer/play/my_games_dialog.hpp"
#include "imgui_layer/play/result_card.hpp"
#include "imgui_layer/play/seat_panel.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ui {
namespace {

class PlayView final : public View {
 public:
  explicit PlayView(PlayDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {{.id = "game",
             .title = "Game",
             .help = "The moves played so far. Click one to see it on the board and step through its hops; "
                     "Back returns to the game.",
             .dock = Dock::Left,
             .order = 1,
             .weight = 1.6F,
             .offered = [this] { return active(); },
             .draw = [this] { moves_.draw(table_.game().outcome(), deps_.slip_marks()); },
             .tab = {.icon = Icon::Moves, .label = "Game", .is_main = true}}};
  }

  void menu(MenuId menu) override {
    if (menu != MenuId::Game) return;
    if (active()) table_items();
    if (menu_item("My games…", {.shortcut = "Ctrl+P"})) my_games_.open();
  }

  void keys_and_dialogs() override {
    Host::current().keep_awake(active() && table_.game().people() > 0 && !table_.is_over());
    if (active()) take_keys();
    if (take_once(Key::P, with_ctrl)) my_games_.open();
    my_games_.draw();
    take_back_dialog();
    engine_dialog_.draw();
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    if (!active()) return {};
    return {{"At the table", "1, 2", "Sit near, sit far"},
            {"At the table", "Shift+1, 2", "Hand that seat to the computer"},
            {"At the table", "N", "New game, or rematch"},
            {"At the table", "Ctrl+P", "My games"},
            {"At the table", "R, R", "Resign"},
            {"At the table", "D", "Offer or accept a draw in chesskers"},
            {"At the table", "Ctrl+Z", "Take back, by way of Study"}};
  }

  [[nodiscard]] std::optional<app::ModeId> mode() const override { return app::ModeId::Play; }
  [[nodiscard]] float strip_height(Strip /*strip*/) const override {
    return target(size::finger) + 2 * px(size::tight_gap);
  }
  [[nodiscard]] bool has_two_people() const override { return table_.game().people() == 2; }
  [[nodiscard]] bool mover_sits_opposite() const override {
    const app::TableGame& game = table_.game();
    const bool flipped = deps_.preferences.get(app::settings::board_flipped);
    return has_two_people() && !game.outcome() && (game.seat_to_move() == app::Seat::Far) != flipped &&
           deps_.board.cursor().shows_root();
  }

  void strip(Strip strip, const Rect& rect) override {
    const bool above = strip == Strip::AboveBoard;
    // The seats stay with their pieces when the board is flipped.
    const bool flipped = deps_.preferences.get(app::settings::board_flipped);
    const app::Seat seat = above != flipped ? app::Seat::Far : app::Seat::Near;
    const bool faces_away =
        above && table_.game().is_person(seat) && (seat == app::Seat::Far || table_.game().people() == 2);
    draw_seat_panel(deps_, seat, rect, faces_away, seat_budget_);
  }

  void over_board(const Rect& board) override { result_.draw(board); }

  [[nodiscard]] std::string prompt() const override {
    const app::TableGame& game = table_.game();
    if (game.exhibition)
      return for_pointer(
          "The board is playing itself: click it to play. New to the game? Learn has lessons.");
    if (game.outcome()) return deps_.preferences.wording(game.history.game()).cause(*game.outcome());
    if (game.people() == 0 && !game.has_outside_engine())
      return for_pointer("The computer has both seats. Click the board to take the near one.");
    if (movable_pieces(game.history.position()) == 0)
      return "There is no move, and without kings there is no result either.";
    if (!table_.may_move()) return {};
    return deps_.entry.hand().chain() ? "Put the piece on a marked square."
                                      : for_pointer("Click or drag a piece.");
  }

 private:
  [[nodiscard]] bool active() const { return deps_.board.is_in(app::ModeId::Play); }

  void table_items() {
    if (ImGui::IsWindowAppearing()) has_previous_game_ = table_.has_previous_game();
    if (menu_item(table_.game().outcome() ? "Rematch" : "New game", {.shortcut = "N"})) table_.new_game();
    if (menu_item("Back to the previous game", {.enabled = has_previous_game_}))
      table_.resume_previous_game();
    if (menu_item("Watch the board play itself")) table_.watch_exhibition();
    if (const Menu levels{"Level"}) level_items(table_);
    if (deps_.engines.are_available() && menu_item("Seat an outside engine…")) engine_dialog_.open();
    take_back_asked_ |=
        menu_item("Take back a move…", {.shortcut = "Ctrl+Z", .enabled = table_.history().plies() > 0});
    if (menu_item("Open in Study")) deps_.navigation.open_in_study(table_.record());
  }

  void take_keys() {
    for (const app::Seat seat : app::both_seats) {
      const Key key = seat == app::Seat::Near ? Key::Digit1 : Key::Digit2;
      if (take_once(key)) table_.sit(seat);
      if (take_once(key, with_shift)) table_.hand_back(seat);
    }
    // With two people at one keyboard, these keys act for the one to move.
    const app::TableGame& game = table_.game();
    const app::Seat speaker =
        game.is_person(game.seat_to_move()) ? game.seat_to_move() : app::across_from(game.seat_to_move());
    if (take_once(Key::N)) table_.new_game();
    if (take_once(Key::R)) table_.resign(table_.resigning().value_or(speaker));
    if (take_once(Key::D)) {
      if (table_.offering_draw() && game.people() == 2) {
        table_.accept_draw();
      } else {
        table_.offer_draw(speaker);
      }
    }
    if (take_once(Key::Z, with_ctrl) || take_once(Key::Backspace)) {
      if (!deps_.entry.cancel()) take_back_asked_ = table_.history().plies() > 0;
    }
  }

  void take_back_dialog() {
    const Dialog dialog("A finished move stands", take_back_asked_);
    if (!dialog) return;
    wrapped(
        "Moves are not taken back in Play. In Study you can go back and try anything, and this game will "
        "wait for you here.");
    const Flow flow;
    if (button("Open in Study", {.kind = ButtonKind::Primary, .finger = true}) || take_once(Key::Enter)) {
      take_back_asked_ = false;
      deps_.navigation.open_in_study(table_.record());
    }
    if (button("Keep playing", {.finger = true})) take_back_asked_ = false;
  }

  PlayDeps deps_;
  app::Table& table_ = deps_.table;
  GamePanel moves_{deps_.board.cursor(), deps_.preferences};
  ResultCard result_{deps_};
  EngineDialog engine_dialog_{table_, deps_.engines, deps_.preferences};
  BudgetField seat_budget_;
  MyGamesDialog my_games_{deps_};
  bool has_previous_game_ = false;  // when the menu opened
  bool take_back_asked_ = false;
};

}  // namespace

std::unique_ptr<View> make_play_view(const PlayDeps& deps) { return std::make_unique<PlayView>(deps); }

}  // namespace hopscope::ui
