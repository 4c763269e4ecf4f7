// Makes a handout: one HTML file that needs nothing else, and prints on A4 or Letter.
#pragma once

#include <string>
#include <vector>

#include "app/handout/choice.hpp"
#include "app/handout/pages.hpp"

namespace hopscope::app {

// What is spent on a problem that has no moves.
struct SolvingBudget {
  std::uint64_t nodes = ai::coach_nodes;  // with none, it is left unsolved
  std::shared_ptr<ai::endings::Tablebase> tables;
  std::stop_token stop;
};

struct Handout {
  std::string html;
  std::string contents;              // "6 problems and 1 game"
  std::vector<std::string> lacking;  // what was chosen and is not in it, and why
};

// It fails if there is nothing to print. Discard one that was stopped.
Result<Handout> make_handout(const HandoutChoice& choice, const HandoutStyle& style,
                             const SolvingBudget& budget,
                             const std::function<void(float share)>& progress = {});

// For a handout that is given none: the event that the games share, or else what it holds.
std::string usual_title(const HandoutChoice& choice);

}  // namespace hopscope::app
