// The runtime interface that each game implements. Position, Chain and the notation functions put their
// questions to it, so that nothing above them knows one game from another.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board/hop_list.hpp"
#include "rules/play/move_fault.hpp"
#include "rules/play/position.hpp"

namespace hopscope {

// In every question, `so_far` is the lifted piece and the legal hops that it has made; before the first, its
// `to` equals its `from`.
class Referee {
 public:
  Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  [[nodiscard]] virtual Result<Setup> read_fen(std::string_view fen) const = 0;
  [[nodiscard]] virtual std::string write_fen(const Setup& setup) const = 0;
  // The position, if the rules allow it. `notes` receives a sentence for each thing that was mended.
  [[nodiscard]] virtual Result<Position> accept(Game game, const Setup& setup,
                                                std::vector<std::string>& notes) const = 0;
  [[nodiscard]] virtual Result<Move, MoveFault> read_move(const Position& position,
                                                          std::string_view text) const = 0;
  [[nodiscard]] virtual std::string write_move(const Position& position, const Move& move,
                                               Notation notation) const = 0;

  // The end of the game that the position shows by itself, without its history.
  [[nodiscard]] virtual std::optional<Outcome> outcome(const Position& position) const = 0;
  [[nodiscard]] virtual Bitboard forced_pieces(const Position& position) const = 0;

  // Where the piece could step if no jump were forced, and why it could not step to any other square.
  [[nodiscard]] virtual Bitboard steps(const Position& position, Square from) const = 0;
  [[nodiscard]] virtual Refusal refuse_step(const Position& position, Square from, Square to) const = 0;

  // The hops that come next, and why any other hop from the piece's square does not.
  [[nodiscard]] virtual HopList next_hops(const Position& position, const Move& so_far) const = 0;
  [[nodiscard]] virtual Refusal refuse_hop(const Position& position, const Move& so_far, Hop hop) const = 0;
  // The hops that a learner might try next, legal or not.
  [[nodiscard]] virtual HopList apparent_hops(const Position& position, const Move& so_far) const = 0;
  // The rule that ends the chain after its last hop, whatever is left to take.
  [[nodiscard]] virtual std::optional<ChainEnd> cut_short(const Position& position,
                                                          const Move& so_far) const = 0;
};

const Referee& referee(Game game);

}  // namespace hopscope
