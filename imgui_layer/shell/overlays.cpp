#include "imgui_layer/shell/overlays.hpp"

#include <algorithm>

#include "app/version.hpp"
#include "imgui_layer/widgets/card.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float notice_width = 340;
constexpr float key_column_width = 400;
constexpr float key_name_width = 125;

std::vector<KeyHelp> gesture_help() {
  return {{"Board", "Tap", "Lift a piece, then put it down"},
          {"Board", "Drag", "Move a piece in one go"},
          {"Lists and buttons", "Swipe", "Scroll"},
          {"Lists and buttons", "Hold", "See a move on the board, or what a button or a tab is for"},
          {"Lists and buttons", "Hold, then lift", "The menu of a move"},
          {"Torus", "Drag", "Turn it"},
          {"Torus", "Pinch", "Zoom in or out"},
          {"Torus", "Double tap", "Face the hop again"}};
}

void key_topic(std::string_view topic, const std::vector<KeyHelp>& keys, float width) {
  text(topic, {Font::Strong, Tone::Accent});
  for (const KeyHelp& key : keys) {
    if (key.topic != topic) continue;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    text_in({corner, corner + ImVec2{px(key_name_width), font_height(Font::Body)}}, key.keys,
            {.font = Font::Strong});
    move_cursor(corner + px(key_name_width, 0));
    wrapped(key.action, {.tone = Tone::Muted}, width - px(key_name_width));
  }
  ImGui::Spacing();
}

}  // namespace

void draw_notices(app::Notices& notices, const Rect& room) {
  if (notices.all().empty()) return;
  const Card card("notices", room.GetBL(), {0, 1}, std::min(px(notice_width), room.GetWidth()));
  std::optional<std::size_t> dismissed;
  for (std::size_t i = 0; i < notices.all().size(); ++i) {
    const app::Notice& notice = notices.all()[i];
    const Id id(static_cast<int>(i));
    if (i > 0) ImGui::Separator();
    if (notice.kind == app::Notice::Kind::Problem) {
      inline_icon(Icon::Warning, Tone::Warning);
      ImGui::SameLine();
    }
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
    wrapped(notice.text, {}, right - ImGui::GetCursorPosX() - px(size::tight_gap));
    ImGui::SameLine(right);
    if (icon_button(Icon::Close, "Dismiss")) dismissed = i;
  }
  if (dismissed) notices.dismiss(*dismissed);
}

void keys_dialog(bool& open, const std::function<std::vector<KeyHelp>()>& keys) {
  const Dialog dialog(for_touch() ? "Gestures" : "Keys", open,
                      px(for_touch() ? size::dialog_width : 2 * key_column_width + 3 * size::wide_gap));
  if (!dialog) return;
  const std::vector<KeyHelp> all = for_touch() ? gesture_help() : keys();
  std::vector<std::string_view> topics;
  for (const KeyHelp& key : all) {
    if (std::ranges::find(topics, key.topic) == topics.end()) topics.push_back(key.topic);
  }
  const float room = ImGui::GetContentRegionAvail().x;
  const bool two_columns = room > px(1.7F * key_column_width);
  const float width = two_columns ? (room - px(size::wide_gap)) / 2 : room;
  std::ptrdiff_t rows = 0;
  bool second_column = false;
  ImGui::BeginGroup();
  for (const std::string_view topic : topics) {
    const std::ptrdiff_t topic_rows = std::ranges::count(all, topic, &KeyHelp::topic);
    if (two_columns && !second_column && 2 * rows + topic_rows > std::ssize(all)) {
      second_column = true;
      ImGui::EndGroup();
      ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + width + 2 * px(size::wide_gap));
      ImGui::BeginGroup();
    }
    key_topic(topic, all, width - px(size::gap));
    rows += topic_rows;
  }
  ImGui::EndGroup();
  if (take_once(Key::F1)) open = false;
}

void about_dialog(bool& open) {
  const Dialog dialog("About Hopscope", open);
  if (!dialog) return;
  wrapped("Hopscope " + std::string(app::version()) +
          " plays English checkers and chesskers, with the rules and the engine laid open.");
  wrapped("Chesskers was invented by a school chess club, and kirawano wrote its rules down in June 2025.");
  wrapped(
      "Free software under the MIT licence. Built on Dear ImGui, GLFW and OpenAL Soft; set in Inter, "
      "JetBrains Mono and Noto Sans Symbols.",
      {.tone = Tone::Muted});
}

}  // namespace hopscope::ui
