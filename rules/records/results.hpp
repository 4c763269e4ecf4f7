// A game's result as it is written, in a tag or after the moves.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace hopscope {

// A result within a text, in any of its spellings.
struct ResultText {
  std::string_view standard;  // "1-0", "0-1", "1/2-1/2", or "0-0" for a double forfeit
  std::size_t length = 0;
};

std::optional<ResultText> result_at(std::string_view text);

}  // namespace hopscope
