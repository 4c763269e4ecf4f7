#include "imgui_layer/widgets/popups.hpp"

#include <algorithm>

#include "imgui_layer/platform/client.hpp"
#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/platform/gestures.hpp"
#include "imgui_layer/platform/keys.hpp"
#include "imgui_layer/platform/turned.hpp"
#include "imgui_layer/widgets/buttons.hpp"
#include "imgui_layer/widgets/landmarks.hpp"
#include "imgui_layer/widgets/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float drawer_width = 400;

// Items without an ID have tooltips too, so the item under the pointer is known by its corner.
struct PointerRest {
  ImVec2 corner;
  double since = 0;
  int frame = -1;
};

PointerRest pointer_rest;

double seconds_resting_on(ImVec2 corner) {
  const int frame = ImGui::GetFrameCount();
  const bool unbroken = frame == pointer_rest.frame || frame == pointer_rest.frame + 1;
  if (!unbroken || corner.x != pointer_rest.corner.x || corner.y != pointer_rest.corner.y)
    pointer_rest = {.corner = corner, .since = ImGui::GetTime()};
  pointer_rest.frame = frame;
  return ImGui::GetTime() - pointer_rest.since;
}

// Gives a floating window the theme's own margins, whatever the panel that opens it has pushed.
class FloatingStyle {
 public:
  explicit FloatingStyle(ImVec2 padding) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(size::panel_rounding));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(size::hairline));
  }
  ~FloatingStyle() { ImGui::PopStyleVar(3); }
  FloatingStyle(const FloatingStyle&) = delete;
  FloatingStyle& operator=(const FloatingStyle&) = delete;
};

// Above the finger, or else below it, as the hand hides whatever is close.
void place_next_tooltip(std::string_view message) {
  const ImVec2 finger = ImGui::GetMousePos();
  const ImVec2 extent =
      measure(message, Font::Body, px(size::tooltip_width)) + px(size::padding, size::gap) * 2;
  const Rect room = inset(safe_area(), px(size::tight_gap));
  const float above = finger.y - px(size::finger) - extent.y;
  const ImVec2 corner{finger.x - extent.x / 2, above >= room.Min.y ? above : finger.y + px(size::finger)};
  ImGui::SetNextWindowPos(ImMax(room.Min, ImMin(corner, room.Max - extent)));
}

// Dear ImGui puts a tooltip beside the pointer, so it is told that the pointer is at `point`.
void show_tooltip_at(ImVec2 point, std::string_view message) {
  const bool is_tap =
      fingers().have_pointer && !fingers().long_press && !ImGui::IsMouseDragging(ImGuiMouseButton_Left);
  if (message.empty() || is_tap) return;
  ImVec2& pointer = ImGui::GetIO().MousePos;
  const ImVec2 as_drawn = pointer;
  pointer = Turned::on_screen(point);
  const FloatingStyle style(px(size::padding, size::gap));
  if (fingers().have_pointer) place_next_tooltip(message);
  ImGui::BeginTooltip();
  if (ImGui::GetCurrentWindowRead()->Hidden) want_frame_in(0);  // It spends its first frame measuring itself.
  wrapped(message, {}, px(size::tooltip_width));
  ImGui::EndTooltip();
  pointer = as_drawn;
}

// Under `anchor` if the popup fits there, else above it; and inside the window either way.
void place_next_popup(const char* id, const Rect& anchor) {
  const ImGuiContext& context = *GImGui;
  if (!ImGui::IsPopupOpen(id)) return;
  ImGuiWindow* const popup = context.OpenPopupStack[context.BeginPopupStack.Size].Window;
  const ImVec2 extent =
      popup != nullptr ? ImMax(ImGui::CalcWindowNextAutoFitSize(popup), {anchor.GetWidth(), 0}) : ImVec2{};
  const Rect room = safe_area();
  const ImVec2 last = room.Max - extent;
  const float gap = px(size::tight_gap);
  const float top = anchor.Max.y + gap <= last.y ? anchor.Max.y + gap : anchor.Min.y - gap - extent.y;
  ImGui::SetNextWindowPos(ImMax({std::min(anchor.Min.x, last.x - gap), top}, room.Min));
  ImGui::SetNextWindowSizeConstraints({anchor.GetWidth(), 0}, room.GetSize());
}

