#include "imgui_layer/engines/source_choice.hpp"

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {

void draw_source_choice(app::Engines& engines) {
  if (!engines.are_available()) return;
  const auto analyst = engines.analyst();
  const std::string label =
      "Engine: " + (analyst ? fmt::format("{} · {}", analyst->name, analyst->budget.text()) : "Hopscope");
  const Popup popup{"Sources", drop_down("Whose search", label, ImGui::GetContentRegionAvail().x)};
  if (!popup) return;
  if (menu_item("Hopscope", {.checked = !analyst})) engines.choose_analyst(std::nullopt);
  for (const app::EngineProfile& known : engines.known()) {
    const Id id(known.command);
    if (menu_item(elide(known.name, px(size::dialog_width)),
                  {.checked = analyst && analyst->command == known.command}))
      engines.choose_analyst(known.command);
    tooltip(known.command);
  }
  ImGui::Separator();
  if (analyst && menu_item("Its budget and options…")) engines.to_edit = analyst->command;
  if (menu_item("Another engine…")) {
    engines.wish = {"Any program that speaks UCI for this game can answer Analysis and Why not.",
                    [&engines](const std::string& command) { engines.choose_analyst(command); }};
  }
}

}  // namespace hopscope::ui
