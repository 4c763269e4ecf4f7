// Deals endless endings to win or to hold, in the background.
#pragma once

#include "ai/endings/sparring.hpp"
#include "app/learn/course.hpp"
#include "app/services/job.hpp"

namespace hopscope::app {

class FreshEndings {
 public:
  FreshEndings(Workers& workers, std::shared_ptr<ai::endings::Tablebase> tables, std::uint64_t seed)
      : workers_(workers), tables_(std::move(tables)), random_(seed) {}

  [[nodiscard]] ai::endings::EndingWish wish() const { return wish_; }
  void deal(Game game, ai::endings::EndingWish wish);
  [[nodiscard]] bool is_dealing() const { return dealing_.pending(); }
  void cancel() { dealing_ = {}; }
  // The ending that was dealt, once.
  std::optional<Task> take();

 private:
  Workers& workers_;
  std::shared_ptr<ai::endings::Tablebase> tables_;
  Random random_;
  ai::endings::EndingWish wish_;
  Job<std::optional<ai::endings::FreshEnding>> dealing_;
};

}  // namespace hopscope::app
