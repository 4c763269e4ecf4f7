// The checkers answers to the questions in referee.hpp. Those about notation are in checkers_notation.cpp.
#pragma once

#include "rules/checkers/fen.hpp"
#include "rules/play/referee.hpp"

namespace hopscope::checkers {

class CheckersReferee final : public Referee {
 public:
  [[nodiscard]] Result<Setup> read_fen(std::string_view fen) const override {
    return checkers::read_fen(fen);
  }
  [[nodiscard]] std::string write_fen(const Setup& setup) const override {
    return checkers::write_fen(setup);
  }
  [[nodiscard]] Result<Position> accept(Game game, const Setup& setup,
                                        std::vector<std::string>& notes) const override;
  [[nodiscard]] Result<Move, MoveFault> read_move(const Position& position,
                                                  std::string_view text) const override;
  [[nodiscard]] std::string write_move(const Position& position, const Move& move,
                                       Notation notation) const override;
  [[nodiscard]] std::optional<Outcome> outcome(const Position& position) const override;
  [[nodiscard]] Bitboard forced_pieces(const Position& position) const override;
  [[nodiscard]] Bitboard steps(const Position& position, Square from) const override;
  [[nodiscard]] Refusal refuse_step(const Position& position, Square from, Square to) const override;
  [[nodiscard]] HopList next_hops(const Position& position, const Move& so_far) const override;
  [[nodiscard]] Refusal refuse_hop(const Position& position, const Move& so_far, Hop hop) const override;
  [[nodiscard]] HopList apparent_hops(const Position& position, const Move& so_far) const override;
  [[nodiscard]] std::optional<ChainEnd> cut_short(const Position& position,
                                                  const Move& so_far) const override;
};

}  // namespace hopscope::checkers
