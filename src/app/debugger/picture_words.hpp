// The numbers on a picture of a search and the sentences under it, in minimax's view or in negamax's.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "app/debugger/tree_picture.hpp"
#include "rules/wording.hpp"

namespace hopscope::app {

// Minimax gives every number for the side to move at the root, and negamax for the side to move at the node.
enum class ScoreView : std::uint8_t { Minimax, Negamax };

class PictureWords {
 public:
  // The picture must outlive it.
  PictureWords(const TreePicture& picture, ScoreView view, Wording wording)
      : picture_(picture), view_(view), wording_(wording) {}

  [[nodiscard]] ScoreView view() const { return view_; }
  // The side to move on a level.
  [[nodiscard]] std::string_view side(int level) const;
  // Whose the numbers are.
  [[nodiscard]] std::string key() const;
  // "82 visited · 23 pruned".
  [[nodiscard]] std::string tally(int step) const;

  // What a node has returned by a step, or else its best so far. It is empty while there is none.
  [[nodiscard]] std::string value(int place, int step) const;
  // "α -0.20" and "β +∞".
  [[nodiscard]] std::array<std::string, 2> window(int place, int step) const;
  // What happens at a step.
  [[nodiscard]] std::string sentence(int step) const;
  // What became of a node, or why it was pruned.
  [[nodiscard]] std::string account(int place) const;

 private:
  [[nodiscard]] bool is_negated(int place) const {
    return view_ == ScoreView::Minimax && !picture_.is_max(picture_.node(place).level);
  }
  [[nodiscard]] std::string score(int place, int own) const {
    return ai::score_text(is_negated(place) ? -own : own);
  }
  [[nodiscard]] std::string_view side_at(int place) const { return side(picture_.node(place).level); }
  [[nodiscard]] std::string_view scored_side(int place) const {
    return side(picture_.node(place).level + (is_negated(place) ? 1 : 0));
  }
  [[nodiscard]] std::string name(int place) const;
  [[nodiscard]] std::string entry(int place) const;
  [[nodiscard]] std::string result(int place) const;
  [[nodiscard]] std::string cutoff(int place) const;
  [[nodiscard]] std::string alternative(int place) const;
  [[nodiscard]] std::string rise(int place) const;

  const TreePicture& picture_;
  ScoreView view_;
  Wording wording_;
};

}  // namespace hopscope::app
