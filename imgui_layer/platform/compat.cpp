#include "imgui_layer/platform/compat.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <utility>

#include <imgui_impl_opengl3.h>

#include "imgui_layer/platform/input_queue.hpp"

#if IMGUI_VERSION_NUM < 19200
#include <imgui_freetype.h>
#endif

namespace hopscope::ui {
namespace {

// The keys that Dear ImGui itself acts on, in text fields and menus.
constexpr auto imgui_keys = std::to_array<std::pair<Key, ImGuiKey>>({
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Insert, ImGuiKey_Insert},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Space, ImGuiKey_Space},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {Key::A, ImGuiKey_A},
    {Key::C, ImGuiKey_C},
    {Key::V, ImGuiKey_V},
    {Key::X, ImGuiKey_X},
    {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z},
});

const char* (*read_clipboard)() = nullptr;
void (*write_clipboard)(const char*) = nullptr;

bool is_pressed(const FrameInput& input, Key key) { return input.key && input.key->key == key; }

}  // namespace

void stroke_rect(ImDrawList* list, const Rect& rect, ImU32 colour, float thickness, float rounding) {
  const Rect middle = inset(rect, thickness / 2);
  list->PathRect(middle.Min, middle.Max, rounding);
  stroke_path(list, colour, thickness, true);
}

void stroke_path(ImDrawList* list, ImU32 colour, float thickness, bool closed) {
  stroke_line(list, {list->_Path.begin(), list->_Path.end()}, colour, thickness, closed);
  list->PathClear();
}

void stroke_line(ImDrawList* list, std::span<const ImVec2> points, ImU32 colour, float thickness,
                 bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19276
  list->AddPolyline(points.data(), static_cast<int>(points.size()), colour, thickness, flags);
#else
  list->AddPolyline(points.data(), static_cast<int>(points.size()), colour, flags, thickness);
#endif
}

void move_cursor(ImVec2 to) {
  ImGui::SetCursorScreenPos(to);
#if IMGUI_VERSION_NUM >= 19000
  ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
  layout.CursorMaxPos = ImMax(layout.CursorMaxPos, to);
  layout.IsSetPos = false;
#endif
}

bool compat::is_activated_by_keys(ImGuiID field) {
#if IMGUI_VERSION_NUM < 19000
  if (GImGui->NavActivateInputId == field) return true;
#endif
  return GImGui->NavActivateId == field;
}

ImFont* compat::add_font(std::string_view bytes, float height, const ImWchar* ranges, bool merge) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
#if IMGUI_VERSION_NUM >= 19200
  // This version takes every glyph of a face, whatever the ranges, and this one is drawn as a question mark.
  static constexpr std::array<ImWchar, 3> replacement_character{0xFFFD, 0xFFFD, 0};
  config.GlyphExcludeRanges = replacement_character.data();
#endif
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                    static_cast<int>(bytes.size()), height, &config, ranges);
}

// By 1.90, input is a queue of events, and overlaps and child windows have flags of their own.
#if IMGUI_VERSION_NUM >= 19000

const ImGuiButtonFlags overlappable_button = ImGuiButtonFlags_AllowOverlap;

void allow_overlap() {}

bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags) {
  return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0, flags);
}

void compat::prepare_context() {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // InputQueue has done that.
}

void compat::feed(const FrameInput& input) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, input.mods.ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, input.mods.shift);
  io.AddKeyEvent(ImGuiMod_Alt, input.mods.alt);
  if (input.pointer) io.AddMousePosEvent(input.pointer->x, input.pointer->y);
  if (input.button) io.AddMouseButtonEvent(static_cast<int>(input.button->button), input.button->down);
  if (input.wheel) io.AddMouseWheelEvent(input.wheel->x, input.wheel->y);
  for (const auto& [ours, theirs] : imgui_keys) io.AddKeyEvent(theirs, is_pressed(input, ours));
  io.AddInputCharactersUTF8(input.text.c_str());
}

#else

const ImGuiButtonFlags overlappable_button = ImGuiButtonFlags_AllowItemOverlap;

void allow_overlap() { ImGui::SetItemAllowOverlap(); }

bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags) {
  return ImGui::BeginChild(id, size, false, flags | (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
}

void compat::prepare_context() {
  for (const auto& [ours, theirs] : imgui_keys) ImGui::GetIO().KeyMap[theirs] = static_cast<int>(ours);
}

void compat::feed(const FrameInput& input) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = input.mods.ctrl;
  io.KeyShift = input.mods.shift;
  io.KeyAlt = input.mods.alt;
  if (input.pointer) io.MousePos = *input.pointer;
  if (input.button) io.MouseDown[static_cast<int>(input.button->button)] = input.button->down;
  io.MouseWheelH = input.wheel.value_or(ImVec2{}).x;
  io.MouseWheel = input.wheel.value_or(ImVec2{}).y;
  for (const auto& [ours, theirs] : imgui_keys) io.KeysDown[static_cast<int>(ours)] = is_pressed(input, ours);
  io.AddInputCharactersUTF8(input.text.c_str());
  // Here only Space presses the focused item of a menu; later versions let Enter do so too.
  if (is_pressed(input, Key::Enter) && popup_open() && !typing()) io.NavInputs[ImGuiNavInput_Activate] = 1;
}

#endif

// 1.92 manages its own font textures, recovers from misuse, and has new names for much else.
#if IMGUI_VERSION_NUM >= 19200

void draw_texture(ImDrawList* list, Texture texture, const Rect& rect, ImU32 tint) {
  list->AddImage(static_cast<ImTextureID>(texture), rect.Min, rect.Max, {0, 0}, {1, 1}, tint);
}

void compat::set_clipboard(const char* (*get)(), void (*set)(const char*)) {
  read_clipboard = get;
  write_clipboard = set;
  ImGuiPlatformIO& io = ImGui::GetPlatformIO();
  io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return read_clipboard(); };
  io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { write_clipboard(text); };
}

void compat::abort_on_misuse() {
  GImGui->ErrorCallback = [](ImGuiContext*, void*, const char* message) {
    std::cerr << "Dear ImGui: " << message << '\n';
    std::abort();
  };
}

void compat::draw_focus_ring(const Rect& rect, ImGuiID id) { ImGui::RenderNavCursor(rect, id); }

void compat::colour_tabs_and_focus(ImGuiStyle& style, ImU32 selected_tab, ImU32 focus) {
  style.Colors[ImGuiCol_TabSelected] = ImGui::ColorConvertU32ToFloat4(selected_tab);
  style.Colors[ImGuiCol_NavCursor] = ImGui::ColorConvertU32ToFloat4(focus);
}

// Glyphs are drawn and uploaded as they are first used.
void compat::build_fonts() {}
void compat::reload_font_texture() {}

void compat::push_font(ImFont* font, float height) { ImGui::PushFont(font, height); }

std::size_t compat::wrap_length(ImFont* font, float height, std::string_view text, float width) {
  return font->CalcWordWrapPosition(height, text.data(), text.data() + text.size(), width) - text.data();
}

#else

void draw_texture(ImDrawList* list, Texture texture, const Rect& rect, ImU32 tint) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the OpenGL back end keeps a texture's name in a pointer.
  auto* const id = reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(texture));
  list->AddImage(id, rect.Min, rect.Max, {0, 0}, {1, 1}, tint);
}

void compat::set_clipboard(const char* (*get)(), void (*set)(const char*)) {
  read_clipboard = get;
  write_clipboard = set;
  ImGui::GetIO().GetClipboardTextFn = [](void*) { return read_clipboard(); };
  ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { write_clipboard(text); };
}

// These versions recover from nothing.
void compat::abort_on_misuse() {}

void compat::draw_focus_ring(const Rect& rect, ImGuiID id) { ImGui::RenderNavHighlight(rect, id); }

void compat::colour_tabs_and_focus(ImGuiStyle& style, ImU32 selected_tab, ImU32 focus) {
  style.Colors[ImGuiCol_TabActive] = ImGui::ColorConvertU32ToFloat4(selected_tab);
  style.Colors[ImGuiCol_NavHighlight] = ImGui::ColorConvertU32ToFloat4(focus);
}

void compat::build_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  atlas.Build();
}

// The texture alone is replaced. 1.86 would take new vertex buffers to be as large as the old, and draw
// nothing.
void compat::reload_font_texture() {
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  ImGui::GetIO().Fonts->ClearTexData();
}

void compat::push_font(ImFont* font, float /*height*/) { ImGui::PushFont(font); }

std::size_t compat::wrap_length(ImFont* font, float /*height*/, std::string_view text, float width) {
  return font->CalcWordWrapPositionA(1, text.data(), text.data() + text.size(), width) - text.data();
}

#endif

}  // namespace hopscope::ui
