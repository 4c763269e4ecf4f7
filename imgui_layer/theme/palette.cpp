#include "imgui_layer/theme/palette.hpp"

namespace hopscope::ui {
namespace {

constexpr Colour rgb(std::uint32_t hex, std::uint32_t percent_opaque = 100) {
  return IM_COL32(hex >> 16, (hex >> 8) & 0xFF, hex & 0xFF, percent_opaque * 255 / 100);
}

// The board and its pieces are the same wood by day and by night.
constexpr Palette with_board(Palette surfaces) {
  surfaces.light_square = rgb(0xEBDCC0);
  surfaces.dark_square = rgb(0xAE8A68);
  surfaces.on_light_square = rgb(0x7D5C3E);
  surfaces.on_dark_square = rgb(0xFFF8EA);
  surfaces.last_move = rgb(0xF2D23C, 42);
  surfaces.lit_square = rgb(0x1E6B45, 62);
  surfaces.forced_ring = rgb(0xFFC93C);
  surfaces.key_cursor = rgb(0x1560D4);
  surfaces.hop_path = rgb(0x1C64C8);
  surfaces.other_path = rgb(0x33363D, 62);
  surfaces.enemy_capture = rgb(0xCF2E2E);
  surfaces.own_capture = rgb(0x8A3FD1);
  surfaces.advice = rgb(0x1B8A4C);
  surfaces.tag = rgb(0x22252B, 88);
  surfaces.on_mark = rgb(0xFFFFFF);
  surfaces.inks = {rgb(0x15843A), rgb(0xD42222), rgb(0x1440B8), rgb(0xF0A400)};
  surfaces.red_disc = {
      .face = rgb(0xC93A32), .rim = rgb(0x7C1D19), .mark = rgb(0xFFDCD2), .crown = rgb(0xFFE27A)};
  surfaces.black_disc = {
      .face = rgb(0x2E3036), .rim = rgb(0x101114), .mark = rgb(0xC4C8D0), .crown = rgb(0xFFD24D)};
  surfaces.white_disc = {
      .face = rgb(0xF6F2E8), .rim = rgb(0x8E8674), .mark = rgb(0x4A463D), .crown = rgb(0x6B4300)};
  surfaces.white_chessman = {.fill = rgb(0xFDFBF6), .ink = rgb(0x1B1C20)};
  surfaces.black_chessman = {.fill = rgb(0xE4E0D6), .ink = rgb(0x1B1C20)};
  return surfaces;
}

constexpr Palette dark_palette = with_board({
    .backdrop = rgb(0x15171B),
    .panel = rgb(0x1F2228),
    .sunken = rgb(0x16181C),
    .control = rgb(0x30343D),
    .control_hovered = rgb(0x3B404B),
    .control_held = rgb(0x474D5A),
    .popup = rgb(0x282C33),
    .border = rgb(0x383D47),
    .row_hovered = rgb(0xFFFFFF, 6),
    .row_selected = rgb(0x6AA9F4, 22),
    .veil = rgb(0x08090B, 62),
    .shadow = rgb(0x000000, 35),
    .text = rgb(0xE4E6EA),
    .muted = rgb(0x9FA6B2),
    .faint = rgb(0x666D7A),
    .accent = rgb(0x6AA9F4),
    .good = rgb(0x72C48A),
    .warning = rgb(0xE8B454),
    .danger = rgb(0xF2827A),
    .on_accent = rgb(0x0F1722),
    .max_node = rgb(0x7DB8FA),
    .min_node = rgb(0xF2AE5C),
    .board_frame = rgb(0x2A2D34),
    .side_edge = rgb(0x2FC4C0),
    .end_edge = rgb(0xF29A3E),
    .wall = rgb(0x8B92A0),
});

constexpr Palette light_palette = with_board({
    .backdrop = rgb(0xE9E7E3),
    .panel = rgb(0xFCFBF9),
    .sunken = rgb(0xF0EEEA),
    .control = rgb(0xE3E1DC),
    .control_hovered = rgb(0xD8D5CF),
    .control_held = rgb(0xCBC8C1),
    .popup = rgb(0xFFFFFF),
    .border = rgb(0xD2CFC8),
    .row_hovered = rgb(0x000000, 5),
    .row_selected = rgb(0x1B62BD, 15),
    .veil = rgb(0x24262B, 40),
    .shadow = rgb(0x000000, 22),
    .text = rgb(0x22252B),
    .muted = rgb(0x5D636E),
    .faint = rgb(0x9A9EA6),
    .accent = rgb(0x1B62BD),
    .good = rgb(0x1F7340),
    .warning = rgb(0x8F5A00),
    .danger = rgb(0xB9312A),
    .on_accent = rgb(0xFFFFFF),
    .max_node = rgb(0x1F5FAF),
    .min_node = rgb(0xB85A00),
    .board_frame = rgb(0xD9D5CD),
    .side_edge = rgb(0x0A8C8A),
    .end_edge = rgb(0xD46A08),
    .wall = rgb(0x454A54),
});

}  // namespace

const Palette& palette(Shade shade) { return shade == Shade::Dark ? dark_palette : light_palette; }

}  // namespace hopscope::ui
