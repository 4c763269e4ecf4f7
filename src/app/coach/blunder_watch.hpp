// Judges each move of the person who plays the computer, if they want that, and warns of a blunder. The game
// goes on meanwhile: a finished move stands.
#pragma once

#include "app/coach/slip.hpp"
#include "app/interfaces/interfaces.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

inline constexpr Switch warn_of_blunders{"coach.warn_of_blunders"};

class BlunderWatch {
 public:
  BlunderWatch(const Preferences& preferences, Workers& workers, EndingTables& tables,
               const PlayedGame& table);

  // It stands until the person moves again.
  [[nodiscard]] const std::optional<Slip>& warning() const { return warning_; }
  void dismiss();

  void update();

 private:
  [[nodiscard]] bool is_wanted() const;
  void follow_table();
  void judge(const History& played);

  const Preferences& preferences_;
  Workers& workers_;
  EndingTables& tables_;
  const PlayedGame& table_;
  History seen_;
  std::optional<History> unproved_;  // ends with a move that was judged while its ending was being solved
  Job<Slip> judging_;
  std::optional<Slip> warning_;
};

}  // namespace hopscope::app