// A row that unfolds its items beneath it. Of the rows of one menu, one at most is unfolded.
bool unfolded_row(std::string_view label, bool enabled) {
  int& unfolded = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("unfolded"));
  if (ImGui::IsWindowAppearing()) unfolded = 0;
  const Id id(label);
  const auto row = static_cast<int>(ImGui::GetID("row"));
  const Disabled disabled(!enabled);
  const Press press = list_row(0, label);
  if (press.clicked) unfolded = unfolded == row ? 0 : row;
  Rect room = press.rect;
  draw_icon(ImGui::GetWindowDrawList(), unfolded == row ? Icon::ChevronUp : Icon::ChevronDown,
            cut_right(room, px(size::finger)).GetCenter(), px(size::icon), styled(colours().muted));
  cut_left(room, px(size::row));
  draw_label(room, label, colours().text, Font::Body, 0);
  return unfolded == row;
}

void dialog_title(std::string_view title, bool& open) {
  const float room = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  text_in({corner, corner + ImVec2{room, ImGui::GetFrameHeight()}}, title, {.font = Font::Heading});
  move_cursor(corner + ImVec2{room, 0});
  ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);  // The keyboard has Escape for this.
  if (icon_button(Icon::Close, "Close")) open = false;
  ImGui::PopItemFlag();
  ImGui::Spacing();
}

}  // namespace

void tooltip(std::string_view message) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  // Dear ImGui also calls the item with the keyboard's focus hovered.
  if (!last_item_rect().Contains(ImGui::GetMousePos())) return;
  const double wait = duration::tooltip_delay - seconds_resting_on(ImGui::GetItemRectMin());
  if (wait > 0 && !fingers().long_press && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    want_frame_in(wait);
  } else {
    show_tooltip(message);
  }
}

void show_tooltip(std::string_view message) { show_tooltip_at(ImGui::GetMousePos(), message); }

void show_tooltip_under(const Rect& graph, std::string_view message) {
  show_tooltip_at({ImGui::GetMousePos().x, graph.Max.y}, message);
}

void help_marker(std::string_view explanation, std::string_view name) {
  const Press press = pressable(name, px(size::row, size::row));
  draw_icon(ImGui::GetWindowDrawList(), Icon::Help, press.rect.GetCenter(),
            px(for_touch() ? size::badge : size::icon),
            styled(press.hovered ? colours().text : colours().muted));
  if (!press.held && !press.clicked) tooltip(explanation);
  if (const Popup pinned{name, press.clicked}) wrapped(explanation, {}, px(size::tooltip_width));
}

Popup::Popup(std::string_view name, bool open_now) : id_(name) {
  if (open_now) ImGui::OpenPopup("popup");
  place_next_popup("popup", Turned::on_screen(last_item_rect()));
  const FloatingStyle style(px(size::padding, size::gap));
  shown_ = ImGui::BeginPopup("popup", ImGuiWindowFlags_NoMove);
}

Popup::~Popup() {
  if (shown_) ImGui::EndPopup();
}

Drawer::Drawer(bool open_now) {
  if (open_now) ImGui::OpenPopup("drawer");
  if (!ImGui::IsPopupOpen("drawer")) return;
  const Rect room = safe_area();
  const float width = std::min(room.GetWidth(), px(drawer_width));
  ImGui::SetNextWindowPos(room.Min);
  ImGui::SetNextWindowSize({width, room.GetHeight()});
  const FloatingStyle style(px(size::gap, size::tight_gap));
  shown_ = ImGui::BeginPopup("drawer", ImGuiWindowFlags_NoMove);
  if (!shown_) return;
  ImDrawList* const list = ImGui::GetWindowDrawList();
  list->PushClipRectFullScreen();
  list->AddRectFilled({room.Min.x + width, 0}, ImGui::GetIO().DisplaySize, colours().veil);
  list->PopClipRect();
}

Drawer::~Drawer() {
  if (shown_) ImGui::EndPopup();
}

