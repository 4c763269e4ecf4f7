#include "imgui_layer/widgets/figures.hpp"

#include <span>

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::ui {

std::string brief_count(std::uint64_t count, bool complete) {
  constexpr std::uint64_t thousand = 1000;
  constexpr std::uint64_t million = thousand * thousand;
  const std::string_view bound = complete ? "" : "≥";
  if (count < 10 * thousand) return fmt::format("{}{}", bound, text::grouped(count));
  if (count < million) return fmt::format("{}{}k", bound, count / thousand);
  if (count < 10 * million)
    return fmt::format("{}{}.{}M", bound, count / million, count % million * 10 / million);
  return fmt::format("{}{}M", bound, text::grouped(count / million));
}

std::string size_text(std::uint64_t bytes) {
  if (bytes < 1000) return fmt::format("{} B", bytes);
  if (bytes < 1'000'000) return fmt::format("{} kB", bytes / 1000);
  return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

std::string marked_score(const std::string& score, bool incomplete) {
  return incomplete && !score.empty() ? score + "*" : score;
}

void table_row(std::initializer_list<std::string_view> cells, float column_width, TextStyle style) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{});
  const Rect row = place_item({ImGui::GetContentRegionAvail().x, px(size::row) - px(2)});
  ImGui::PopStyleVar();
  Rect room = row;
  text_in(cut_left(room, row.GetWidth() - column_width * static_cast<float>(cells.size() - 1)),
          *cells.begin(), style);
  for (const std::string_view cell : std::span(cells).subspan(1))
    text_in(cut_left(room, column_width), cell, style, 1);
}

}  // namespace hopscope::ui
