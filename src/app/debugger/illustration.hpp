// The picture of the search on show, and of the one beside it: which part is drawn, and how far it has grown.
#pragma once

#include <optional>
#include <vector>

#include "app/debugger/comparison.hpp"
#include "app/debugger/inspection.hpp"
#include "app/debugger/picture_words.hpp"

namespace hopscope::app {

class Illustration {
 public:
  static constexpr Ranged<ScoreView> view{"picture.view", ScoreView::Minimax, ScoreView::Minimax,
                                          ScoreView::Negamax};
  static constexpr Ranged<int> steps_a_second{"picture.steps_a_second", 1, 1, 100};

  Illustration(Clock& clock, const Preferences& preferences, Workers& workers)
      : clock_(clock), preferences_(preferences), workers_(workers) {}

  // In each frame in which the picture is seen. Returns whether playing has taken it to another step.
  bool update(Inspection& inspection, const Comparison& comparison);
  void clear();

  // One for each search, once they are laid out.
  [[nodiscard]] const std::vector<TreePicture>& pictures() const { return pictures_; }
  [[nodiscard]] PictureWords words(std::size_t search) const;
  [[nodiscard]] bool is_working() const { return job_.pending(); }
  // Increases whenever another part of the tree is drawn.
  [[nodiscard]] int revision() const { return revision_; }

  // The rest needs a picture.
  void draw_from(ai::TraceNodeId top);
  void set_plies(int plies) { plies_ = plies; }
  [[nodiscard]] int plies() const;
  [[nodiscard]] bool can_deepen() const;

  // Whether it is being stepped through, as opposed to standing whole.
  [[nodiscard]] bool is_growing() const { return step_.has_value(); }
  // The second search has always visited as many nodes as the first, until the first is done.
  [[nodiscard]] int step(std::size_t search = first_search) const;
  void go_to_step(int step);
  // From the whole tree, it starts again at the top.
  void step_forward() { go_to_step(is_at_the_end() ? 0 : step() + 1); }
  [[nodiscard]] std::optional<int> next_cutoff() const;
  void show_whole();
  [[nodiscard]] bool is_playing() const { return playing_; }
  void play();
  void pause() { playing_ = false; }
  // How far the value that has just been returned has risen along its edge, from 0 to 1.
  [[nodiscard]] float rise() const;

 private:
  struct Request {
    std::vector<ai::Trace> traces;
    ai::TraceNodeId top = ai::no_node;
    std::optional<int> plies;
    Notation notation{};

    [[nodiscard]] bool is_same_as(const Request& other) const;
    [[nodiscard]] std::vector<TreePicture> laid_out(const std::stop_token& stop) const;
  };

  [[nodiscard]] bool is_at_the_end() const { return step() == pictures_.front().last_step(); }
  void request(Inspection& inspection, const Comparison& comparison);
  void take(std::vector<TreePicture> pictures);

  Clock& clock_;
  const Preferences& preferences_;
  Workers& workers_;
  ai::TraceNodeId top_ = ai::no_node;
  std::optional<int> plies_;  // unless as many are drawn as can be read
  Request requested_;
  Job<std::vector<TreePicture>> job_;
  std::vector<TreePicture> pictures_;
  int revision_ = 0;
  std::optional<int> step_;
  double stepped_at_ = 0;
  bool playing_ = false;
};

}  // namespace hopscope::app
