// The ways to write a move, and what can be wrong with one that is read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rules/basics/fault.hpp"
#include "rules/board/reasons.hpp"

namespace hopscope {

enum class Notation : std::uint8_t {
  Canonical,  // every landing square in checkers; UCN in chesskers
  Casual,     // the short form of a capture where only one route fits it; CN
};

struct MoveFault {
  enum class Kind : std::uint8_t { Malformed, Illegal, Ambiguous };

  Kind kind = Kind::Malformed;
  std::string cause;               // a whole sentence
  std::optional<Refusal> refusal;  // the broken rule, where there is a piece to have broken it
  std::vector<Move> candidates;    // the moves that an ambiguous text fits
};

// For a referee to return. `read_move` puts the last two into words.
inline tl::unexpected<MoveFault> malformed(std::string sentence) {
  return tl::unexpected(MoveFault{.kind = MoveFault::Kind::Malformed, .cause = std::move(sentence)});
}

inline tl::unexpected<MoveFault> refused(const Refusal& refusal) {
  return tl::unexpected(MoveFault{.kind = MoveFault::Kind::Illegal, .refusal = refusal});
}

inline tl::unexpected<MoveFault> ambiguous(std::vector<Move> candidates) {
  return tl::unexpected(MoveFault{.kind = MoveFault::Kind::Ambiguous, .candidates = std::move(candidates)});
}

}  // namespace hopscope
