#include "imgui_layer/screen_reader/screen_reader_view.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "rules/written_moves.hpp"

namespace hopscope::ui {
namespace {

class ScreenReaderView final : public View {
 public:
  explicit ScreenReaderView(ScreenReaderDeps deps) : deps_(std::move(deps)) {}

  void take_input(const Frame& frame) override {
    if (frame.typed_move) play_typed(*frame.typed_move);
  }

  // A live region keeps only the last thing that it is told, so each frame's news goes in one piece.
  void keys_and_dialogs() override {
    tell_of_move();
    std::vector<std::string> standing = deps_.lesson_texts();
    if (const auto& refusal = deps_.entry.refusal()) standing.push_back(words().refusal(*refusal));
    for (const app::Notice& notice : deps_.notices.all()) standing.push_back(notice.text);
    for (const std::string& each : standing) {
      if (std::ranges::count(standing_, each) == 0) news_.push_back(each);
    }
    standing_ = std::move(standing);
    if (!news_.empty()) deps_.window.announce(fmt::format("{}", fmt::join(std::exchange(news_, {}), " ")));
  }

 private:
  [[nodiscard]] Wording words() const { return deps_.preferences.wording(deps_.board.game()); }

  void play_typed(const std::string& typed) {
    tell_of_move();
    // With nobody at the table, a move takes a seat as a click does.
    const Position& shown = deps_.board.cursor().root().position();
    if (!deps_.entry.may_move() && !deps_.board.mode().is_audible())
      deps_.entry.mode().click(lowest(shown.occupied()));
    deps_.entry.update();
    told_ = deps_.board.cursor().root();
    if (!deps_.entry.may_move()) {
      news_.emplace_back("You cannot move now.");
      return;
    }
    const auto move = read_move(deps_.board.cursor().root().position(), plain_move(typed));
    if (move) {
      deps_.entry.play(*move);
    } else if (move.error().refusal) {
      std::erase(standing_, words().refusal(*move.error().refusal));
      deps_.entry.refuse(*move.error().refusal);
    } else {
      news_.push_back(move.error().cause);
    }
    tell_of_move();
  }

  // A board that plays itself would never stop talking.
  void tell_of_move() {
    const History& root = deps_.board.cursor().root();
    if (root == told_) return;
    const bool is_news = app::is_one_move_on(told_, root) && deps_.board.mode().is_audible();
    if (is_news) {
      const Move& move = root.moves().back();
      for (int stage = 0; stage < move.length(); ++stage)
        news_.push_back(words().stage(told_.position(), move, stage));
      if (const auto outcome = root.outcome())
        news_.push_back(words().verdict(*outcome) + ". " + words().cause(*outcome));
      if (const auto warning = root.draw_warning()) news_.push_back(words().warning(*warning));
    }
    told_ = root;
  }

  ScreenReaderDeps deps_;
  History told_ = deps_.board.cursor().root();
  std::vector<std::string> standing_;  // the texts on screen that have been said
  std::vector<std::string> news_;
};

}  // namespace

std::unique_ptr<View> make_screen_reader_view(const ScreenReaderDeps& deps) {
  return std::make_unique<ScreenReaderView>(deps);
}

}  // namespace hopscope::ui
