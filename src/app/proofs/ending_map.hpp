// The map of an ending: a piece is picked, and each square shows the result with that piece on it.
#pragma once

#include "ai/endings/piece_map.hpp"
#include "app/board/scene.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class EndingMap {
 public:
  explicit EndingMap(Workers& workers) : workers_(workers) {}

  [[nodiscard]] bool is_open() const { return is_open_; }
  void open() { is_open_ = true; }
  void close();
  // In each frame while it is open. The map stays with its piece as moves are played.
  void follow(const History& history, const ai::endings::Lookup& lookup);

  // An empty square is passed over.
  void pick(Square square);
  [[nodiscard]] bool has_piece() const { return piece_.has_value(); }
  // Maps the same position with the other side to move.
  void swap_turn();

  // What to do next, or whose results these are.
  [[nodiscard]] std::string legend(const Wording& words) const;
  void decorate(Scene& scene) const;

 private:
  [[nodiscard]] Side to_move() const;
  void start();

  Workers& workers_;
  bool is_open_ = false;
  std::optional<History> history_;
  ai::endings::Lookup lookup_;
  std::optional<Square> piece_;
  bool swaps_turn_ = false;
  ai::endings::PieceMap results_;
  Job<ai::endings::PieceMap> job_;
};

}  // namespace hopscope::app
