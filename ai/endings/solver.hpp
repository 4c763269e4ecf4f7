// Solves one material, given the tables of all that it leads to.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "ai/endings/table.hpp"

namespace hopscope::ai::endings {

// The tables of the material with either side to move: one if the armies are equal, else two. `successors`
// has those of both. `pulse` is told how many more numbers are done, from any of the threads, and there is no
// table if it answers false.
std::vector<std::shared_ptr<const Table>> solve(const Material& material,
                                                std::span<const std::shared_ptr<const Table>> successors,
                                                int threads, const std::function<bool(Number)>& pulse);

}  // namespace hopscope::ai::endings
