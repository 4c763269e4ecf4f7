#include "imgui_layer/widgets/text_field.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/platform/gestures.hpp"
#include "imgui_layer/platform/host.hpp"
#include "imgui_layer/platform/keys.hpp"
#include "imgui_layer/widgets/landmarks.hpp"
#include "imgui_layer/widgets/text.hpp"
#include "imgui_layer/widgets/text_editor.hpp"
#include "imgui_layer/widgets/text_rows.hpp"
#include "rules/basics/encoding.hpp"

namespace hopscope::ui {
namespace {

// What only the field with the keyboard has.
struct FieldFocus {
  TextEditor editor;
  std::optional<TextRows> rows;  // of the editor's text, until that changes
  ImVec2 laid_out_for;           // the width and the height of a row
  std::optional<float> column;   // that Up and Down keep to
  int first_row = 0;
  float scroll_x = 0;
  float room_height = 0;  // of the screen, which an on-screen keyboard changes
  bool is_dragging = false;
};

FieldFocus field_focus;

// Without control characters. A line end or a tab is a space in a field of one line.
std::string fit_for_field(std::string_view added, bool has_lines) {
  while (!has_lines && (added.ends_with('\n') || added.ends_with('\r'))) added.remove_suffix(1);
  std::string fit;
  for (std::size_t i = 0; i < added.size(); ++i) {
    const char byte = added[i] == '\r' && !added.substr(i).starts_with("\r\n") ? '\n' : added[i];
    if (byte == '\n' || byte == '\t') {
      fit += has_lines ? byte : ' ';
    } else if (static_cast<unsigned char>(byte) >= ' ' && byte != '\x7f') {
      fit += byte;
    }
  }
  return fit;
}

// One field, for one frame.
class TextField {
 public:
  TextField(const FieldOptions& options, std::string& content)
      : options_(options),
        content_(content),
        font_(options.mono ? Font::Mono : Font::Body),
        width_(chosen_width(options.width, px(size::field_width))),
        padding_(ImGui::GetStyle().FramePadding),
        id_(ImGui::GetID("field")) {}

  FieldResult run(std::string_view name) {
    const bool was_active = is_active();
    if (options_.focus || (!was_active && compat::is_activated_by_keys(id_))) activate(!has_lines());
    if (is_active() && editor_.text() != content_) field_focus = {.editor = TextEditor(content_)};
    // Only input that came while it had the keyboard is its own: not the key that gave it the keyboard.
    if (was_active) follow_keys();

    Flow::make_room(width_);
    const int count = is_active() ? rows().count() : rows_at_rest().count();
    shown_rows_ = std::clamp(count, std::min(2, options_.most_rows), options_.most_rows);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = static_cast<float>(shown_rows_ - 1) * line_pitch(font_) + font_height(font_);
    rect_ = {corner, corner + ImVec2{width_, height + 2 * padding_.y}};
    ImGui::ItemSize(rect_, padding_.y);
    const bool visible = ImGui::ItemAdd(rect_, id_, nullptr, ImGuiItemFlags_Inputable);
    if (is_active() && for_touch()) stay_within_reach();
    follow_pointer(visible);
    if (is_active()) scroll();
    if (visible) draw();
    control_landmark(name, rect_);
    result_.active = is_active();
    if (is_active()) show_keyboard(name);
    return result_;
  }

 private:
  [[nodiscard]] bool has_lines() const { return options_.most_rows > 1; }
  [[nodiscard]] bool is_active() const { return ImGui::GetActiveID() == id_; }
  [[nodiscard]] float room() const { return std::max(1.0F, width_ - 2 * padding_.x); }
  [[nodiscard]] float wrap_width() const { return has_lines() ? room() : 0; }

  // One row more than can be seen is enough to tell that there is more.
  [[nodiscard]] TextRows rows_at_rest() const {
    return {content_, font_, wrap_width(), options_.most_rows + 1};
  }

  [[nodiscard]] const TextRows& rows() const {
    const ImVec2 basis{wrap_width(), font_height(font_)};
    if (!field_focus.rows || basis.x != field_focus.laid_out_for.x || basis.y != field_focus.laid_out_for.y) {
      field_focus.rows.emplace(editor_.text(), font_, wrap_width());
      field_focus.laid_out_for = basis;
    }
    return *field_focus.rows;
  }

  void activate(bool selecting_all) {
    field_focus = {.editor = TextEditor(content_)};
    if (selecting_all) editor_.select_all();
    start_typing(id_);
    follows_caret_ = true;
  }

  void follow_keys() {
    const Typed typed = take_typed();
    if (!typed.key && typed.text.empty() && !typed.rewritten) return;
    if (typed.rewritten) rewrite(*typed.rewritten);
    const std::optional<float> column = std::exchange(field_focus.column, std::nullopt);
    if (typed.key && !move_caret(*typed.key, column)) edit(*typed.key);
    insert(typed.text);
    follows_caret_ = true;
    result_.changed = editor_.text() != content_;
    if (result_.changed) content_ = editor_.text();
  }

