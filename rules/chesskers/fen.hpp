// Chess FEN, whose last four fields default to "- - 0 1".
#pragma once

#include <string>
#include <string_view>

#include "rules/basics/fault.hpp"
#include "rules/board/setup.hpp"

namespace hopscope::chesskers {

Result<Setup> read_fen(std::string_view fen);
std::string write_fen(const Setup& setup);

}  // namespace hopscope::chesskers
