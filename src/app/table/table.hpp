// Play mode: two seats at a board, each held by a person or the computer. Every game has its own table.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "app/interfaces/past_games.hpp"
#include "app/table/computer.hpp"
#include "app/table/kept_games.hpp"
#include "app/table/saved_table.hpp"

namespace hopscope::app {

class Table final : public Mode, public PlayedGame {
 public:
  Table(BoardState& board, Clock& clock, Preferences& preferences, Storage& storage, Notices& notices,
        Computer computer);

  [[nodiscard]] ModeId id() const override { return ModeId::Play; }
  [[nodiscard]] const History& history() const override { return game().history; }
  [[nodiscard]] Side near_side() const override { return game().near_side; }
  [[nodiscard]] bool may_move() const override {
    return !game().outcome() && game().is_person(game().seat_to_move());
  }
  [[nodiscard]] bool is_audible() const override { return !game().exhibition; }
  void enter(Game game) override { choose_game(game); }
  void choose_game(Game game) override;
  void leave() override { reset_turn(); }
  void play(const Move& legal_move) override;
  void update() override;
  // With nobody at the table, a click takes the near seat.
  bool click(Square square) override;

  [[nodiscard]] const TableGame& game() const { return saved().game; }
  [[nodiscard]] const TableGame& game_of(Game rules) const { return tables_[index(rules)]->game; }

  [[nodiscard]] std::optional<Side> lone_person() const override { return game().lone_person(); }
  [[nodiscard]] bool is_over() const override { return game().outcome().has_value(); }
  [[nodiscard]] bool is_exhibition() const override { return game().exhibition; }
  [[nodiscard]] Record record() const override;

  // Sitting down at an exhibition starts a new game; at any other, the game goes on.
  void sit(Seat seat);
  void hand_back(Seat seat);
  // It plays a new game, unless it `takes_over` this one. If it fails, the seat goes back to the computer,
  // with a notice of why.
  void seat_engine(Seat seat, OutsideEngine engine, bool takes_over = false);
  // From the next move of the seat's outside engine.
  void set_budget(Seat seat, Budget budget);
  // The same players start afresh. After a win the loser moves first, and after a draw the sides swap.
  void new_game();
  // A person takes the side to move, against the computer.
  void start_from(History history);
  void watch_exhibition();

  [[nodiscard]] std::vector<KeptEntry> kept_games() const { return list_kept_games(storage_); }
  [[nodiscard]] std::optional<KeptGame> kept_game(KeptId id) const { return load_kept_game(storage_, id); }
  // Goes up whenever this window may have changed them.
  [[nodiscard]] std::uint64_t kept_revision() const { return kept_revision_; }
  [[nodiscard]] std::vector<PastGame> past_games(Game family) const;
  // Keeps the games of another device too. A table at which nothing has been played here takes its level and
  // game.
  void add_games_from(Storage& other);
  // Brings a kept game back to the table of its rules.
  void resume(KeptId id);
  // Deletes a kept game. If it is at its table, the same players start afresh.
  void erase(KeptId id);
  [[nodiscard]] bool is_at_its_table(KeptId id) const {
    return tables_[index(id.rules)]->game.kept_as == id.number;
  }
  // The unfinished game that was played last at this table, besides the one on it. These look at the disk.
  [[nodiscard]] bool has_previous_game() const { return previous_game().has_value(); }
  void resume_previous_game();

  // The first call asks, and the second resigns.
  void resign(Seat seat);
  void offer_draw(Seat seat);
  void accept_draw();
  // Withdraws a resignation or turns down a draw. Returns whether either was waiting.
  bool decline();
  [[nodiscard]] std::optional<Seat> resigning() const { return resigning_; }
  [[nodiscard]] std::optional<Seat> offering_draw() const { return offering_draw_; }
  [[nodiscard]] bool may_offer_draw() const;

  [[nodiscard]] int level() const;
  [[nodiscard]] int adaptive_level() const { return saved().computer.level; }
  [[nodiscard]] std::optional<int> pinned_level() const;
  void pin_level(std::optional<int> level);
  // A game with help does not move the level.
  void note_help();

  // While it is held, the computer neither thinks nor moves.
  void hold_computer(bool held) { computer_held_ = held; }
  [[nodiscard]] const Computer& computer() const { return computer_; }

 private:
  [[nodiscard]] SavedTable& saved() { return *tables_[index(rules_)]; }
  [[nodiscard]] const SavedTable& saved() const { return *tables_[index(rules_)]; }
  [[nodiscard]] std::string holder_of(Seat seat) const;
  [[nodiscard]] std::string pin_name() const;
  [[nodiscard]] std::optional<KeptId> previous_game() const;
  void replace_game(TableGame game);
  void forget_last_game();
  void change_player(Seat seat, Player player, std::optional<OutsideEngine> engine = {});
  void move_for_the_computer();
  void declare(Outcome outcome);
  void reset_turn();
  void check_that_it_counts();
  void adapt_level();
  void take_draw_answer();
  void restart_exhibition_when_over();
  void save();

  BoardState& board_;
  Clock& clock_;
  Preferences& preferences_;
  Storage& storage_;
  Notices& notices_;
  Computer computer_;
  Game rules_ = Game::Checkers;
  std::array<std::optional<SavedTable>, all_games.size()> tables_;
  std::optional<Seat> resigning_;
  std::optional<Seat> offering_draw_;
  std::optional<double> over_since_;
  std::uint64_t kept_revision_ = 0;
  bool computer_held_ = false;
};

}  // namespace hopscope::app
