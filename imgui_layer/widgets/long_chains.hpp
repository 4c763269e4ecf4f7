// A chain of hops that is too long for its room loses its middle, and keeps the square that it ends on.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopscope::ui {

// A line with less and less of the middle of its longest chain: "5x14x23…x32", "5x14…x32", "5…x32". A line
// with no chain has none.
std::vector<std::string> with_chain_shortened(std::string_view line);

}  // namespace hopscope::ui
