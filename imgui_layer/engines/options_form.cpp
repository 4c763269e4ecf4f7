#include "imgui_layer/engines/options_form.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {

using OptionKind = ai::UciOption::Kind;

OptionsForm::OptionsForm(app::Engines& engines, std::string command, const ai::Introduction& introduction)
    : engines_(engines), command_(std::move(command)) {
  const ai::OptionValues values = engines.profile(command_).options;
  for (const ai::UciOption& option : introduction.options) {
    if (option.is_named(ai::variant_option) || option.is_named(ai::lines_option) ||
        option.is_named(ai::trace_option))
      continue;
    const auto stored = values.find(option.name);
    rows_.push_back({option, stored != values.end() ? option.checked(stored->second).value_or(option.initial)
                                                    : option.initial});
  }
}

void OptionsForm::draw(float most_rows) {
  app::EngineProfile profile = engines_.profile(command_);
  if (!profile.offers_trace) {
    wrapped("It does not offer its search tree.", small_print);
  } else {
    if (toggle("Ask for its search tree with each move", profile.sends_trace)) engines_.remember(profile);
    tooltip("Sending its tree slows an engine down, so with a time limit it sees less far.");
  }
  if (rows_.empty()) return wrapped("It has no options to set.", small_print);

  const float rows = std::min(static_cast<float>(rows_.size()), most_rows);
  if (begin_child("options", {0, rows * ImGui::GetFrameHeightWithSpacing()})) {
    for (Row& row : rows_) draw_row(row);
  }
  ImGui::EndChild();
  for (const Row& row : rows_) {
    const auto value = row.option.checked(row.value);
    if (!value && row.value != row.option.initial)
      wrapped(fmt::format("{} stays as it was: {}.", row.option.name, value.error().message()),
              {Font::Small, Tone::Danger});
  }
  if (!profile.options.empty() && link("Back to its defaults")) {
    for (Row& row : rows_) row.value = row.option.initial;
    profile.options.clear();
    engines_.remember(profile);
  }
}

void OptionsForm::draw_row(Row& row) {
  const Id id(row.option.name);
  const float half = std::floor(ImGui::GetContentRegionAvail().x / 2);
  text_in(place_item({half, ImGui::GetFrameHeight()}), row.option.name,
          {.font = row.value == row.option.initial ? Font::Body : Font::Strong});
  ImGui::SameLine();
  if (draw_control(row)) remember(row);
}

bool OptionsForm::draw_control(Row& row) {
  const ai::UciOption& option = row.option;
  const std::string name = "Value of " + option.name;
  if (option.kind == OptionKind::Button) {
    const bool is_running = engines_.is_running(command_);
    if (button(is_running ? "Press" : "Not running", {.enabled = is_running, .width = full_width}))
      engines_.press(command_, option.name);
    return false;
  }
  if (option.kind == OptionKind::Check) {
    int chosen = row.value == "true" ? 1 : 0;
    if (!segmented({"Off", "On"}, chosen, full_width)) return false;
    row.value = chosen == 1 ? "true" : "false";
    return true;
  }
  if (option.kind == OptionKind::Combo && !option.choices.empty()) {
    const auto current = std::ranges::find(option.choices, row.value);
    int chosen = current != option.choices.end() ? static_cast<int>(current - option.choices.begin()) : 0;
    if (!combo(name, std::vector<std::string_view>(option.choices.begin(), option.choices.end()), chosen,
               full_width))
      return false;
    row.value = option.choices[chosen];
    return true;
  }
  const bool changed = text_field(name, row.value).changed;
  if (option.kind == OptionKind::Spin)
    tooltip(fmt::format("From {} to {}; its default is {}.", option.least, option.most, option.initial));
  return changed;
}

void OptionsForm::remember(const Row& row) {
  const auto value = row.option.checked(row.value);
  if (!value) return;
  app::EngineProfile profile = engines_.profile(command_);
  profile.options[row.option.name] = *value;
  if (*value == row.option.initial) profile.options.erase(row.option.name);
  engines_.remember(profile);
}

}  // namespace hopscope::ui
