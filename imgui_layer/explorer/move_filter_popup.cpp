#include "imgui_layer/explorer/move_filter_popup.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "imgui_layer/explorer/phrases.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "rules/legal_moves.hpp"

namespace hopscope::ui {
namespace {

constexpr float filter_form_width = 290;

// A way to set one part of the filter.
struct FilterChoice {
  std::string label;
  survey::MoveFilter filter;
};

void choose_filter(std::string_view name, const std::vector<FilterChoice>& choices,
                   survey::MoveFilter& filter, float width) {
  std::vector<std::string_view> labels;
  labels.reserve(choices.size());
  for (const FilterChoice& choice : choices) labels.emplace_back(choice.label);
  const auto current = std::ranges::find(choices, filter, &FilterChoice::filter);
  int chosen = current != choices.end() ? static_cast<int>(current - choices.begin()) : 0;
  if (combo(name, labels, chosen, width)) filter = choices[chosen].filter;
}

std::vector<FilterChoice> mover_choices(const Position& position, const Wording& words,
                                        const survey::MoveFilter& filter) {
  std::vector<FilterChoice> choices;
  const auto offer = [&](std::string label, std::optional<Kind> kind, std::optional<Square> from) {
    choices.push_back({std::move(label), {kind, from, filter.victim, filter.traits}});
  };
  offer("Any piece", {}, {});
  for (const Kind kind : facts(position.game()).kinds)
    offer(fmt::format("Any {}", Wording::kind(kind)), kind, {});
  for (const Square square : app::in_listing_order(position, movable_pieces(position)))
    offer(piece_title(position, square, words), {}, square);
  return choices;
}

std::vector<FilterChoice> victim_choices(const Position& position, const Wording& words,
                                         const survey::MoveFilter& filter) {
  std::vector<FilterChoice> choices;
  const auto offer = [&](std::string label, std::optional<Square> victim) {
    choices.push_back({std::move(label), {filter.kind, filter.from, victim, filter.traits}});
  };
  offer("Anything or nothing", {});
  for (const Side side : {opponent(position.side_to_move()), position.side_to_move()}) {
    for (const Square square : app::in_listing_order(position, position.pieces(side)))
      offer(fmt::format("{} on {}", words.piece(*position.at(square)), words.square(square)), square);
  }
  return choices;
}

void choose_traits(Game game, survey::Traits& traits) {
  const Flow flow(px(size::tight_gap), px(filter_form_width));
  for (const TraitWords& words : trait_words(game)) {
    if (bool on = traits.has(words.trait); chip(words.filter, on)) traits.set(words.trait, on);
  }
}

void form_label(std::string_view label) { text(label, {Font::SmallStrong, Tone::Muted}); }

}  // namespace

void draw_move_filter(const ExplorerDeps& deps) {
  app::MoveExplorer& explorer = deps.explorer;
  app::Settings& settings = deps.preferences;
  const Position& position = deps.board.cursor().described().position();
  const Wording words = deps.preferences.wording(position.game());
  const float width = px(filter_form_width);
  survey::MoveFilter filter = explorer.filter();

  form_label("Moves of");
  choose_filter("Piece that moves", mover_choices(position, words, filter), filter, width);
  form_label("that take");
  const std::string_view pick = "Pick";
  choose_filter("Piece taken", victim_choices(position, words, filter), filter,
                width - button_size(pick).x - px(size::tight_gap));
  ImGui::SameLine(0, px(size::tight_gap));
  if (button(pick)) {
    explorer.pick_victim(true);
    ImGui::CloseCurrentPopup();
  }
  tooltip(for_pointer("Click the piece on the board"));
  form_label("and that");
  choose_traits(position.game(), filter.traits);
  explorer.set_filter(filter);

  ImGui::Separator();
  if (bool on = settings.get(app::MoveExplorer::sorted_by_gain); toggle("Sort by gain", on))
    settings.set(app::MoveExplorer::sorted_by_gain, on);
  if (!facts(position.game()).shows_casual_notation) return;
  if (int canonical = settings.get(app::settings::chesskers_notation) == Notation::Canonical ? 1 : 0;
      segmented({"CN: exd5tc6", "UCN: e4d5tc6"}, canonical, width)) {
    settings.set(app::settings::chesskers_notation, canonical == 1 ? Notation::Canonical : Notation::Casual);
  }
}

}  // namespace hopscope::ui