Menu::Menu(const char* label, bool enabled) {
  if (for_touch()) {
    shown_ = unfolded_row(label, enabled);
    if (!shown_) return;
    ImGui::PushID(label);
    ImGui::Indent();
    return;
  }
  ImGuiWindow* const parent = ImGui::GetCurrentWindow();
  // Within another menu, its label lines up with those of the items, which leave room for a tick.
  if (parent->DC.LayoutType == ImGuiLayoutType_Vertical) parent->DC.CursorPos.x += px(size::row);
  const ImVec2 corner = parent->DC.CursorPos + ImVec2{0, parent->DC.CurrLineTextBaseOffset};
  {
    const Disabled disabled(!enabled);
    control_landmark(label, {corner, corner + measure(label)});
  }
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(size::padding, size::gap));
  shown_ = ImGui::BeginMenu(label, enabled);
  ImGui::PopStyleVar();
}

Menu::~Menu() {
  if (shown_ && for_touch()) {
    ImGui::Unindent();
    ImGui::PopID();
  } else if (shown_) {
    ImGui::EndMenu();
  }
}

bool menu_item(std::string_view label, const MenuItemOptions& options) {
  const Id id(label);
  const Disabled disabled(!options.enabled);
  const float tick = px(size::row);
  const std::string_view shortcut = for_touch() ? "" : options.shortcut;
  const float keys = shortcut.empty() ? 0 : measure(shortcut, Font::Small).x + px(size::wide_gap);
  const float widest = std::min(px(size::dialog_width), safe_area().GetWidth() - px(size::finger));
  const ImVec2 natural{std::min(tick + measure(label).x + keys, widest), target(size::badge)};
  // Under a finger the rows touch.
  const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{spacing.x, for_touch() ? 0 : spacing.y});
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect rect{corner, corner + ImMax(natural, {ImGui::GetContentRegionAvail().x, 0})};
  // The menu is as wide as its widest item, and every item spans it.
  const bool chosen = ImGui::Selectable("##item", false, ImGuiSelectableFlags_SpanAvailWidth, natural);
  ImGui::PopStyleVar();
  // A drawer scrolls its items in a child window, from which Dear ImGui closes nothing.
  if (chosen && (ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_Popup) == 0)
    ImGui::CloseCurrentPopup();
  if (options.enabled && is_under_finger(rect)) highlight({.rect = rect, .touched = true}, false);
  if (options.checked)
    draw_icon(ImGui::GetWindowDrawList(), Icon::Check, {corner.x + px(size::gap), rect.GetCenter().y},
              px(size::icon), styled(colours().accent));
  draw_label({rect.Min + ImVec2{tick, 0}, rect.Max - ImVec2{keys, 0}}, label, colours().text, Font::Body, 0);
  draw_label(rect, shortcut, colours().muted, Font::Small, 1);
  control_landmark(label, rect, options.checked);
  return chosen;
}

Dialog::Dialog(std::string_view title, bool& open, float width) : id_(title), open_(open) {
  if (open && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
  if (!ImGui::IsPopupOpen("dialog")) return;
  const Rect room = inset(safe_area(), px(for_touch() ? size::tight_gap : size::wide_gap));
  const ImVec2 largest = ImMin(room.GetSize(), {width, FLT_MAX});
  ImGui::SetNextWindowPos(room.GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({largest.x, 0}, largest);
  {
    const FloatingStyle style(for_touch() ? px(size::indent, size::padding)
                                          : px(size::wide_gap, size::indent));
    constexpr ImGuiWindowFlags flags =
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize;
    shown_ = ImGui::BeginPopupModal("dialog", nullptr, flags);
  }
  if (!shown_) return;
  if (open) {
    dialog_title(title, open);
  } else {
    // Closed from outside: its content may no longer have anything to show.
    ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    shown_ = false;
  }
}

Dialog::~Dialog() {
  if (!shown_) return;
  const bool topmost = GImGui->OpenPopupStack.Size == GImGui->BeginPopupStack.Size;
  if (topmost && (take(Key::Escape) || pass_on_save_or_quit())) open_ = false;
  if (!open_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace hopscope::ui
