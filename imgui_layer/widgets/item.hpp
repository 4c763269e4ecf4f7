// What every widget is made from: a place in the layout, an identity, and a response to the pointer.
#pragma once

#include <cstdint>
#include <string_view>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/theme/theme.hpp"

namespace hopscope::ui {

// As a width: all the room that is left on the line.
inline constexpr float full_width = -1;

// What a colour says about a text, a badge or a gauge.
enum class Tone : std::uint8_t { Plain, Muted, Accent, Good, Warning, Danger };

Colour tone_colour(Tone tone);

// The colour as a widget should draw it here: dimmed inside a `Disabled`.
inline Colour styled(Colour colour) { return ImGui::GetColorU32(colour); }

// Tells apart widgets that share a label, while it lives. A text is hashed whole: "##" means nothing in it.
class Id {
 public:
  explicit Id(int number) { ImGui::PushID(number); }
  explicit Id(std::string_view text);
  ~Id() { ImGui::PopID(); }
  Id(const Id&) = delete;
  Id& operator=(const Id&) = delete;
};

// Dims the widgets drawn while it lives, and makes them deaf.
class Disabled {
 public:
  explicit Disabled(bool disabled = true) { ImGui::BeginDisabled(disabled); }
  ~Disabled() { ImGui::EndDisabled(); }
  Disabled(const Disabled&) = delete;
  Disabled& operator=(const Disabled&) = delete;
};

// While it lives, the kit's widgets in this window run from left to right, and wrap where the room ends.
class Flow {
 public:
  explicit Flow(float gap = px(size::gap), float width = full_width);
  ~Flow();
  Flow(const Flow&) = delete;
  Flow& operator=(const Flow&) = delete;

  // Moves the cursor to where an item of this width goes. The kit calls it; so should a widget from outside
  // the kit. Without a Flow it does nothing.
  static void make_room(float width);

 private:
  Flow* outer_;
  const ImGuiWindow* window_;
  float gap_;
  float right_;
  bool first_ = true;
};

// Takes `size` from the layout for something that shows but does not respond. `text_top` is where its text
// begins, so that neighbours on a line can align theirs; it is itself lowered to align with them.
Rect place_item(ImVec2 size, float text_top = 0);

struct Press {
  Rect rect;
  bool visible = false;
  bool hovered = false;
  bool held = false;
  bool touched = false;  // A finger is on it, and may yet swipe.
  bool clicked = false;
};

struct PressOptions {
  bool selected = false;      // For its landmark.
  bool overlappable = false;  // Later items may lie on top of it.
};

// Takes `size` from the layout for a control that the caller then draws. `name` is its landmark. On a
// touch screen it grows to a finger each way.
Press pressable(ImGuiID id, std::string_view name, ImVec2 size, PressOptions options = {});
// The same, identified by its name.
Press pressable(std::string_view name, ImVec2 size, PressOptions options = {});

// A sunken child window for a list, as wide as there is room. `ImGui::EndChild` must follow.
bool begin_well(const char* id, float height);

// Scrolls the current window as little as brings this band of its content into view, the top first.
void scroll_into_view(float top, float height);

// The part of a control that is painted. A finger may land a little outside it, and so neighbours never
// touch.
Rect face_of(Rect control);

// The part of the window that no notch or system bar covers.
Rect safe_area();

// A width as the kit's options give it: pixels if positive, all that is left if negative, else `natural`.
float chosen_width(float width, float natural);

}  // namespace hopscope::ui
