// "Why not this move?", put to an outside engine.
#pragma once

#include "ai/outside/uci_engine.hpp"
#include "ai/trace/why_not.hpp"

namespace hopscope::ai {

// The engine searches the position, and then the one after the move: not every engine knows "searchmoves".
// Both scores are its own.
Result<WhyNot> ask_why_not(UciEngine& engine, const History& history, const Move& move, SearchSettings limits,
                           Notation notation, const std::stop_token& stop = {});

// Its move with its score, and the play that it expects if that starts with the move. Fails if it gave no
// score.
Result<ScoredLine> chosen_line(const Position& root, const UciEngine::Reply& reply, Notation notation);

}  // namespace hopscope::ai
