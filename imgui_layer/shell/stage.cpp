#include "imgui_layer/shell/stage.hpp"

#include <algorithm>
#include <cmath>

#include "app/stepper/jump_path_settings.hpp"
#include "app/study/presentation.hpp"
#include "imgui_layer/board/pen_tools.hpp"
#include "imgui_layer/shell/slide.hpp"
#include "imgui_layer/shell/status_line.hpp"
#include "imgui_layer/stepper/stepper_view.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

// What the board leaves at its side, at least: for the largest type to have a few words a line, and for the
// strips of another mode.
constexpr float side_width_for_words = 290;
constexpr float side_width_for_strips = 400;
constexpr float side_share_for_a_panel = 0.44F;
// The same under it, on an upright screen.
constexpr float side_share_when_upright = 0.3F;
// Of the side's height, when a panel has the rest.
constexpr float slide_share_over_a_panel = 0.37F;

constexpr Colour blank_screen = IM_COL32_BLACK;

bool take_any(std::initializer_list<Key> keys) {
  return std::ranges::any_of(keys, [](Key key) { return take(key); });
}

}  // namespace

bool Stage::is_up() const { return app_.presentation().is_on(); }

void Stage::turn(bool up) {
  app_.presentation().turn(up);
  host_.set_full_screen(up);
  had_full_screen_ = false;
  beside_.clear();
  if (up) app_.notices().clear_news();
  want_frame_in(0);
}

void Stage::follow_host() {
  if (!is_up()) return;
  const bool has_full_screen = host_.is_full_screen();
  if (std::exchange(had_full_screen_, has_full_screen) && !has_full_screen) turn(false);
}

void Stage::menu() {
  if (menu_item("Present", {.shortcut = "F11"})) turn(true);
}

void Stage::take_first_keys() {
  if (!popup_open() && take_once(Key::F11)) turn(!is_up());
  if (!is_up()) return;
  app::Presentation& show = app_.presentation();
  if (take_once(Key::B) || take_once(Key::Period)) show.set_blank(!show.is_blank());
  if (show.is_blank() &&
      take_any({Key::Right, Key::Left, Key::PageDown, Key::PageUp, Key::Space, Key::Enter}))
    show.set_blank(false);
  if (!show.shows_a_game()) return;
  if (take_once(Key::N)) show.show_next_move(!show.shows_next_move());
  if (take_once(Key::A)) show.show_score(!show.shows_score());
  if (take_once(Key::H)) app_.preferences().toggle(app::presents_by_hop);
  if (!show.is_elsewhere()) take_stepping_keys();
}

void Stage::take_stepping_keys() {
  app::Presentation& show = app_.presentation();
  if (!show.shows_a_game()) return;
  if (take_any({Key::Right, Key::PageDown, Key::Space}) || (show.choice() && take_once(Key::Enter)))
    show.forward();
  if (take_any({Key::Left, Key::PageUp, Key::Backspace})) show.back();
  if (take(Key::Up)) show.move_choice(-1);
  if (take(Key::Down)) show.move_choice(1);
  for (int place = 0; place < 9 && show.choice(); ++place) {
    if (take_once(key_after(Key::Digit1, place))) show.take_way(static_cast<std::size_t>(place));
  }
  for (const auto& [key, rows] : {std::pair{Key::Up, -1}, {Key::Down, 1}}) {
    if (const auto game = show.neighbouring_game(rows); take(key, with_ctrl) && game)
      app_.study().show_game(*game);
  }
  app_.catch_up();
}

std::vector<KeyHelp> Stage::key_help() const {
  if (!is_up()) return {{"Window", "F11", "Present, on the full screen"}};
  return {{"Presenting", "Right, Left", "On or back; Page Down, Space and Page Up too"},
          {"Presenting", "Up, Down, 1–9", "Choose at a fork"},
          {"Presenting", "Ctrl+Up, Down", "The previous or next game"},
          {"Presenting", "N, A", "Show the next move, the score"},
          {"Presenting", "H", "Step by hop, or by move"},
          {"Presenting", "B, Period", "Blank the screen"},
          {"Presenting", "F11, Escape", "Stop presenting"}};
}

bool Stage::draw_blank() {
  if (!app_.presentation().is_blank()) return false;
  const ImVec2 all = ImGui::GetIO().DisplaySize;
  ImGui::GetWindowDrawList()->AddRectFilled({}, all, blank_screen);
  move_cursor(safe_area().Min);
  if (pressable("Show the board again", safe_area().GetSize()).clicked) app_.presentation().set_blank(false);
  return true;
}

float Stage::least_side_width(const Rect& screen) const {
  const float least = px(app_.presentation().shows_a_game() ? side_width_for_words : side_width_for_strips);
  const float for_panel = panel() != nullptr ? side_share_for_a_panel * screen.GetWidth() : 0;
  return std::min(std::max(least, for_panel), screen.GetWidth() / 2);
}

Stage::Places Stage::divide(const Rect& screen) const {
  const float border = px(size::board_border);
  const bool is_upright = screen.GetHeight() > screen.GetWidth();
  const float room = is_upright
                         ? std::min(screen.GetWidth(), screen.GetHeight() * (1 - side_share_when_upright))
                         : std::min(screen.GetHeight(), screen.GetWidth() - least_side_width(screen));
  // Whole pixels a square keep every edge sharp.
  const float outer = std::max(1.0F, std::floor((room - 2 * border) / board_size)) * board_size + 2 * border;
  Rect side = screen;
  const Rect area = is_upright ? cut_top(side, outer) : cut_left(side, outer);
  const ImVec2 corner = snapped(area.GetCenter() - ImVec2{outer, outer} / 2);
  side.Expand({-px(size::padding), -px(size::gap)});
  return {inset({corner, corner + ImVec2{outer, outer}}, border), border, side};
}

