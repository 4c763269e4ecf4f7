#include "imgui_layer/shell/switches.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr std::array<std::string_view, 3> mode_labels{"Play", "Study", "Learn"};
constexpr float widest_mode_switch = 300;
constexpr float mode_switch_squeeze = 30;  // out of its margins

// The switch has a place for each family. Which of its rule sets is meant is chosen in the Game menu.
std::string rules_key(Game game) { return "start.rules." + std::string(facts(facts(game).standard).id); }

Game standard_game(Family family) {
  return *std::ranges::find(all_games, family, [](Game game) { return facts(game).family; });
}

void choose_family(app::Application& app, std::size_t place) {
  const Game standard = standard_game(all_families[place % all_families.size()]);
  const Game chosen =
      game_with_id(app.preferences().get(app::Phrase{rules_key(standard), ""})).value_or(standard);
  app.choose_game(same_family(chosen, standard) ? chosen : standard);
}

void rules_items(app::Application& app) {
  for (const Game game : all_games) {
    if (!menu_item(facts(game).title, {.checked = game == app.board().game()})) continue;
    app.preferences().set(app::Phrase{rules_key(game), ""}, std::string(facts(game).id));
    app.choose_game(game);
  }
}

}  // namespace

void draw_touch_switches(app::Application& app, Rect room) {
  const float top = std::floor(room.GetCenter().y - control_height() / 2);
  // As wide as any family needs, so that nothing shifts when the game changes.
  float game_width = 0;
  for (const Family family : all_families)
    game_width =
        std::max(game_width, measure(facts(standard_game(family)).title).x + px(size::row + size::padding));
  const Rect game = cut_right(room, game_width, px(size::tight_gap));
  move_cursor({game.Min.x, top});
  if (const Popup games{
          "Games", drop_down("Choose the game", facts(facts(app.board().game()).standard).title, game_width)})
    rules_items(app);

  int mode = static_cast<int>(app.chosen_mode());
  const float width = std::min(room.GetWidth(), px(widest_mode_switch));
  const float centred_left = std::floor((ImGui::GetIO().DisplaySize.x - width) / 2);
  move_cursor({std::clamp(centred_left, room.Min.x, std::max(room.Min.x, room.Max.x - width)), top});
  if (width >= segmented_width(mode_labels) - px(mode_switch_squeeze)
          ? segmented(mode_labels, mode, width)
          : combo("Mode", mode_labels, mode, width))
    app.choose_mode(static_cast<app::ModeId>(mode));
}

bool draw_switches(app::Application& app, const Rect& room) {
  app::Settings& settings = app.preferences();
  const Game game = app.board().game();
  std::array<std::string_view, all_families.size()> game_labels;
  for (const Family family : all_families)
    game_labels[index(family)] = facts(family == facts(game).family ? game : standard_game(family)).title;
  const float modes_width = segmented_width(mode_labels);
  const float both_width = modes_width + px(size::padding) + segmented_width(game_labels);

  Rect rest = room;
  bool help = false;
  if (room.GetWidth() > both_width + 3 * ImGui::GetFrameHeight()) {
    const RightAligned row("top bar", rest);
    const bool muted = settings.get(app::settings::muted);
    if (app.board().lacks_sound_device()) {
      icon_button(Icon::SoundOff, app::no_sound_device, {.enabled = false});
    } else if (icon_button(muted ? Icon::SoundOff : Icon::SoundOn, muted ? "Unmute (M)" : "Mute (M)")) {
      settings.toggle(app::settings::muted);
    }
    help = icon_button(Icon::Help, "Keys (F1)");
  }

  const bool both_fit = rest.GetWidth() >= both_width;
  const float centred_left = (ImGui::GetIO().DisplaySize.x - both_width) / 2;
  const ImVec2 corner = snapped({std::max(rest.Min.x, std::min(centred_left, rest.Max.x - both_width)),
                                 room.GetCenter().y - ImGui::GetFrameHeight() / 2});
  move_cursor(corner);
  if (int mode = static_cast<int>(app.chosen_mode()); segmented(mode_labels, mode))
    app.choose_mode(static_cast<app::ModeId>(mode));
  if (!both_fit) return help;
  move_cursor(corner + ImVec2{modes_width + px(size::padding), 0});
  if (int chosen = static_cast<int>(facts(game).family); segmented(game_labels, chosen))
    choose_family(app, chosen);
  return help;
}

void game_menu_items(app::Application& app) {
  if (const Menu submenu{"Rules"}) rules_items(app);
}

void take_switch_keys(app::Application& app) {
  for (int mode = 0; mode < std::ssize(mode_labels); ++mode) {
    if (take_once(key_after(Key::Digit1, mode), with_ctrl)) app.choose_mode(static_cast<app::ModeId>(mode));
  }
  if (take_once(Key::G, with_ctrl)) choose_family(app, index(facts(app.board().game()).family) + 1);
}

}  // namespace hopscope::ui
