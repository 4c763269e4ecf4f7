// A search of Hopscope's, retold for somebody who knows nothing of engines.
#pragma once

#include <string>
#include <vector>

#include "ai/trace/trace.hpp"
#include "rules/notation.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai {

struct Account {
  struct Candidate {
    Move move;
    std::string_view remark;  // "looked worse"
  };

  std::string reason;                 // why it chose its move
  std::string purpose;                // what that move does, if the coach can tell
  std::vector<Candidate> candidates;  // its choice, and then the few that it liked best
  int considered = 0;
  int honest_score = 0;  // of its move, for the side that makes it
};

// The search must have chosen a move. If it erred on purpose, a short one that does not supplies the score.
Account account_of(const Trace& trace, const Wording& wording, Notation notation,
                   const std::stop_token& stop = {});

// "the game is level", or "Red stands better, by about 2 men". The score is for `side`.
std::string standing_text(Game game, Side side, int score, const Wording& wording);

// "errs on purpose: it misjudges each position by up to 2.3 men", or nothing for a search that does not.
std::string handicap_text(Game game, const SearchSettings& settings);

}  // namespace hopscope::ai
