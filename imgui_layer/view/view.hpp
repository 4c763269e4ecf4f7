// How a feature appears in the window. Each has one View, which names what it needs in a struct of
// dependencies. shell/views.cpp supplies those, so no view includes another feature.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/board/move_entry.hpp"
#include "app/interfaces/interfaces.hpp"
#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/theme/icons.hpp"

namespace hopscope::ui {

enum class Dock : std::uint8_t { Left, Right };

// Whether a panel has a place of its own in its dock, where there is room.
enum class Stacking : std::uint8_t {
  Apart,
  JoinsAbove,  // it is a tab beside the panel before it
  TakesRest,   // those after it are tabs beside it
};

// How a panel appears among the tabs of a phone.
struct PhoneTab {
  Icon icon{};
  std::string_view label;
  bool is_main = false;    // it comes first, and is shown under the board where there is room
  float least_height = 0;  // at scale 1; in less, the panel scrolls as a whole
};

// Panels read the cursor and ask the application to change it. They hold no game state and do not know each
// other.
struct Panel {
  std::string_view id;  // names its saved size and visibility
  std::string_view title;
  std::string_view help;
  std::string_view help_on_keys;  // follows the help, except on a touch screen
  Dock dock = Dock::Left;
  int order = 0;     // from the top of its dock; when room is short, the last ones share tabs
  float weight = 1;  // its share of the dock's height
  Stacking stacking{};
  bool stands_alone = false;      // it needs room, so it is either enlarged or hidden
  bool needs_columns = false;     // it is left out where the docks do not flank the board
  std::function<bool()> offered;  // whether it belongs on screen now; unset means always
  std::function<void()> draw;     // inside a padded child window that scrolls
  PhoneTab tab;
};

enum class MenuId : std::uint8_t { File, Game, View, Help };
enum class Strip : std::uint8_t { AboveBoard, BelowBoard };
// Rows of buttons that any view may add to.
enum class ButtonRow : std::uint8_t {
  Status,  // at the right of the line under the board
  Seat,    // in the seat of a person playing the computer: finger-sized icon buttons
  Result,  // on the card that ends a game in Play: finger-sized
};

struct KeyHelp {
  std::string_view topic;
  std::string_view keys;
  std::string_view action;
};

class View {
 public:
  View() = default;
  View(const View&) = delete;
  View& operator=(const View&) = delete;
  virtual ~View() = default;

  // Asked for once.
  virtual std::vector<Panel> panels() { return {}; }
  // Once a frame, before anything is drawn: takes what has come from outside the window.
  virtual void take_input(const Frame& /*frame*/) {}
  virtual void menu(MenuId /*menu*/) {}
  virtual void buttons(ButtonRow /*row*/) {}
  // Once a frame in every mode, after the panels and before the board's own keys: takes keys and draws
  // dialogs.
  virtual void keys_and_dialogs() {}
  // The keys that work now, for the help overlay.
  [[nodiscard]] virtual std::vector<KeyHelp> key_help() const { return {}; }

  // A file was dropped or named on the command line. Returns whether it is of this view's kind.
  virtual bool open_file(const std::string& /*path*/) { return false; }
  // A view that refuses asks its question, and may call `Host::close` afterwards.
  virtual bool may_quit() { return true; }

  // The view of a mode also has the strips above and below the board, and may draw over it, while its mode is
  // active.
  [[nodiscard]] virtual std::optional<app::ModeId> mode() const { return std::nullopt; }
  [[nodiscard]] virtual float strip_height(Strip /*strip*/) const { return 0; }
  // On a phone: how much more height the strip above can use, and whether the one below stays beside its main
  // panel.
  [[nodiscard]] virtual float strip_stretch() const { return 0; }
  [[nodiscard]] virtual bool keeps_strip_below() const { return false; }
  // Whether two people face each other across the screen, and whether the far one is to move.
  [[nodiscard]] virtual bool has_two_people() const { return false; }
  [[nodiscard]] virtual bool mover_sits_opposite() const { return false; }
  virtual void strip(Strip /*strip*/, const Rect& /*rect*/) {}
  virtual void over_board(const Rect& /*board*/) {}
  // What the line under the board says when there is nothing more pressing.
  [[nodiscard]] virtual std::string prompt() const { return {}; }
  // What a room full of people reads beside the board, in a presentation.
  [[nodiscard]] virtual std::string caption() const { return prompt(); }
};

// What a view may ask of the shell.
class ViewHost {
 public:
  virtual ~ViewHost() = default;

  // Shows one of the view's panels and brings its tab to the front.
  virtual void reveal(std::string_view id) = 0;
  // The same, but a phone keeps its board and strips in front, and only marks the tab.
  virtual void suggest(std::string_view id) = 0;
  // Whether the panel is on screen, and in front.
  [[nodiscard]] virtual bool shows(std::string_view id) const = 0;
  // Has a phone put its panel away.
  virtual void show_board() = 0;
  // Has every view add its buttons to a row, inside a Flow.
  virtual void buttons(ButtonRow row) = 0;
};

// Puts "why not this move?" to the engine, and shows the answer.
struct AskWhyNot {
  std::function<bool()> is_possible;
  std::function<void(const History& before, const Move& move)> ask;
};

}  // namespace hopscope::ui
