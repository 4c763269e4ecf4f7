// A position being set up by hand. It may be impossible for a while, and then it says why.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/board/scene.hpp"
#include "rules/history.hpp"

namespace hopscope::app {

class PositionEditor {
 public:
  // What a click on the board does.
  struct Tool {
    enum class Kind : std::uint8_t { Move, Erase, Place };

    Kind kind = Kind::Move;
    Piece piece;

    friend bool operator==(Tool, Tool) = default;
  };

  explicit PositionEditor(const Position& start);

  Tool tool;

  [[nodiscard]] Game game() const { return game_; }
  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] std::string fen() const;
  // Why the set-up is impossible, if it is.
  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  // What was mended, and whether the game is already over or can have no result.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
  // The position for the other panels to describe: an empty board while the set-up is impossible.
  [[nodiscard]] const History& history() const { return history_; }

  void clear();
  void reset();
  void set_side_to_move(Side side);
  // The corners whose rook and king are at home.
  [[nodiscard]] Bitboard possible_castling() const;
  void toggle_castling(Square corner);
  // Takes an impossible position too, so long as the text can be read.
  Result<void> set_fen(std::string_view fen);
  [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
  [[nodiscard]] bool can_redo() const { return !later_.empty(); }
  void undo() { step(earlier_, later_); }
  void redo() { step(later_, earlier_); }

  void press(Square square);
  // The position follows the piece from square to square, before it is let go.
  void drag(Point point);
  // A piece that is let go off the board is removed.
  void release(std::optional<Square> square);
  // It shows the hops of the piece last touched. If a kind is `watched`, it shows those of the mover's pieces
  // of that kind instead, and which of them the last change did away with.
  void decorate(Scene& scene, std::optional<Kind> watched) const;

 private:
  struct Carried {
    Setup before;
    Square from{};
    std::optional<Point> point;  // where the pointer has dragged it
  };

  [[nodiscard]] Setup carried_to(std::optional<Square> square) const;
  void put(Square square, std::optional<Piece> piece);
  void change(const Setup& changed);
  void step(std::vector<Setup>& source, std::vector<Setup>& sink);
  void judge(const Setup& changed);
  void add_touched_hops(Scene& scene) const;
  void add_watched_hops(Scene& scene, Kind watched) const;

  Game game_;
  Setup setup_;
  std::optional<Fault> fault_;
  std::vector<std::string> notes_;
  History history_;
  std::vector<Setup> earlier_;
  std::vector<Setup> later_;
  std::optional<Carried> carried_;
  std::optional<Square> last_touched_;
};

}  // namespace hopscope::app
