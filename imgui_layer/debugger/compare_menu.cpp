#include "imgui_layer/debugger/compare_menu.hpp"

#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {

void CompareMenu::items() {
  app::Comparison& comparison = deps_.debugger.comparison();
  const auto experiment = [&](std::string_view label, ai::Techniques techniques) {
    if (menu_item(label, {.checked = comparison.techniques() == techniques,
                          .enabled = comparison.can_try(techniques)}))
      comparison.run_with(techniques);
  };
  experiment("With plain minimax", ai::Techniques::plain_minimax());
  experiment("With plain alpha-beta", ai::Techniques::plain_alpha_beta());
  experiment("With Hopscope's full search", ai::Techniques::standard());
  if (menu_item("With a trace file…"))
    picker_.ask({FileRequest::Purpose::Open, "Compare with a trace", {"json"}});
  if (menu_item("Keep this search, to compare with the next")) {
    comparison.keep();
    deps_.notices.tell("This search is kept. The next one that you make or open will stand beside it.");
  }
  if (menu_item("Stop comparing", {.enabled = comparison.is_open()})) comparison.close();
}

void CompareMenu::draw_dialog() {
  if (const auto path = picker_.draw()) deps_.debugger.comparison().open(*path);
}

}  // namespace hopscope::ui
