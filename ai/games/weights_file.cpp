#include "ai/games/weights_file.hpp"

#include <fmt/format.h>

#include "ai/games/dispatch.hpp"
#include "rules/basics/encoding.hpp"
#include "rules/basics/text.hpp"
#include "rules/basics/typography.hpp"

namespace hopscope::ai {
namespace {

constexpr std::string_view weights_heading = "hopscope-weights";
constexpr int weights_version = 1;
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

Result<void> read_weights_heading(WeightLines& lines, Game game) {
  const auto version = lines.take_number(weights_heading, INT32_MAX);
  if (!version) return fail(version.error());
  if (*version != weights_version)
    return lines.refuse(
        fmt::format("this is version {}, and only {} can be read", *version, weights_version));
  const auto named = lines.take("game", 1);
  if (!named) return fail(named.error());
  if (text::lower(named->front()) != facts(game).id)
    return lines.refuse(fmt::format("they are for {}, not {}", text::quoted(named->front()), facts(game).id));
  return {};
}

Result<Network> read_network(WeightLines& lines, int inputs) {
  const auto width = lines.take_number("network", greatest_width);
  if (!width) return fail(width.error());
  if (*width <= 0 || *width % width_step != 0)
    return lines.refuse(fmt::format("a network's width is a positive multiple of {}", width_step));
  Network network{Layers(inputs, *width)};
  for (const Layer& layer : network.layers.all()) {
    for (int row = 0; row < layer.rows; ++row) {
      if (const auto read = lines.take_numbers(layer.id, layer.row(network.weights, row), layer.limit); !read)
        return fail(read.error());
    }
  }
  if (!lines.at_end()) return lines.refuse("the network ends here, but the file goes on");
  return network;
}

template <class Features>
Result<Weights> read_weights_of(WeightLines lines) {
  if (const auto heading = read_weights_heading(lines, Features::game); !heading)
    return fail(heading.error());
  Weights weights;
  for (const Feature& feature : Features::all) {
    if (weights.features.size() == Features::customary_values.size() && lines.at_end()) return weights;
    const auto weight = lines.take_number(feature.id, greatest_feature_weight);
    if (!weight) return fail(weight.error());
    weights.features.push_back(*weight);
  }
  if (lines.at_end()) return weights;
  return read_network(lines, input_count<Features>).map([&](Network network) {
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
  written += fmt::format("network {}\n", layers.width());
  for (const Layer& layer : layers.all()) {
    for (int row = 0; row < layer.rows; ++row)
      written += fmt::format("{} {}\n", layer.id, fmt::join(layer.row(numbers, row), " "));
  }
  return written;
}

}  // namespace hopscope::ai
