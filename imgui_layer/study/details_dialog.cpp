#include "imgui_layer/study/details_dialog.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "imgui_layer/widgets/kit.hpp"
#include "rules/records/tags.hpp"

namespace hopscope::ui {
namespace {

constexpr float game_details_width = 520;
constexpr float tag_label_width = 150;
constexpr float least_width_for_labels_beside = 460;

void tag_label(std::string_view label) {
  // A narrow dialog has each label above its field.
  if (ImGui::GetContentRegionAvail().x < px(least_width_for_labels_beside)) return elided(label, small_print);
  text_in(place_item({px(tag_label_width), ImGui::GetFrameHeight()}), label, {.tone = Tone::Muted});
  ImGui::SameLine();
}

void tag_field(app::Study& study, const std::string& name, std::string_view label) {
  tag_label(label);
  std::string value(study.document().record().tag(name));
  if (text_field(name, value, {.hint = name == "Date" ? "Year.month.day" : ""}).changed)
    study.set_tag(name, value);
}

void result_field(app::Study& study, const Wording& words) {
  constexpr std::array<std::string_view, 4> results{"1-0", "1/2-1/2", "0-1", "*"};
  const std::string first = fmt::format("{} won", words.side(Side::First));
  const std::string second = fmt::format("{} won", words.side(Side::Second));
  tag_label("Result");
  auto chosen = static_cast<int>(
      std::find(results.begin(), results.end() - 1, study.document().record().tag("Result")) -
      results.begin());
  if (segmented({first, "Draw", second, "None"}, chosen, full_width))
    study.set_tag("Result", std::string(results[chosen]));
}

}  // namespace

void draw_details_dialog(app::Study& study, const Wording& words, bool& open) {
  const Dialog dialog("Game details", open, px(game_details_width));
  if (!dialog) return;
  // These are shown in another way, or follow from the game itself.
  std::vector<std::string> done{"Result", "FEN", "SetUp", "GameType", "Variant"};
  const auto field_once = [&](const std::string& name, std::string_view label) {
    if (std::ranges::count(done, name) == 0) tag_field(study, done.emplace_back(name), label);
  };
  const std::shared_ptr<const Record> record = study.document().shared_record();
  {
    const Disabled unreadable(!study.may_move());
    for (const Side side : both_sides)
      field_once(std::string(player_tag(record->game(), side)), words.side(side));
    for (const char* name : {"Event", "Site", "Date", "Round"}) field_once(name, name);
    result_field(study, words);
    for (const Tag& tag : record->tags) field_once(tag.name, tag.name);
  }
  for (const std::string& line : record->preamble) elided("%" + line, small_print);
  if (button("Done", {.kind = ButtonKind::Primary}) || take_once(Key::Enter)) open = false;
}

}  // namespace hopscope::ui
