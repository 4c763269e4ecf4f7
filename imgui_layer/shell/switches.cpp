#include "imgui_layer/shell/switches.hpp"

#include <algorithm>
#include <array>

#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr std::array<std::string_view, 3> mode_labels{"Play", "Study", "Learn"};
constexpr app::Switch club_rules_chosen{"start.club_rules"};

// The switch has two games. Which rules its chesskers has is chosen in the Game menu.
void choose_other_game(app::Application& app) {
  if (app.workspace().game() != Game::Checkers) return app.choose_game(Game::Checkers);
  app.choose_game(app.workspace().settings.get(club_rules_chosen) ? Game::ChesskersClub : Game::Chesskers);
}

}  // namespace

bool draw_switches(app::Application& app, const Rect& room) {
  app::Settings& settings = app.workspace().settings;
  const Game game = app.workspace().game();
  const std::array game_labels{facts(Game::Checkers).title,
                               facts(game == Game::Checkers ? Game::Chesskers : game).title};
  const float modes_width = segmented_width(mode_labels);
  const float both_width = modes_width + px(size::padding) + segmented_width(game_labels);

  Rect rest = room;
  bool help = false;
  if (room.GetWidth() > both_width + 3 * ImGui::GetFrameHeight()) {
    const RightAligned row("top bar", rest);
    const bool muted = settings.get(app::settings::muted);
    if (app.workspace().lacks_sound_device()) {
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
  if (int chosen = game == Game::Checkers ? 0 : 1; segmented(game_labels, chosen)) choose_other_game(app);
  return help;
}

void game_menu_items(app::Application& app) {
  const Menu submenu{"Rules"};
  if (!submenu) return;
  for (const Game game : all_games) {
    if (!menu_item(facts(game).title, {.checked = game == app.workspace().game()})) continue;
    if (game != Game::Checkers) app.workspace().settings.set(club_rules_chosen, game == Game::ChesskersClub);
    app.choose_game(game);
  }
}

void take_switch_keys(app::Application& app) {
  for (int mode = 0; mode < std::ssize(mode_labels); ++mode) {
    if (take_once(key_after(Key::Digit1, mode), with_ctrl)) app.choose_mode(static_cast<app::ModeId>(mode));
  }
  if (take_once(Key::G, with_ctrl)) choose_other_game(app);
}

}  // namespace hopscope::ui
