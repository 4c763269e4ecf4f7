// Searches the shelf's games for the position on the board, for some material or for a pattern, and opens the
// games that are found.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/board/board_state.hpp"
#include "app/study/shelf.hpp"

namespace hopscope::app {

class Study;

class Exploration final : public Feature {
 public:
  enum class By : std::uint8_t { Position, Material, Pattern };
  struct Query {
    By by = By::Position;
    std::string material;
    std::string pattern;
    bool either_side = false;

    friend bool operator==(const Query&, const Query&) = default;
  };
  struct Row {
    const Games& games;
    const GameVisit& visit;
  };

  Exploration(BoardState& board, Study& study, Workers& workers, OwnGames own_games)
      : board_(board), study_(study), workers_(workers), shelf_(workers, std::move(own_games)) {}

  void update() override;
  void decorate(Scene& scene) const override;
  // While a pattern is searched for, a click adds a square to it as it stands, or takes it out.
  bool click(Square square) override;

  // Nothing is indexed or searched while nobody looks.
  void set_watched(bool watched) { is_watched_ = watched; }
  [[nodiscard]] Shelf& shelf() { return shelf_; }
  // Reads a file on to the shelf, and leaves Study as it is.
  void add_file(const std::string& path);

  Query query;
  void take_material_from_board();

  // Why the material or pattern cannot be read.
  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  [[nodiscard]] bool is_searching() const { return search_.pending(); }
  [[nodiscard]] const Explored& found() const { return found_; }
  // The games that were found, file after file.
  [[nodiscard]] Row row(std::size_t number) const;
  [[nodiscard]] bool is_on_show(const Row& row) const;
  // Shows the game where it first has what was searched for.
  void open(std::size_t number);
  // The same for the game that many rows from the one on show, or else for the first.
  void open_neighbour(int rows);

 private:
  struct Asked {
    Query query;
    Game rules{};
    PositionKey position = 0;
    std::uint64_t shelf_revision = 0;

    friend bool operator==(const Asked&, const Asked&) = default;
  };

  [[nodiscard]] const Position& position() const { return board_.cursor().described().position(); }
  [[nodiscard]] bool is_active() const;
  void search();

  BoardState& board_;
  Study& study_;
  Workers& workers_;
  Shelf shelf_;
  bool is_watched_ = false;
  std::optional<Asked> asked_;
  std::optional<Fault> fault_;
  Job<Explored> search_;
  Explored found_;
  // One of the person's own games, which opens by itself: its collection, its number there, and its document.
  struct Lent {
    std::weak_ptr<const Collection> from;
    std::size_t game = 0;
    std::weak_ptr<const Collection> as;
  };
  Lent lent_;
};

}  // namespace hopscope::app
