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
  enum class Order : std::uint8_t { File, FirstPlayer, SecondPlayer, Event, Date, Result, Length };

  std::string words;  // each must be somewhere in the players, event, date or result, in either case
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
  // The game that many rows on; from a game that is not listed, the first row.
  [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t game, int rows) const;

 private:
  Workers& workers_;
  Games searched_;
  GameQuery asked_;
  Job<std::vector<std::size_t>> search_;
  std::vector<std::size_t> rows_;
};

}  // namespace hopscope::app
