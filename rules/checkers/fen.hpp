// Checkers FEN, such as B:W21,22,K30:B1,2,K9. In it B is the first player and W the second.
#pragma once

#include <string>
#include <string_view>

#include "rules/basics/fault.hpp"
#include "rules/board/setup.hpp"

namespace hopscope::checkers {

Result<Setup> read_fen(std::string_view fen);
std::string write_fen(const Setup& setup);

}  // namespace hopscope::checkers
