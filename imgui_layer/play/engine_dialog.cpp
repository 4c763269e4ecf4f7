#include "imgui_layer/play/engine_dialog.hpp"

#include <array>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "ai/levels.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr app::Phrase last_engine_command{"table.engine_command"};
constexpr std::array engine_times{100, 1000, 5000, 20'000};

}  // namespace

void EngineDialog::open() {
  open_ = true;
  takes_over_ = false;
  complaint_.clear();
  level_ = table_.pinned_level().value_or(0);
  command_ = settings_.get(last_engine_command);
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

// No seat changes hands until the engine has answered, so that a mistyped command does not end the game.
void EngineDialog::take_probe_result() {
  const auto name = probe_.take();
  if (!name) return;
  if (!*name) {
    complaint_ = text::capitalised(name->error().message()) + '.';
    focus_command_ = true;
    return;
  }
  open_ = false;
  settings_.set(last_engine_command, command_);
  table_.pin_level(level_ > 0 ? std::optional(level_) : std::nullopt);
  table_.seat_engine(app::both_seats[seat_], {command_, engine_times[time_], **name}, takes_over_);
}

void EngineDialog::draw() {
  if (!open_) probe_ = {};
  const Dialog dialog("Seat an outside engine", open_);
  if (!dialog) return;
  wrapped("Any program that speaks UCI for this game can play you, or the computer.", {.tone = Tone::Muted});
  text("Command");
  const auto command =
      text_field("Engine command", command_,
                 {.hint = "hopscope-cli uci",
                  .mono = true,
                  .focus = std::exchange(focus_command_, false) || ImGui::IsWindowAppearing()});
  if (command.changed) probe_ = {};
  if (!complaint_.empty()) wrapped(complaint_, {Font::Small, Tone::Danger});
  text("Seat");
  segmented({"Near", "Far"}, seat_, full_width);
  text("Time for each move");
  segmented({"0.1 s", "1 s", "5 s", "20 s"}, time_, full_width);
  choose_level();
  if (table_.game().is_under_way()) toggle("Take over the game in progress", takes_over_);
  ImGui::Spacing();

  const bool may_seat = !text::trimmed(command_).empty() && !probe_.pending();
  if (button("Seat it", {.kind = ButtonKind::Primary, .finger = true, .enabled = may_seat}) ||
      (command.entered && may_seat)) {
    complaint_.clear();
    probe_ = table_.computer().probe_engine(command_, table_.history().game());
  }
  if (probe_.pending()) working("Starting the engine");
  take_probe_result();
}

}  // namespace hopscope::ui
