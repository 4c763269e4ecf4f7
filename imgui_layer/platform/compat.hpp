// Everything that differs among Dear ImGui 1.86, 1.90 and 1.92. Use these in place of the calls they wrap.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "imgui_layer/graphics/geometry.hpp"
#include "imgui_layer/graphics/renderer.hpp"

namespace hopscope::ui {

struct FrameInput;

void stroke_rect(ImDrawList* list, const Rect& rect, ImU32 colour, float thickness, float rounding = 0);
// Strokes and clears the list's current path.
void stroke_path(ImDrawList* list, ImU32 colour, float thickness, bool closed = false);
void stroke_line(ImDrawList* list, std::span<const ImVec2> points, ImU32 colour, float thickness,
                 bool closed = false);
void draw_texture(ImDrawList* list, Texture texture, const Rect& rect, ImU32 tint = IM_COL32_WHITE);

// `SetCursorScreenPos`, which grows the content to that point whether or not an item follows.
void move_cursor(ImVec2 to);

// `BeginChild` with no border, padded by the style's `WindowPadding` if asked. `ImGui::EndChild` must follow.
bool begin_child(const char* id, ImVec2 size = {}, bool padded = false, ImGuiWindowFlags flags = 0);

// Lets later items take the pointer from the item just drawn. Its button needs the flag below.
void allow_overlap();
extern const ImGuiButtonFlags overlappable_button;

namespace compat {

void prepare_context();
// For tests: a misuse that Dear ImGui would recover from ends the program, as its assertions do.
void abort_on_misuse();
void feed(const FrameInput& input);
void set_clipboard(const char* (*get)(), void (*set)(const char*));
// Whether Tab has reached this text field, or Enter or Space has pressed it.
bool is_activated_by_keys(ImGuiID field);
void draw_focus_ring(const Rect& rect, ImGuiID id);
void colour_tabs_and_focus(ImGuiStyle& style, ImU32 selected_tab, ImU32 focus);

// Adds a face to the atlas, or merges it into the font before. The bytes and ranges must outlive the atlas.
ImFont* add_font(std::string_view bytes, float height, const ImWchar* ranges, bool merge);
void build_fonts();
void reload_font_texture();
void push_font(ImFont* font, float height);
// The length of the first line of `text`, when it is wrapped at `width`.
std::size_t wrap_length(ImFont* font, float height, std::string_view text, float width);

}  // namespace compat
}  // namespace hopscope::ui
