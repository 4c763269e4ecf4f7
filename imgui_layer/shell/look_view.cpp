#include "imgui_layer/shell/look_view.hpp"

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr app::Ranged<Shade> theme_shade{"look.theme", Shade::Dark, Shade::Dark, Shade::Light};
constexpr app::Ranged<int> zoom_percent{"look.zoom_percent", 100, 70, 200};
constexpr int zoom_step = 10;

class LookView final : public View {
 public:
  explicit LookView(app::Settings& settings) : settings_(settings) {}

  void menu(MenuId menu) override {
    if (menu != MenuId::View) return;
    switch_item("Flip the board", app::settings::board_flipped, "F");
    switch_item("Mute", app::settings::muted, "M");
    switch_item("Reduced motion", app::settings::reduced_motion);
    if (const Menu submenu{"Theme"}) {
      choice_item("Dark", theme_shade, Shade::Dark);
      choice_item("Light", theme_shade, Shade::Light);
    }
    if (const Menu submenu{"Discs in Play and Learn"}) {
      choice_item("Red and Black", app::settings::disc_colours, DiscColours::RedAndBlack);
      choice_item("Red and White", app::settings::disc_colours, DiscColours::RedAndWhite);
    }
    if (const Menu submenu{"Chesskers notation"}) {
      choice_item("CN, such as exd5tc6", app::settings::chesskers_notation, Notation::Casual);
      choice_item("UCN, such as e4d5tc6", app::settings::chesskers_notation, Notation::Canonical);
    }
    if (const Menu submenu{"Scale"}) {
      if (menu_item("Larger", {.shortcut = "Ctrl+="})) zoom_by(zoom_step);
      if (menu_item("Smaller", {.shortcut = "Ctrl+-"})) zoom_by(-zoom_step);
      if (menu_item(for_touch() ? "Normal" : "Follow the monitor",
                    {.shortcut = "Ctrl+0", .checked = settings_.get(zoom_percent) == zoom_percent.initial}))
        reset_zoom();
    }
  }

  void keys_and_dialogs() override {
    if (take_once(Key::F)) settings_.toggle(app::settings::board_flipped);
    if (take_once(Key::M)) settings_.toggle(app::settings::muted);
    if (take(Key::Equals, with_ctrl) || take(Key::Equals, with_ctrl_shift)) zoom_by(zoom_step);
    if (take(Key::Minus, with_ctrl)) zoom_by(-zoom_step);
    if (take(Key::Digit0, with_ctrl)) reset_zoom();
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    return {{"Window", "M", "Mute or unmute"},
            {"Window", "F", "Flip the board"},
            {"Window", "Ctrl+=, Ctrl+-", "Larger, smaller"}};
  }

 private:
  void switch_item(std::string_view label, const app::Switch& setting, std::string_view shortcut = {}) {
    if (menu_item(label, {.shortcut = shortcut, .checked = settings_.get(setting)}))
      settings_.toggle(setting);
  }

  template <class T>
  void choice_item(std::string_view label, const app::Ranged<T>& setting, T value) {
    if (menu_item(label, {.checked = settings_.get(setting) == value})) settings_.set(setting, value);
  }

  void zoom_by(int percent) { settings_.set(zoom_percent, settings_.get(zoom_percent) + percent); }
  void reset_zoom() { settings_.set(zoom_percent, zoom_percent.initial); }

  app::Settings& settings_;
};

}  // namespace

std::unique_ptr<View> make_look_view(app::Settings& settings) { return std::make_unique<LookView>(settings); }

void apply_appearance(const app::Settings& settings, bool for_a_room) {
  set_appearance({.shade = settings.get(theme_shade),
                  .zoom = static_cast<float>(settings.get(zoom_percent)) / 100,
                  .reduced_motion = settings.get(app::settings::reduced_motion),
                  .for_a_room = for_a_room});
}

}  // namespace hopscope::ui
