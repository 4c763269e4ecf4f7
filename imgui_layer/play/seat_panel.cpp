#include "imgui_layer/play/seat_panel.hpp"

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "imgui_layer/board/pieces.hpp"
#include "imgui_layer/platform/turned.hpp"
#include "imgui_layer/play/taken_pieces.hpp"
#include "imgui_layer/widgets/button_row.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/screen_canvas.hpp"

namespace hopscope::ui {
namespace {

// Below this width the buttons lose their words.
constexpr float roomy_seat_width = 620;
// Below this one, so does the offer of a second seat.
constexpr float tight_seat_width = 420;
constexpr float least_width_for_emblem = 240;
constexpr float least_width_for_taken_pieces = 60;
constexpr float budget_popup_width = 360;

class SeatPanel {
 public:
  SeatPanel(const PlayDeps& deps, app::Seat seat, float width)
      : deps_(deps),
        table_(deps.table),
        game_(table_.game()),
        seat_(seat),
        roomy_(width >= px(roomy_seat_width)),
        tight_(width < px(tight_seat_width)),
        words_(deps.preferences.wording(game_.history.game())) {}

  [[nodiscard]] bool to_move() const { return !game_.outcome() && game_.seat_to_move() == seat_; }

  void buttons(BudgetField& budget) {
    if (game_.engine(seat_)) {
      engine_buttons(budget);
    } else if (!game_.is_person(seat_)) {
      computer_buttons();
    } else if (table_.resigning() == seat_) {
      // The second tap lands where the first did.
      if (button("Play on", {.finger = true})) table_.decline();
      if (button("Yes, resign", {.kind = ButtonKind::Danger, .finger = true})) table_.resign(seat_);
      hand_back_button();
    } else if (table_.offering_draw() == app::across_from(seat_)) {
      if (button("Accept", {.kind = ButtonKind::Primary, .finger = true})) table_.accept_draw();
      if (button("Decline", {.finger = true})) table_.decline();
    } else {
      person_buttons();
    }
  }

  void identity(const Rect& room) const {
    const Piece emblem{game_.side(seat_), facts(game_.history.game()).emblem};
    const Rect tile = centred({room.Min.x + px(size::finger) / 2, room.GetCenter().y}, px(36, 36));
    const bool has_emblem = room.GetWidth() >= px(least_width_for_emblem);
    if (has_emblem) {
      ScreenCanvas().box(tile, colours().dark_square, px(size::rounding));
      draw_piece(emblem, deps_.preferences.disc_colours(), tile.GetCenter(), tile.GetWidth());
    }

    const float left = (has_emblem ? tile.Max.x : room.Min.x) + px(size::gap);
    const float middle = room.GetCenter().y;
    const auto [status, tone] = this->status();
    const std::string name = fmt::format("{} · {}", words_.side(emblem.side), seat_holder(game_, seat_));
    const Font font = roomy_ ? Font::Body : Font::Small;
    Rect upper{{left, middle - font_height(Font::Strong) - px(1)}, {room.Max.x, middle}};
    Rect lower{{left, middle}, {room.Max.x, middle + font_height(Font::Body) + px(1)}};
    text_in(upper, name, {.font = Font::Strong});
    text_in(lower, status, {font, tone});

    upper.Min.x += measure(name, Font::Strong).x + px(size::gap);
    lower.Min.x += measure(status, font).x + px(size::gap);
    const bool beside_name = upper.GetWidth() >= std::min(px(least_width_for_taken_pieces), lower.GetWidth());
    draw_taken_pieces(deps_.preferences, deps_.board.cursor().described(), opponent(emblem.side),
                      beside_name ? upper : lower);
  }

 private:
  [[nodiscard]] std::pair<std::string, Tone> status() const {
    if (const auto outcome = game_.outcome()) {
      if (!outcome->winner) return {"Draw", Tone::Muted};
      return outcome->winner == game_.side(seat_) ? std::pair{"Won", Tone::Good}
                                                  : std::pair{"Lost", Tone::Muted};
    }
    if (table_.resigning() == seat_) return {"Resign this game?", Tone::Danger};
    if (table_.offering_draw() == seat_) return {"Draw offered", Tone::Muted};
    if (table_.offering_draw())
      return {game_.is_person(seat_) ? "A draw is offered" : "Weighing a draw…", Tone::Warning};
    if (!to_move()) return {waiting_text(), Tone::Muted};
    if (!game_.is_person(seat_))
      return {deps_.board.cursor().selection() ? "Waits while you look" : "Thinking…", Tone::Accent};
    if (const auto warning = game_.history.draw_warning())
      return {Wording::brief_warning(*warning), Tone::Warning};
    return {game_.history.position().forced_pieces() != 0
                ? (tight_ ? "You must jump" : "Your move: you must jump")
                : "Your move",
            Tone::Accent};
  }

