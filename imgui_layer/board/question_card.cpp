#include "imgui_layer/board/question_card.hpp"

#include <fmt/core.h>

#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/platform/turned.hpp"
#include "imgui_layer/widgets/card.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr float question_width = 264;
constexpr float tallest_question = 190;

std::string question_title(const app::Question& question, const Wording& words) {
  switch (question.topic) {
    case app::Question::Topic::WhichWay:
      return fmt::format("Which way to {}?", words.square(question.square));
    case app::Question::Topic::WhichLanding:
      return fmt::format("Hop over {}?", words.square(question.square));
    case app::Question::Topic::Promotion: return "Promote to";
    case app::Question::Topic::OwnKing: break;
  }
  return "Take your own king? You will lose the game.";
}

// The card keeps clear of the square in question and the victims round it, and if it can, of the moving
// piece.
Card place_question(const app::Question& question, Square mover, const BoardFrame& frame) {
  const ImVec2 square = frame.at(question.square);
  const float half = px(question_width) / 2;
  const float clearance =
      frame.square_size() * (question.topic == app::Question::Topic::Promotion ? 0.6F : 1.6F);
  const float needed = clearance + px(tallest_question);
  const bool fits_below = square.y + needed < ImGui::GetIO().DisplaySize.y;
  const bool above = !fits_below || (square.y > needed && frame.at(mover).y >= square.y);
  const float x =
      ImClamp(square.x, frame.rect.Min.x + half, std::max(frame.rect.Min.x + half, frame.rect.Max.x - half));
  return {
      "question", {x, square.y + (above ? -clearance : clearance)}, {0.5F, above ? 1.0F : 0.0F}, 2 * half};
}

bool promotion_button(const std::string& label, Piece piece, bool highlighted, float width) {
  const Press press = pressable(label, {width, width}, {.selected = highlighted});
  ScreenCanvas canvas;
  canvas.box(press.rect, press.hovered ? colours().light_square : colours().dark_square, px(size::rounding));
  if (highlighted)
    stroke_rect(ImGui::GetWindowDrawList(), press.rect, colours().accent, px(2), px(size::rounding));
  canvas.chessman(chessman_of(piece), press.rect.GetCenter(), width, 1);
  tooltip(label);
  return press.clicked;
}

}  // namespace

std::string option_label(const app::Hand& hand, const app::Option& option, const Wording& words) {
  switch (option.action) {
    case app::Option::Action::Step: return "Step there, taking nothing";
    case app::Option::Action::Promote: return text::capitalised(std::string(Wording::kind(option.promotion)));
    case app::Option::Action::PutDown: return "Put the piece down";
    case app::Option::Action::GoBack: return "No, go back";
    case app::Option::Action::Hop: break;
  }
  const Chain& chain = hand.chain().value();
  const Square square = chain.position().victim_of(option.hop);
  const Piece victim = *chain.position().at(square);
  const std::string taking = fmt::format("Take {} {}", victim.side == chain.piece().side ? "my own" : "the",
                                         Wording::kind(victim.kind));
  if (hand.question()->topic == app::Question::Topic::WhichLanding)
    return fmt::format("{}, land on {}", taking, words.square(option.hop.to));
  return fmt::format("{} on {}", taking, words.square(square));
}

void QuestionCard::draw(const BoardFrame& frame, const Wording& words, bool turned) {
  const app::Hand& hand = entry_.hand();
  if (!hand.question()) {
    highlighted_ = 0;
    return;
  }
  const app::Question& question = *hand.question();
  std::optional<std::size_t> answer = key_answer(question.options.size());
  {
    const Card card = place_question(question, hand.chain()->at(), frame);
    const Turned turn(ImGui::GetCurrentWindowRead()->Rect(), turned);
    wrapped(question_title(question, words), {.font = Font::Strong});
    const float width = ImGui::GetContentRegionAvail().x;
    const Flow flow(px(size::tight_gap));
    for (std::size_t i = 0; i < question.options.size(); ++i) {
      const app::Option& option = question.options[i];
      const std::string label = option_label(hand, option, words);
      const bool loses =
          question.topic == app::Question::Topic::OwnKing && option.action == app::Option::Action::Hop;
      const ButtonKind lit = loses ? ButtonKind::Danger : ButtonKind::Primary;
      const bool chosen =
          option.action == app::Option::Action::Promote
              ? promotion_button(label, {hand.chain()->piece().side, option.promotion}, i == highlighted_,
                                 std::floor(width / 4 - px(size::tight_gap)))
              : button(
                    label,
                    {.kind = i == highlighted_ ? lit : ButtonKind::Normal, .finger = true, .width = width});
      if (chosen) answer = i;
    }
  }
  if (!answer) return;
  highlighted_ = 0;
  entry_.answer(*answer);
}

std::optional<std::size_t> QuestionCard::key_answer(std::size_t options) {
  if (take(Key::Right) || take(Key::Down)) ++highlighted_;
  if (take(Key::Left) || take(Key::Up)) highlighted_ += options - 1;
  highlighted_ %= options;
  return take_once(Key::Enter) || take_once(Key::Space) ? std::optional(highlighted_) : std::nullopt;
}

}  // namespace hopscope::ui
