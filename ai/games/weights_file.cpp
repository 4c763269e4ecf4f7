#include "ai/games/weights_file.hpp"

#include <fmt/format.h>

#include "ai/games/dispatch.hpp"
#include "rules/basics/encoding.hpp"
#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"

namespace hopscope::ai {
namespace {

constexpr std::string_view weights_heading = "hopscope-weights";
constexpr int weights_version = 2;
constexpr int phases_in_version_1 = 4;
constexpr int greatest_feature_weight = 5000;

// Hands out the lines that are not blank, each a key and its values.
class WeightLines {
 public:
  explicit WeightLines(std::string_view written) : lines_(text::split(written, '\n')) {}

  bool at_end() {
    while (next_ < lines_.size() && text::trimmed(lines_[next_]).empty()) ++next_;
    return next_ == lines_.size();
  }

  // About the line last taken.
  [[nodiscard]] auto refuse(std::string cause) const {
    return fail(fmt::format("line {}", next_), std::move(cause));
  }

  Result<std::vector<std::string_view>> take(std::string_view key, std::size_t count) {
    if (at_end()) return fail("", fmt::format("it ends where a line for \"{}\" should follow", key));
    std::vector<std::string_view> values = text::words(lines_[next_++]);
    if (text::lower(values.front()) != key)
      return refuse(fmt::format("it should begin with \"{}\", not {}", key, text::quoted(values.front())));
    values.erase(values.begin());
    if (values.size() != count)
      return refuse(fmt::format("it should have {}, not {}", text::counted(count, "value"), values.size()));
    return values;
  }

  template <class Number>
  Result<void> take_numbers(std::string_view key, std::span<Number> numbers, int limit) {
    const auto values = take(key, numbers.size());
    if (!values) return fail(values.error());
    for (std::size_t i = 0; const std::string_view value : *values) {
      const auto number = text::integer(value);
      if (!number || *number < -limit || *number > limit)
        return refuse(fmt::format("{0} is not a whole number from -{1} to {1}", text::quoted(value), limit));
      numbers[i++] = static_cast<Number>(*number);
    }
    return {};
  }

  Result<int> take_number(std::string_view key, int limit) {
    int number = 0;
    return take_numbers(key, std::span(&number, 1), limit).map([&] { return number; });
  }

 private:
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
};

// Returns the version.
Result<int> read_weights_heading(WeightLines& lines, Game game) {
  const auto version = lines.take_number(weights_heading, INT32_MAX);
  if (!version) return fail(version.error());
  if (*version < 1 || *version > weights_version)
    return lines.refuse(
        fmt::format("this is version {}, and only 1 to {} can be read", *version, weights_version));
  const auto named = lines.take("game", 1);
  if (!named) return fail(named.error());
  if (text::lower(named->front()) != facts(game).id)
    return lines.refuse(fmt::format("they are for {}, not {}", text::quoted(named->front()), facts(game).id));
  return *version;
}

// Each phase in the file stands for a run of the network's.
Result<void> read_layer(WeightLines& lines, const Layer& layer, int phases_in_file, Network& network) {
  const int phases = layer.is_by_phase ? phase_count : 1;
  const int run = layer.is_by_phase ? phase_count / phases_in_file : 1;
  const int rows = layer.rows / phases;
  for (int row = 0; row < layer.rows; ++row) {
    const auto weights = layer.row(network.weights, row);
    if (row / rows % run != 0) {
      std::ranges::copy(layer.row(network.weights, row - rows), weights.begin());
    } else if (auto read = lines.take_numbers(layer.id, weights, layer.limit); !read) {
      return read;
    }
  }
  return {};
}

template <class Features>
Result<Network> read_network(WeightLines& lines, int version) {
  const auto width = lines.take_number("network", greatest_width);
  if (!width) return fail(width.error());
  if (*width <= 0 || *width % width_step != 0)
    return lines.refuse(fmt::format("a network's width is a positive multiple of {}", width_step));
  const auto stages = version == 1 ? 1 : lines.take_number("stages", most_stages);
  if (!stages) return fail(stages.error());
  if (*stages <= 0) return lines.refuse("a network has at least one stage");
  const int phases = version == 1 ? phases_in_version_1 : phase_count;
  Network network{Layers(Features::inputs, *width, *stages)};
  for (Layer layer : network.layers.all()) {
    // The inputs that have come since then count for nothing.
    if (version == 1 && layer.id == network.layers.input.id) layer.rows = Features::inputs_in_version_1;
    if (const auto read = read_layer(lines, layer, phases, network); !read) return fail(read.error());
  }
  if (!lines.at_end()) return lines.refuse("the network ends here, but the file goes on");
  return network;
}

template <class Features>
Result<Weights> read_weights_of(WeightLines lines) {
  const auto version = read_weights_heading(lines, Features::game);
  if (!version) return fail(version.error());
  Weights weights;
  for (const Feature& feature : Features::all) {
    if (weights.features.size() == Features::customary_values.size() && lines.at_end()) return weights;
    const auto weight = feature.since > *version ? 0 : lines.take_number(feature.id, greatest_feature_weight);
    if (!weight) return fail(weight.error());
    weights.features.push_back(*weight);
  }
  if (lines.at_end()) return weights;
  return read_network<Features>(lines, *version).map([&](Network network) {
    return Weights{std::move(weights.features), std::move(network)};
  });
}

}  // namespace

Result<Weights> read_weights(std::string_view bytes, Game game) {
  const auto decoded = read_text(bytes);
  if (!decoded) return fail(decoded.error());
  const std::string written = typography::plain(*decoded);
  return with_features_of(
      game, [&]<class Features>(Features) { return read_weights_of<Features>(WeightLines(written)); });
}

std::string write_weights(const Weights& weights, Game game) {
  std::string written = fmt::format("{} {}\n", weights_heading, weights_version);
  with_features_of(game, [&]<class Features>(Features) {
    written += fmt::format("game {}\n", facts(Features::game).id);
    for (std::size_t i = 0; i < weights.features.size(); ++i)
      written += fmt::format("{} {}\n", Features::all[i].id, weights.features[i]);
  });
  if (!weights.network) return written;
  const auto& [layers, numbers] = *weights.network;
  written += fmt::format("network {}\nstages {}\n", layers.width(), layers.stages);
  for (const Layer& layer : layers.all()) {
    for (int row = 0; row < layer.rows; ++row)
      written += fmt::format("{} {}\n", layer.id, fmt::join(layer.row(numbers, row), " "));
  }
  return written;
}

}  // namespace hopscope::ai
