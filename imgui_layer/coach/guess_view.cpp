#include "imgui_layer/coach/guess_view.hpp"

#include <ranges>

#include <fmt/core.h>

#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/card.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

using Merit = app::Guess::Merit;

constexpr std::string_view guesses_panel = "guesses";
constexpr float total_card_width = 372;

Tone merit_tone(Merit merit) {
  constexpr std::array tones{Tone::Muted, Tone::Danger, Tone::Accent, Tone::Good};
  return tones[static_cast<std::size_t>(merit)];
}

class GuessView final : public View {
 public:
  explicit GuessView(CoachDeps deps) : deps_(std::move(deps)) {}

  std::vector<Panel> panels() override {
    return {{.id = guesses_panel,
             .title = "Guesses",
             .help = "The game's move earns 3 points, and one that the engine or the ending tables rate as "
                     "highly earns 2. Forced moves are played for you, and do not count. Click a guess to "
                     "see that position again.",
             .order = 1,
             .weight = 2,
             .offered = [this] { return active(); },
             .draw = [this] { draw_guesses(); },
             .tab = {.icon = Icon::Moves, .label = "Guesses", .is_main = true, .least_height = 160}}};
  }

  void menu(MenuId menu) override {
    if (menu != MenuId::Game || !(deps_.board.is_in(app::ModeId::Study) || deps_.coach.may_guess())) return;
    const Menu sides{"Guess the moves", deps_.coach.may_guess()};
    if (!sides) return;
    for (const Side side : both_sides) {
      if (menu_item(fmt::format("Guess {}'s moves", words().side(side)))) deps_.coach.start_guessing(side);
    }
  }

  void keys_and_dialogs() override {
    if (active() && take_once(Key::N)) guessing_.skip();
    if (!active() || !guessing_.is_finished()) total_dismissed_ = false;
  }

  [[nodiscard]] std::vector<KeyHelp> key_help() const override {
    if (!active()) return {};
    return {{"Guessing", "N", "Show the game's move, for no points"}};
  }

  [[nodiscard]] std::optional<app::ModeId> mode() const override { return app::ModeId::Guess; }
  [[nodiscard]] float strip_height(Strip strip) const override {
    return strip == Strip::AboveBoard ? px(size::seat) : 0;
  }

  void strip(Strip /*strip*/, const Rect& rect) override {
    ImGui::GetWindowDrawList()->AddRectFilled(rect.Min, rect.Max, colours().panel, px(size::panel_rounding));
    Rect room = inset(rect, px(size::tight_gap));
    {
      const RightAligned row("guessing", room);
      if (button("Skip", {.finger = true, .enabled = guessing_.may_move()})) guessing_.skip();
      tooltip("Show the game's move, for no points");
      if (button("Leave", {.finger = true})) guessing_.go_home();
    }
    room.Min.x += px(size::gap);
    text_in(cut_top(room, room.GetHeight() / 2),
            fmt::format("Guess {}'s moves", words().side(guessing_.side())), {.font = Font::Strong});
    text_in(room, guessing_.guesses().empty() ? "No guesses yet" : total(), {.tone = Tone::Muted});
  }

  void over_board(const Rect& board) override {
    if (!guessing_.is_finished() || total_dismissed_ || deps_.board.is_animating() ||
        !deps_.board.cursor().shows_root())
      return;
    const Card card("total", board.GetCenter(), {0.5F, 0.5F},
                    std::min(px(total_card_width), board.GetWidth() - px(size::indent)));
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
    text(guessing_.guesses().empty() ? "The end" : total(), {.font = Font::Title});
    ImGui::SameLine(right);
    total_dismissed_ = icon_button(Icon::Close, "See the board") || take_once(Key::Escape);
    wrapped(account());
    ImGui::Spacing();
    const Flow flow;
    if (button("Done", {.kind = ButtonKind::Primary, .finger = true})) return guessing_.go_home();
    if (button("Again", {.finger = true})) return guessing_.begin_again(guessing_.side());
    const Side other = opponent(guessing_.side());
    if (button(fmt::format("As {}", words().side(other)), {.finger = true})) guessing_.begin_again(other);
  }

