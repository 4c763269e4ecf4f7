#include "imgui_layer/play/engine_dialog.hpp"

#include <vector>

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr app::Phrase last_engine_command{"table.engine_command"};

}  // namespace

void EngineDialog::open() {
  open_ = true;
  takes_over_ = false;
  options_.reset();
  level_ = table_.pinned_level().value_or(0);
  command_.show(settings_.get(last_engine_command));
  budget_.show(engines_.profile(command_.command()).seat_budget);
}

// The game starts as soon as the engine is seated, so its opponent's level is chosen here.
void EngineDialog::choose_level() {
  const app::TableGame& game = table_.game();
  const app::Seat other = app::across_from(app::both_seats[seat_]);
  const Disabled is_taken(game.is_person(other) || game.engine(other));
  std::vector<std::string> names{
      fmt::format("Adapted to my results (now level {})", table_.adaptive_level())};
  for (int level = ai::lowest_level; level <= ai::highest_level; ++level)
    names.push_back(fmt::format("Pinned at level {}", level));
  text("The computer in the other seat");
  combo("The computer's level", std::vector<std::string_view>(names.begin(), names.end()), level_,
        full_width);
}

void EngineDialog::choose_place() {
  text("Seat");
  segmented({"Near", "Far"}, seat_, full_width);
  text("Budget for each move");
  budget_.draw();
  choose_level();
  if (table_.game().is_under_way()) toggle("Take over the game in progress", takes_over_);
}

// No seat changes hands until the engine has answered, so that a mistyped command does not end the game.
void EngineDialog::seat(const ai::Introduction& introduction) {
  const auto budget = budget_.read();
  if (!budget) return;
  open_ = false;
  settings_.set(last_engine_command, command_.command());
  app::EngineProfile profile = engines_.profile(command_.command());
  profile.seat_budget = *budget;
  engines_.remember(profile);
  table_.pin_level(level_ > 0 ? std::optional(level_) : std::nullopt);
  table_.seat_engine(app::both_seats[seat_], {profile.command, *budget, introduction.name}, takes_over_);
}

void EngineDialog::draw() {
  constexpr float most_option_rows = 6;
  if (!open_) command_.give_up();
  const Dialog dialog("Seat an outside engine", open_);
  if (!dialog) return;
  wrapped("Any program that speaks UCI for this game can play you, or the computer.", {.tone = Tone::Muted});
  const bool entered = command_.draw();
  if (options_ && options_->command() != command_.command()) options_.reset();
  options_ ? options_->draw(most_option_rows) : choose_place();
  ImGui::Spacing();

  const bool may_seat = command_.may_try() && budget_.read();
  const bool seats = button("Seat it", {.kind = ButtonKind::Primary, .finger = true, .enabled = may_seat}) ||
                     (entered && may_seat);
  ImGui::SameLine();
  const bool turns =
      button(options_ ? "Back" : "Its options", {.finger = true, .enabled = command_.may_try()});
  if (seats || (turns && !options_)) {
    wants_options_ = !seats;
    command_.try_it(table_.history().game());
  } else if (turns) {
    options_.reset();
  }
  const auto introduction = command_.await_answer();
  if (introduction && wants_options_) options_.emplace(engines_, command_.command(), *introduction);
  if (introduction && !wants_options_) seat(*introduction);
}

}  // namespace hopscope::ui