  // An outside engine may have no search tree to show, so its seat says what it reported.
  [[nodiscard]] std::string waiting_text() const {
    const ai::UciReport& report = table_.computer().last_report(seat_);
    if (!game_.engine(seat_) || !report.score) return "Waiting";
    return fmt::format("Its score: {}{}", ai::score_text(*report.score),
                       report.depth ? fmt::format(" at depth {}", *report.depth) : "");
  }

  [[nodiscard]] bool action(Icon icon, std::string_view name, bool enabled = true) const {
    if (roomy_)
      return button(name, {.kind = ButtonKind::Quiet, .icon = icon, .finger = true, .enabled = enabled});
    return icon_button(icon, name, {.finger = true, .enabled = enabled});
  }

  void person_buttons() {
    if (game_.outcome()) {
      if (button("Rematch", {.finger = true})) table_.new_game();
    } else {
      if (game_.people() == 1) deps_.shell.buttons(ButtonRow::Seat);
      if (facts(game_.history.game()).draws_by_agreement &&
          action(Icon::Half, "Offer draw", table_.may_offer_draw()))
        table_.offer_draw(seat_);
      if (action(Icon::Flag, "Resign")) table_.resign(seat_);
    }
    hand_back_button();
  }

  void hand_back_button() {
    if (icon_button(Icon::Computer, "Hand this seat to the computer", {.finger = true}))
      table_.hand_back(seat_);
  }

  void engine_buttons(BudgetField& budget) {
    const app::OutsideEngine engine = *game_.engine(seat_);
    const bool pressed = tight_
                             ? icon_button(Icon::More, "Its budget and options", {.finger = true})
                             : button(engine.budget.text(),
                                      {.kind = ButtonKind::Quiet, .icon = Icon::ChevronDown, .finger = true});
    if (pressed) budget.show(engine.budget);
    if (const Popup popup{"Engine budget", pressed}) {
      text("Budget for each move");
      if (budget.draw(px(budget_popup_width)) && budget.read()) table_.set_budget(seat_, *budget.read());
      if (menu_item("Its options…")) deps_.engines.to_edit = engine.command;
    }
    if (button("Unseat", {.finger = true})) table_.hand_back(seat_);
  }

  void computer_buttons() {
    const std::string level =
        fmt::format("Level {}{}", table_.level(), table_.pinned_level() && roomy_ ? ", pinned" : "");
    if (const Popup popup{"Levels",
                          button(level, {.kind = tight_ ? ButtonKind::Normal : ButtonKind::Quiet,
                                         .icon = tight_ ? std::nullopt : std::optional(Icon::ChevronDown),
                                         .finger = true})})
      level_items(table_);
    const bool first_to_sit = game_.people() == 0;
    const bool invites = first_to_sit && seat_ == app::Seat::Near;
    if (tight_ && !first_to_sit) {
      if (icon_button(Icon::Person, "Second player", {.kind = ButtonKind::Normal, .finger = true}))
        table_.sit(seat_);
    } else if (button(first_to_sit ? "Sit here" : "Second player",
                      {.kind = invites ? ButtonKind::Primary : ButtonKind::Normal,
                       .icon = roomy_ ? std::optional(Icon::Person) : std::nullopt,
                       .finger = true})) {
      table_.sit(seat_);
    }
  }

  const PlayDeps& deps_;
  app::Table& table_;
  const app::TableGame& game_;
  app::Seat seat_;
  bool roomy_;
  bool tight_;
  Wording words_;
};

}  // namespace

std::string seat_holder(const app::TableGame& game, app::Seat seat) {
  if (const auto& engine = game.engine(seat)) return engine->name;
  if (!game.is_person(seat)) return "Computer";
  if (game.people() == 1) return "You";
  return seat == app::Seat::Near ? "Near player" : "Far player";
}

void draw_seat_panel(const PlayDeps& deps, app::Seat seat, const Rect& rect, bool faces_away,
                     BudgetField& budget) {
  const std::string_view name = seat == app::Seat::Near ? "near seat" : "far seat";
  const Id id(name);
  landmark(name, rect);
  const Turned turned(rect, faces_away);
  SeatPanel panel(deps, seat, rect.GetWidth());

  ImDrawList* const list = ImGui::GetWindowDrawList();
  list->AddRectFilled(rect.Min, rect.Max, colours().panel, px(size::panel_rounding));
  if (panel.to_move())
    stroke_rect(list, rect, colours().accent, px(size::hairline), px(size::panel_rounding));
  Rect room = inset(rect, px(size::tight_gap));
  {
    const RightAligned row("buttons", room, px(2));
    panel.buttons(budget);
  }
  panel.identity(room);
}

void level_items(app::Table& table) {
  if (menu_item(fmt::format("Adapt to my results (now level {})", table.adaptive_level()),
                {.checked = !table.pinned_level()})) {
    table.pin_level(std::nullopt);
  }
  ImGui::Separator();
  for (int level = ai::lowest_level; level <= ai::highest_level; ++level) {
    if (menu_item(fmt::format("Pin at level {}", level), {.checked = table.pinned_level() == level}))
      table.pin_level(level);
  }
}

}  // namespace hopscope::ui
