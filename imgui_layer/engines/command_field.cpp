#include "imgui_layer/engines/command_field.hpp"

#include <utility>

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {

void CommandField::show(std::string command) {
  command_ = std::move(command);
  complaint_.clear();
  give_up();
}

bool CommandField::draw() {
  text("Command");
  const bool has_list = !engines_.known().empty();
  const float width = ImGui::GetContentRegionAvail().x -
                      (has_list ? ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x : 0);
  const auto field = text_field("Engine command", command_,
                                {.hint = "hopscope-cli uci",
                                 .width = width,
                                 .mono = true,
                                 .focus = std::exchange(takes_focus_, false) || ImGui::IsWindowAppearing()});
  if (field.changed) give_up();
  if (has_list) {
    ImGui::SameLine();
    if (const Popup popup{"Known engines", icon_button(Icon::ChevronDown, "Engines used before")}) {
      for (const app::EngineProfile& known : engines_.known()) {
        const Id id(known.command);
        if (menu_item(elide(fmt::format("{}: {}", known.name, known.command), px(size::dialog_width))))
          show(known.command);
      }
    }
  }
  draw_complaint();
  return field.entered && may_try();
}

void CommandField::draw_complaint() const {
  if (!complaint_.empty()) wrapped(complaint_, {Font::Small, Tone::Danger});
}

bool CommandField::may_try() const { return !hopscope::text::trimmed(command_).empty() && !probe_.pending(); }

void CommandField::try_it(Game game) {
  complaint_.clear();
  probe_ = engines_.probe(command_, game);
}

std::optional<ai::Introduction> CommandField::await_answer() {
  if (probe_.pending()) working("Starting the engine");
  const auto answer = probe_.take();
  if (!answer) return std::nullopt;
  if (!*answer) {
    complaint_ = hopscope::text::capitalised(answer->error().message()) + '.';
    takes_focus_ = true;
    return std::nullopt;
  }
  engines_.meet(command_, **answer);
  return **answer;
}

}  // namespace hopscope::ui