Rect Stage::draw_side(Rect side, View& view) {
  draw_buttons(side);
  app_.catch_up();
  const Rect for_notices = side;
  const bool shows_a_game = app_.presentation().shows_a_game();
  for (const Strip strip : {Strip::AboveBoard, Strip::BelowBoard}) {
    const float height = shows_a_game || view.mode() != app_.mode() ? 0 : view.strip_height(strip);
    if (height == 0 || height > side.GetHeight()) continue;
    view.strip(strip, strip == Strip::AboveBoard ? cut_top(side, height, px(size::gap))
                                                 : cut_bottom(side, height, px(size::gap)));
    app_.catch_up();
  }
  if (const Panel* const beside = panel()) {
    const Rect body =
        cut_bottom(side, std::floor(side.GetHeight() * (1 - slide_share_over_a_panel)), px(size::gap));
    ImGui::GetWindowDrawList()->AddRectFilled(body.Min, body.Max, colours().panel, px(size::panel_rounding));
    draw_panel_body(*beside, body, px(beside->tab.least_height));
  }
  take_stepping_keys();
  app_.catch_up();
  const std::string urgent = trouble_with_the_move(app_);
  if (app_.presentation().shows_a_game()) {
    draw_slide(app_, side, urgent);
  } else if (view.mode() == app_.mode()) {
    draw_placard(urgent.empty() ? view.caption() : urgent, side);
  }
  return for_notices;
}

const Panel* Stage::panel() const {
  const std::span<const Panel> panels = docks_.panels();
  const auto found = std::ranges::find(panels, beside_, &Panel::id);
  return found != panels.end() && (!found->offered || found->offered()) ? &*found : nullptr;
}

void Stage::draw_buttons(Rect& side) {
  const Rect row = cut_bottom(side, buttons_height_, px(size::gap));
  move_cursor(row.Min);
  ImGui::BeginGroup();
  {
    const Flow flow(for_touch() ? 0 : px(size::tight_gap), row.GetWidth());
    app_.pen().is_in_hand() ? pen_tools(app_.pen()) : buttons();
  }
  ImGui::EndGroup();
  const float height = ImGui::GetItemRectSize().y;
  if (std::exchange(buttons_height_, height) != height) want_frame_in(0);
}

void Stage::buttons() {
  app::Presentation& show = app_.presentation();
  hand_buttons(app_);
  if (show.shows_a_game()) {
    if (icon_button(Icon::ChevronLeft, "Go back (Left)", {.kind = ButtonKind::Normal})) show.back();
    if (icon_button(Icon::ChevronRight, "Go on (Right)", {.kind = ButtonKind::Normal})) show.forward();
    if (icon_button(Icon::Eye, "Show the next move (N)", {.on = show.shows_next_move()}))
      show.show_next_move(!show.shows_next_move());
    if (icon_button(Icon::Chart, "Show the score (A)", {.on = show.shows_score()}))
      show.show_score(!show.shows_score());
  }
  if (icon_button(Icon::Pencil, "Draw on the board")) app_.pen().take_up();
  if (const Popup popup{"Presenting", icon_button(Icon::More, "More for presenting")}) options();
  if (icon_button(Icon::Close, "Stop presenting (Escape)")) turn(false);
  app::Study& study = app_.study();
  if (!show.shows_a_game() || study.plies_on_trial() == 0) return;
  if (button("Back to the game")) return study.go_to(study.document().node());
  if (button("Keep")) return study.keep(History(study.history()));
  tooltip("Add this line to the game");
}

void Stage::options() {
  app::Presentation& show = app_.presentation();
  app::Settings& settings = app_.preferences();
  if (show.shows_a_game()) {
    if (menu_item("Step by hop", {.shortcut = "H", .checked = settings.get(app::presents_by_hop)}))
      settings.toggle(app::presents_by_hop);
    if (const auto game = show.neighbouring_game(-1); game && menu_item("Previous game", {"Ctrl+Up"}))
      app_.study().show_game(*game);
    if (const auto game = show.neighbouring_game(1); game && menu_item("Next game", {"Ctrl+Down"}))
      app_.study().show_game(*game);
  }
  if (menu_item("Flip the board", {"F"})) settings.toggle(app::settings::board_flipped);
  // The flat board has no margin here, to drag an arrow past its edge.
  const bool is_unrolled = app::board_shape(settings, app_.board().game()) == app::JumpPathView::Unrolled;
  if (facts(app_.board().game()).wraps && menu_item("Unroll the board", {.checked = is_unrolled})) {
    settings.set(app::settings::view_on_board, !is_unrolled);
    settings.set(app::settings::jump_path_view, app::JumpPathView::Unrolled);
  }
  if (menu_item("Blank the screen", {"B"})) show.set_blank(true);
  ImGui::Separator();
  text("Beside the board", small_print);
  if (menu_item("No panel", {.checked = panel() == nullptr})) beside_.clear();
  for (const Panel& each : docks_.panels()) {
    if (each.offered && !each.offered()) continue;
    const Id id(each.id);
    if (menu_item(each.title, {.checked = each.id == beside_})) beside_ = each.id;
  }
  if (!facts(app_.board().game()).wraps) return;
  const bool shows_torus =
      beside_ == jump_path_panel && settings.get(app::settings::jump_path_view) == app::JumpPathView::Torus;
  if (!menu_item("Torus", {.checked = shows_torus})) return;
  beside_ = jump_path_panel;
  settings.set(app::settings::view_on_board, false);
  settings.set(app::settings::jump_path_view, app::JumpPathView::Torus);
}

}  // namespace hopscope::ui