  [[nodiscard]] std::string prompt() const override {
    if (guessing_.is_weighing()) return "Weighing your move…";
    std::string said = guessing_.guesses().empty() ? "" : verdict(guessing_.guesses().back()) + ' ';
    if (guessing_.may_move()) said += fmt::format("What did {} play now?", words().side(guessing_.side()));
    return std::string(hopscope::text::trimmed(said));
  }

 private:
  [[nodiscard]] bool active() const { return deps_.board.is_in(app::ModeId::Guess); }
  [[nodiscard]] Wording words() const { return deps_.preferences.wording(deps_.board.game()); }
  [[nodiscard]] std::string total() const {
    return fmt::format("{} of {} points", guessing_.marks(), guessing_.most_marks());
  }

  [[nodiscard]] std::string account() const {
    if (guessing_.guesses().empty())
      return fmt::format("{} had no move to choose in this line.", words().side(guessing_.side()));
    return fmt::format("Of {}: {} as in the game, {} as good, {} worse and {} skipped.",
                       hopscope::text::counted(std::ssize(guessing_.guesses()), "move"),
                       guessing_.count(Merit::Same), guessing_.count(Merit::AsGood),
                       guessing_.count(Merit::Worse), guessing_.count(Merit::Skipped));
  }

  [[nodiscard]] std::string verdict(const app::Guess& guess) const {
    const History game = guessing_.game_to(guess);
    const Position& before = game.position(guess.ply);
    const std::string played = deps_.preferences.written(before, game.move(guess.ply));
    if (guess.merit == Merit::Skipped) return fmt::format("The game's move was {}.", played);
    if (guess.merit == Merit::Same) return fmt::format("Yes, {}: {} points.", played, guess.marks());
    const std::string guessed = deps_.preferences.written(before, guess.judgement->played.move());
    if (guess.merit == Merit::Worse) return fmt::format("The game's {} is better than {}.", played, guessed);
    return fmt::format("The game's move was {}, and {} does as well: {} points.", played, guessed,
                       guess.marks());
  }

  // The latest comes first, so that it is in sight.
  void draw_guesses() {
    const std::span<const app::Guess> guesses = guessing_.guesses();
    if (guesses.empty()) return empty_state("Make the move that you think was played.");
    for (const app::Guess& guess : std::views::reverse(guesses)) {
      const Id id(guess.ply);
      draw_guess(guess);
    }
  }

  void draw_guess(const app::Guess& guess) {
    const std::optional<app::LineLocation>& selection = deps_.board.cursor().selection();
    const Press press = list_row(guess.ply, fmt::format("Guess at ply {}", guess.ply + 1));
    if (press.visible) {
      const History game = guessing_.game_to(guess);
      const Position& before = game.position(guess.ply);
      Rect room{press.rect.Min + px(size::tight_gap, 0), press.rect.Max - px(size::tight_gap, 0)};
      const std::string marks = guess.merit == Merit::Skipped ? "Skipped" : fmt::format("+{}", guess.marks());
      const Rect end = cut_right(room, badge_size(marks).x, px(size::gap));
      badge_at({end.Min.x, end.GetCenter().y}, marks, merit_tone(guess.merit));
      std::string moves = deps_.preferences.numbered(before, game.move(guess.ply));
      if (guess.judgement)
        moves += ", not " + deps_.preferences.written(before, guess.judgement->played.move());
      text_in(room, moves);
      if (press.clicked) {
        chosen_ = guess.ply;
        deps_.board.cursor().visit(app::LineLocation::at_end(game, "In the game"));
      }
    }
    // What follows a wrong guess may be what happens later in the game, so it waits for the end.
    if (guess.merit == Merit::Worse && guessing_.is_finished() && selection && chosen_ == guess.ply)
      draw_fault(deps_, guessing_.game_to(guess).first(guess.ply), *guess.judgement, "Your guess");
  }

  CoachDeps deps_;
  app::Guessing& guessing_ = deps_.coach.guessing();
  std::optional<int> chosen_;
  bool total_dismissed_ = false;
};

}  // namespace

std::unique_ptr<View> make_guess_view(const CoachDeps& deps) { return std::make_unique<GuessView>(deps); }

}  // namespace hopscope::ui