  void show_keyboard(std::string_view name) const {
    Host::current().show_keyboard(
        {.name = std::string(name),
         .content = {editor_.text(), editor_.selection_start(), editor_.selection_end()},
         .rect = rect_,
         .has_lines = has_lines(),
         .is_prose = !options_.mono});
  }

  // Only the part that differs is replaced, so that undoing it goes back one step.
  void rewrite(const FieldText& wanted) {
    const std::string_view was = editor_.text();
    const std::string_view now = wanted.text;
    std::size_t start = std::ranges::mismatch(was, now).in1 - was.begin();
    if (start < was.size()) start = character_start(was, start);
    const std::size_t most_kept = std::min(was.size(), now.size()) - start;
    std::size_t kept = 0;
    while (kept < most_kept && was[was.size() - 1 - kept] == now[now.size() - 1 - kept]) ++kept;
    while (kept > 0 && character_start(was, was.size() - kept) != was.size() - kept) --kept;
    if (was != now) {
      editor_.move_to(start);
      editor_.move_to(was.size() - kept, true);
      editor_.insert(fit_for_field(now.substr(start, now.size() - kept - start), has_lines()));
      field_focus.rows.reset();
    }
    if (editor_.text() != now) return;
    editor_.move_to(std::min(wanted.selection_start, now.size()));
    editor_.move_to(std::min(wanted.selection_end, now.size()), true);
  }

  // Returns whether the key is one that moves it.
  bool move_caret(const KeyPress& press, std::optional<float> column) {
    const bool far = press.mods.ctrl;
    const bool collapses = editor_.has_selection() && !press.mods.shift && !far;
    const int row = rows().row_of(editor_.caret());
    const auto rows_down = [&](int steps) {
      field_focus.column = column.value_or(rows().x_of(row, editor_.caret()));
      return rows().place_at(row + steps, *field_focus.column);
    };
    std::size_t to = 0;
    switch (press.key) {
      case Key::Left: to = collapses ? editor_.selection_start() : editor_.before_caret(far); break;
      case Key::Right: to = collapses ? editor_.selection_end() : editor_.after_caret(far); break;
      case Key::Home: to = far ? 0 : rows().start(row); break;
      case Key::End: to = far ? editor_.text().size() : rows().end(row); break;
      case Key::Up: to = rows_down(-1); break;
      case Key::Down: to = rows_down(1); break;
      case Key::PageUp: to = rows_down(-options_.most_rows); break;
      case Key::PageDown: to = rows_down(options_.most_rows); break;
      default: return false;
    }
    editor_.move_to(to, press.mods.shift);
    return true;
  }

  void edit(const KeyPress& press) {
    const auto is = [&](Key key, Mods mods) { return press.key == key && press.mods == mods; };
    const bool cuts = is(Key::X, with_ctrl) || is(Key::Delete, with_shift);
    if (cuts || is(Key::C, with_ctrl) || is(Key::Insert, with_ctrl)) {
      if (editor_.has_selection()) ImGui::SetClipboardText(editor_.selected().c_str());
      if (cuts) editor_.insert({});
    } else if (is(Key::V, with_ctrl) || is(Key::Insert, with_shift)) {
      // What is not UTF-8 could not be saved.
      if (const char* const pasted = ImGui::GetClipboardText(); pasted != nullptr && decode(pasted))
        insert(pasted);
    } else if (is(Key::A, with_ctrl)) {
      editor_.select_all();
    } else if (is(Key::Z, with_ctrl)) {
      editor_.undo();
    } else if (is(Key::Y, with_ctrl) || is(Key::Z, with_ctrl_shift)) {
      editor_.redo();
    } else if (press.key == Key::Backspace) {
      editor_.erase_to(editor_.before_caret(press.mods.ctrl));
    } else if (press.key == Key::Delete) {
      editor_.erase_to(editor_.after_caret(press.mods.ctrl));
    } else if (press.key == Key::Enter && has_lines() && !press.mods.ctrl) {
      insert("\n");
    } else if (press.key == Key::Enter || press.key == Key::Escape) {
      result_.entered = press.key == Key::Enter;
      ImGui::ClearActiveID();
    }
    field_focus.rows.reset();
  }

  void insert(std::string_view added) {
    const std::string fit = fit_for_field(added, has_lines());
    if (fit.empty()) return;
    editor_.insert(fit);
    field_focus.rows.reset();
  }

