// Counts and scores in little room, and rows of them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "imgui_layer/widgets/text.hpp"

namespace hopscope::ui {

// "840", "1,204", "841k", "1.2M" or "≥59M". It rounds down, so a count that is not `complete` is still a
// bound.
std::string brief_count(std::uint64_t count, bool complete = true);
// "512 B", "48 kB" or "76.2 MB".
std::string size_text(std::uint64_t bytes);
// With a star if its search was incomplete.
std::string marked_score(const std::string& score, bool incomplete);

// A row of equal columns after a wider first one.
void table_row(std::initializer_list<std::string_view> cells, float column_width, TextStyle style = {});

}  // namespace hopscope::ui
