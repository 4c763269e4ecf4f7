// The games of a file that match a search, in a chosen order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/services/job.hpp"
#include "rules/records/edited_collection.hpp"

namespace hopscope::app {

struct GameQuery {
  enum class Order : std::uint8_t { File, FirstPlayer, SecondPlayer, Event, Day, Result, Length };

  std::string words;  // as GameWords matches them
  bool faults_only = false;
  Order order = Order::File;
  bool descending = false;

  friend bool operator==(const GameQuery&, const GameQuery&) = default;
};

class GameList {
 public:
  explicit GameList(Workers& workers) : workers_(workers) {}

  // Starts a search in the background if the games or the query have changed. Another file clears the query.
  void update(const Games& games);

  GameQuery query;

  [[nodiscard]] const std::vector<std::size_t>& rows() const { return rows_; }
  [[nodiscard]] std::optional<std::size_t> row_of(std::size_t game) const;
  // Whether the rows are those of the query as it is now.
  [[nodiscard]] bool is_settled() const { return query == asked_ && !search_.pending(); }
  // The first of the rows that match the words best.
  [[nodiscard]] std::optional<std::size_t> best() const { return best_; }
  // The game that many rows on; from a game that is not listed, the first row.
  [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t game, int rows) const;

 private:
  struct Listed {
    std::vector<std::size_t> rows;
    std::optional<std::size_t> best;
  };

  static Listed matching_games(const Games& games, const GameQuery& query, const std::stop_token& stop);

  Workers& workers_;
  Games searched_;
  GameQuery asked_;
  Job<Listed> search_;
  std::vector<std::size_t> rows_;
  std::optional<std::size_t> best_;
};

}  // namespace hopscope::app