  void follow_pointer(bool visible) {
    const bool hovered = visible && ImGui::IsItemHovered() && rect_.Contains(ImGui::GetMousePos());
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (hovered) {
      ImGui::SetHoveredID(id_);
      ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    const bool extends = is_active() && ImGui::GetIO().KeyShift;
    if (clicked && hovered && !is_active()) activate(false);
    if (clicked && !hovered && is_active()) ImGui::ClearActiveID();
    if (!is_active()) return;

    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    // Or the first click elsewhere would do no more than leave the field.
    GImGui->ActiveIdAllowOverlap = !held;
    if (hovered) field_focus.first_row -= static_cast<int>(std::lround(ImGui::GetIO().MouseWheel));
    field_focus.is_dragging = held && (clicked || field_focus.is_dragging);
    if (!field_focus.is_dragging || !ImGui::IsMousePosValid()) return;
    const ImVec2 point = ImGui::GetMousePos() - origin();
    const int row = static_cast<int>(std::floor(point.y / line_pitch(font_)));
    editor_.move_to(rows().place_at(std::clamp(row, 0, rows().count() - 1), point.x), extends || !clicked);
    field_focus.column.reset();
    follows_caret_ = true;
    if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return;
    editor_.select_word();
    field_focus.is_dragging = false;
  }

  static void stay_within_reach() {
    claim_drags(Drags::Any);
    const float height = safe_area().GetHeight();
    if (std::exchange(field_focus.room_height, height) != height) ImGui::ScrollToItem();
  }

  void scroll() const {
    int& first = field_focus.first_row;
    const int row = rows().row_of(editor_.caret());
    if (follows_caret_) first = std::clamp(first, row - shown_rows_ + 1, row);
    first = std::clamp(first, 0, std::max(0, rows().count() - shown_rows_));
    if (has_lines()) return;
    const float caret = rows().x_of(0, editor_.caret());
    const float overhang = std::max(0.0F, rows().x_of(0, editor_.text().size()) - room());
    field_focus.scroll_x = std::min(std::clamp(field_focus.scroll_x, caret - room(), caret), overhang);
  }

  // Where the first row of the text is, though it may have been scrolled out of sight.
  [[nodiscard]] ImVec2 origin() const {
    const ImVec2 scrolled{field_focus.scroll_x,
                          static_cast<float>(field_focus.first_row) * line_pitch(font_)};
    return rect_.Min + padding_ - (is_active() ? scrolled : ImVec2{});
  }

  void draw() const {
    const Rect face = face_of(rect_);
    list_->AddRectFilled(face.Min, face.Max, styled(colours().sunken), px(size::rounding));
    const ImVec2 margin = px(size::leading, 0);
    list_->PushClipRect(rect_.Min + margin, rect_.Max - margin, true);
    is_active() ? draw_rows(rows(), field_focus.first_row) : draw_rows(rows_at_rest(), 0);
    list_->PopClipRect();
    stroke_rect(list_, face, styled(is_active() ? colours().accent : colours().border), px(size::hairline),
                px(size::rounding));
    if (!content_.empty()) return;
    const ImVec2 corner = rect_.Min + padding_;
    draw_label({corner, corner + ImVec2{room(), font_height(font_)}}, options_.hint, colours().muted,
               Font::Body, 0);
  }

  void draw_rows(const TextRows& all, int first) const {
    for (int row = first; row < std::min(first + shown_rows_, all.count()); ++row) {
      const ImVec2 corner = origin() + ImVec2{0, static_cast<float>(row) * line_pitch(font_)};
      if (is_active()) draw_selection_and_caret(row, corner);
      draw_text(list_, corner, all.shown(row), styled(colours().text), font_);
    }
    if (all.count() <= shown_rows_) return;
    // A bar at the right says that there is more, and which part this is.
    const Rect track = inset(rect_, px(size::leading));
    const float length = std::max(
        px(size::gap), track.GetHeight() * static_cast<float>(shown_rows_) / static_cast<float>(all.count()));
    const float top = std::lerp(track.Min.y, track.Max.y - length,
                                static_cast<float>(first) / static_cast<float>(all.count() - shown_rows_));
    list_->AddRectFilled({track.Max.x - px(size::leading), top}, {track.Max.x, top + length},
                         styled(colours().faint), px(size::hairline));
  }

  void draw_selection_and_caret(int row, ImVec2 corner) const {
    const auto band = [&](float left, float right, Colour colour) {
      list_->AddRectFilled(corner + ImVec2{left, 0}, corner + ImVec2{right, font_height(font_)}, colour);
    };
    const float left = rows().x_of(row, editor_.selection_start());
    const float right = rows().x_of(row, editor_.selection_end());
    if (left < right) band(left, right, ImGui::GetColorU32(ImGuiCol_TextSelectedBg));
    if (rows().row_of(editor_.caret()) != row) return;
    // Spaces at the end of a row may hang over its edge.
    const float caret = std::min(rows().x_of(row, editor_.caret()), field_focus.scroll_x + room());
    band(caret, caret + px(size::hairline), styled(colours().text));
  }

  const FieldOptions& options_;
  std::string& content_;
  TextEditor& editor_ = field_focus.editor;
  ImDrawList* list_ = ImGui::GetWindowDrawList();
  Font font_;
  float width_;
  ImVec2 padding_;
  ImGuiID id_;
  Rect rect_;
  int shown_rows_ = 1;
  bool follows_caret_ = false;
  FieldResult result_;
};

}  // namespace

FieldResult text_field(std::string_view name, std::string& content, const FieldOptions& options) {
  if (ImGui::GetCurrentWindow()->SkipItems) return {};
  const Id id(name);
  return TextField(options, content).run(name);
}

}  // namespace hopscope::ui
