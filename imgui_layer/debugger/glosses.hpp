// The search's terms of art, each of which explains itself when it is pointed at or pressed.
#pragma once

#include <string_view>

#include "ai/trace/wording.hpp"

namespace hopscope::ui {

void glossed(const ai::Gloss& gloss, std::string_view value);
void incomplete_badge();

}  // namespace hopscope::ui
