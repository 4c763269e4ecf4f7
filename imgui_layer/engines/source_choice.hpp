// Choosing whose search answers Analysis and Why not.
#pragma once

#include "app/engines/engines.hpp"

namespace hopscope::ui {

// A row with a list of the engines. Where there can be no outside engine it draws nothing.
void draw_source_choice(app::Engines& engines);

}  // namespace hopscope::ui
