#include "imgui_layer/explorer/draw_counters_panel.hpp"

#include <utility>

#include <fmt/core.h>

#include "ai/endings/wording.hpp"
#include "imgui_layer/explorer/phrases.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float counter_title_width = 88;
constexpr float counter_figure_width = 72;

// A title, a gauge and a figure on one line.
void counter_line(std::string_view title, int value, int limit, bool near, std::string_view rule) {
  const Rect line = place_item({chosen_width(full_width, 0), font_height(Font::Body)});
  tooltip(rule);
  const ImVec2 next = ImGui::GetCursorScreenPos();
  const float left = line.Min.x + px(counter_title_width);
  const float right = line.Max.x - px(counter_figure_width);
  const Tone tone = near ? Tone::Warning : Tone::Accent;
  text_in({line.Min, {left, line.Max.y}}, title, {.font = Font::Strong});
  text_in({{right, line.Min.y}, line.Max}, fmt::format("{} of {}", value, limit),
          {.tone = near ? Tone::Warning : Tone::Plain}, 1);
  move_cursor(snapped({left, line.GetCenter().y - px(size::gauge) / 2}));
  gauge(fmt::format("{} gauge", title), static_cast<float>(value) / static_cast<float>(limit), tone,
        std::max(right - left, 1.0F));
  move_cursor(next);
}

}  // namespace

void DrawCountersPanel::draw() {
  const History& history = deps_.board.cursor().described();
  if (history.position().is_practice_diagram()) {
    empty_state("A diagram without kings is for practice, and is never drawn.");
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(size::gap, size::tight_gap));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      for_touch() ? ImGui::GetStyle().FramePadding : px(size::gap, size::hairline));
  draw_verdict(history);
  draw_quiet_plies(history);
  draw_repetitions(history);
  if (!deps_.board.mode().hides_answers() && !history.outcome() && !deps_.board.describes_the_end()) {
    for (const survey::DrawGroup& group : deps_.explorer.draw_groups()) draw_group(history, group);
  }
  ImGui::PopStyleVar(2);

  if (auto location = std::exchange(visit_, std::nullopt)) deps_.board.cursor().visit(std::move(*location));
  if (const auto move = std::exchange(chosen_, std::nullopt)) actions_.choose(*move);
}

void DrawCountersPanel::draw_verdict(const History& history) const {
  const Wording words = deps_.preferences.wording(history.game());
  if (const auto outcome = history.outcome(); outcome && !outcome->winner) {
    wrapped(fmt::format("{}. {}", words.verdict(*outcome), words.cause(*outcome)), {.tone = Tone::Warning});
  } else if (const auto warning = history.draw_warning(); warning && !deps_.board.describes_the_end()) {
    // The status line says the same, and the room is wanted for the moves that would draw.
    if (deps_.board.speaks_plainly()) return;
    wrapped(words.warning(*warning), {Font::Small, Tone::Warning});
  }
}

void DrawCountersPanel::draw_quiet_plies(const History& history) {
  const GameFacts& game = facts(history.game());
  const int plies = history.position().quiet_plies();
  counter_line(deps_.board.speaks_plainly() ? "Quiet turns" : "Quiet plies", plies, game.quiet_plies_to_draw,
               plies >= game.quiet_plies_to_warn,
               fmt::format("The game is drawn after {} plies {}. A ply is one player's move.",
                           game.quiet_plies_to_draw, deps_.preferences.wording(history.game()).quiet_rule()));
  draw_race();
  const Flow flow(px(size::tight_gap));
  if (const std::optional<int> reset = history.last_reset()) {
    muted("Last reset by");
    link_to(history, *reset + 1);
  } else {
    const int before = history.start().quiet_plies();
    muted(before == 0 ? "Not reset since the start"
                      : fmt::format("Not reset since the start, at {}", before));
  }
}

void DrawCountersPanel::draw_race() const {
  const ai::endings::Solution* solution = deps_.proofs.solution();
  if (solution == nullptr || solution->proof.value == ai::endings::Value::Draw) return;
  const auto& [position, proof, lines] = *solution;
  const Wording words = deps_.preferences.wording(position.game());
  wrapped(proof.race ? race_sentence(proof, position.side_to_move(), words)
                     : proof_sentence(proof, position.side_to_move(), words),
          {.tone = proof.cut_short_by ? Tone::Warning : Tone::Good});
  if (proof.race)
    tooltip(
        "Against the best defence, this many plies pass before the winner can reset the count and still "
        "win.");
}

void DrawCountersPanel::draw_repetitions(const History& history) {
  const std::vector<int> earlier = history.earlier_occurrences();
  counter_line("Repetition", history.repetitions(), occurrences_to_draw, !earlier.empty(),
               "The game is drawn when a position stands for the third time, with the same side to move.");
  const Id id("earlier");
  const Flow flow(px(size::tight_gap));
  muted(earlier.empty() ? "This position is new" : "Also stood at");
  for (const int ply : earlier) link_to(history, ply);
}

void DrawCountersPanel::draw_group(const History& history, const survey::DrawGroup& group) {
  const bool nears_a_draw = group.effect.draw || group.effect.repetitions > 1;
  const bool is_plain = deps_.board.speaks_plainly();
  if (is_plain && !nears_a_draw) return;
  ImGui::Separator();
  const std::string plain = group.effect.draw ? "These would draw the game" : "These would repeat a position";
  wrapped(is_plain ? plain : draw_effect_text(history, group.effect),
          {Font::SmallStrong, nears_a_draw ? Tone::Warning : Tone::Muted});
  const Flow flow(px(size::tight_gap));
  if (group.every_hop) text(facts(history.game()).jumps_are_forced ? "Every jump" : "Every hop");
  for (const Move& step : group.steps) {
    const std::string name = deps_.preferences.written(history.position(), step);
    const ImVec2 extent{measure(name, Font::Mono).x + 2 * px(size::tight_gap), px(size::badge + 2)};
    const bool selected = actions_.is_selected(step);
    const Press press = pressable("After " + name, extent, {.selected = selected});
    if (!press.visible) continue;
    const Colour face = press.hovered ? colours().control_hovered : colours().control;
    ImGui::GetWindowDrawList()->AddRectFilled(press.rect.Min, press.rect.Max,
                                              selected ? colours().row_selected : face, px(size::rounding));
    draw_label(press.rect, name, colours().text, Font::Mono, 0.5F);
    if (press.hovered) actions_.point_at(step);
    if (press.clicked) chosen_ = step;
  }
}

// To the position at a ply, named by the move that led to it.
void DrawCountersPanel::link_to(const History& history, int ply) {
  const std::string name =
      ply > 0 ? deps_.preferences.numbered(history.position(ply - 1), history.move(ply - 1)) : "the start";
  const Id id(ply);
  const bool clicked = link(elide(name, ImGui::GetContentRegionAvail().x));
  if (!clicked && !ImGui::IsItemHovered()) return;
  app::LineLocation location = app::LineLocation::at_ply(history, ply, "Earlier");
  if (clicked) {
    visit_ = std::move(location);
  } else {
    deps_.board.cursor().point_at(std::move(location));
  }
}

}  // namespace hopscope::ui
