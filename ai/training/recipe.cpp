#include "ai/training/recipe.hpp"

#include <array>
#include <vector>

#include <fmt/core.h>

#include "rules/basics/text.hpp"

namespace hopscope::ai {
namespace {

struct RecipeField {
  std::string_view key;
  std::int64_t Recipe::* value;
  std::int64_t least;
  std::int64_t most;
  std::int64_t step = 1;
  int since = 1;  // the version of the file that first had it
};

constexpr auto recipe_fields = std::to_array<RecipeField>({
    {"seed", &Recipe::seed, 0, INT64_MAX},
    {"games", &Recipe::games, 1, INT32_MAX / 2},
    {"nodes", &Recipe::nodes, 1, INT64_MAX},
    {"memory", &Recipe::memory, 1, INT32_MAX},
    {"passes", &Recipe::passes, 1, INT32_MAX},
    {"width", &Recipe::width, width_step, greatest_width, width_step},
    {"stages", &Recipe::stages, 1, most_stages, 1, 2},
    {"tables", &Recipe::tables, 0, 32, 1, 2},
    {"rate", &Recipe::rate, 1, 1000, 1, 2},
    {"terms", &Recipe::terms, 0, 1, 1, 2},
});

std::string recipe_heading(Game game, int version) {
  return fmt::format("hopscope-recipe {} {}", version, facts(game).id);
}

}  // namespace

std::string write_recipe(const Recipe& recipe, Game game) {
  std::string text = recipe_heading(game, 2) + '\n';
  for (const RecipeField& field : recipe_fields)
    text += fmt::format("{} {}\n", field.key, recipe.*field.value);
  return text;
}

Result<Recipe> read_recipe(std::string_view text, Game game) {
  std::vector<std::string_view> lines = text::split(text, '\n');
  lines.resize(recipe_fields.size() + 1);
  const int version = text::trimmed(lines.front()) == recipe_heading(game, 1) ? 1 : 2;
  if (text::trimmed(lines.front()) != recipe_heading(game, version))
    return fail("line 1", fmt::format("this is not a recipe for {} in version 1 or 2", facts(game).id));
  Recipe recipe;
  for (std::size_t line = 1; const RecipeField& field : recipe_fields) {
    if (field.since > version) continue;
    const std::vector<std::string_view> words = text::words(lines[line++]);
    const auto number = words.size() == 2 && words[0] == field.key ? text::integer(words[1]) : std::nullopt;
    if (!number || *number < field.least || *number > field.most || *number % field.step != 0) {
      return fail(fmt::format("line {}", line),
                  fmt::format("it should be \"{}\" and a number that a training can have", field.key));
    }
    recipe.*field.value = *number;
  }
  return recipe;
}

std::string differences(const Recipe& recipe, const Recipe& other) {
  std::vector<std::string> differing;
  for (const RecipeField& field : recipe_fields) {
    if (recipe.*field.value != other.*field.value)
      differing.push_back(fmt::format("{} {}", field.key, recipe.*field.value));
  }
  return text::listed(differing);
}

}  // namespace hopscope::ai
