// What a command takes, and the values that it was given.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hopscope::cli {

struct NumberRange {
  std::int64_t least = 0;
  std::int64_t most = INT64_MAX;
};

// A name with dashes, "--limit", is an option. A name without, "DEPTH", is given by its place and is required
// unless it has a `fallback`.
struct Parameter {
  std::string name;
  std::string help;
  std::string value;                    // what help calls an option's value, "N"; without one it is a switch
  std::optional<NumberRange> range;     // the value is a whole number in this range
  std::vector<std::string> choices;     // the value is one of these
  std::optional<std::string> fallback;  // the value when none is given
  std::string rivals;                   // parameters that share this label exclude one another
  bool repeats = false;                 // it may be given many times

  [[nodiscard]] bool is_option() const { return name.starts_with('-'); }
  [[nodiscard]] bool is_switch() const { return is_option() && value.empty(); }
  // What is wrong with this value, or nothing.
  [[nodiscard]] std::string objection_to(const std::string& given) const;
};

Parameter number_option(std::string name, std::string help, NumberRange range,
                        std::optional<std::int64_t> fallback = {}, std::string value = "N");

// Values by their parameter's name. They have already passed its checks.
class Arguments {
 public:
  void set(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
  [[nodiscard]] std::optional<std::int64_t> number(std::string_view name) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace hopscope::cli
