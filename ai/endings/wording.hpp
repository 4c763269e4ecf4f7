// Proved results in words. Distances are in moves, as scores are, and the race is in plies, as its rule is.
#pragma once

#include <string>

#include "ai/endings/proof.hpp"
#include "rules/wording.hpp"

namespace hopscope::ai::endings {

// "wins in 16", "draws", or "draws by repetition" where a rule cuts a win short.
std::string proof_text(const Proof& proof);
// "Black wins in 16", "a draw" or "a draw by repetition". The proof is for `side`.
std::string result_text(const Proof& proof, Side side, const Wording& wording);
// What is proved for `side`, to whom the proof belongs: "Black wins in 16 moves against the best defence."
std::string proof_sentence(const Proof& proof, Side side, const Wording& wording);
// For a proof that has a race: "Black needs 34 quiet plies, but only 28 are left."
std::string race_sentence(const Proof& proof, Side side, const Wording& wording);

}  // namespace hopscope::ai::endings
