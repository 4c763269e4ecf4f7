// The settings file. Each feature declares its own settings, beside the code that uses them.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "app/services/storage.hpp"

namespace hopscope::app {

struct Switch {
  std::string_view name;
  bool initial = false;
};

// A number, or an enumerator stored as its number. A stored value outside the range is pulled into it.
template <class T>
struct Ranged {
  std::string_view name;
  T initial{};
  T lowest{};
  T highest{};
};

struct Phrase {
  std::string_view name;
  std::string_view initial;
};

// Entries that this program does not know are kept as they are.
class Settings {
 public:
  explicit Settings(Storage& storage);

  [[nodiscard]] bool get(const Switch& setting) const { return stored(setting.name, setting.initial); }
  [[nodiscard]] std::string get(const Phrase& setting) const {
    return stored(setting.name, std::string(setting.initial));
  }
  template <class T>
  [[nodiscard]] T get(const Ranged<T>& setting) const {
    const double value = std::clamp(stored(setting.name, as_number(setting.initial)),
                                    as_number(setting.lowest), as_number(setting.highest));
    return static_cast<T>(
        static_cast<std::conditional_t<std::is_floating_point_v<T>, double, long long>>(value));
  }

  void set(const Switch& setting, bool value) { store(setting.name, value); }
  void set(const Phrase& setting, std::string value) { store(setting.name, std::move(value)); }
  template <class T>
  void set(const Ranged<T>& setting, std::type_identity_t<T> value) {
    store(setting.name, as_number(value));
  }
  [[nodiscard]] bool are_untouched() const { return values_.empty(); }
  void toggle(const Switch& setting) { set(setting, !get(setting)); }
  // Returns every setting whose name starts this way to its initial value.
  void reset(std::string_view prefix);

  // Takes every setting that the other has.
  void adopt(const Settings& other) {
    for (const auto& [name, value] : other.values_) store(name, value);
  }

  // Writes only what this window has changed, so that another window's choices stand.
  void save_if_changed();

 private:
  using Value = std::variant<bool, double, std::string>;
  using Values = std::map<std::string, Value, std::less<>>;

  template <class T>
  static double as_number(T value) {
    return static_cast<double>(value);
  }

  template <class T>
  [[nodiscard]] T stored(std::string_view name, const T& initial) const {
    const auto found = values_.find(name);
    const T* value = found == values_.end() ? nullptr : std::get_if<T>(&found->second);
    return value != nullptr ? *value : initial;
  }
  void store(std::string_view name, Value value);
  [[nodiscard]] std::optional<Values> load();

  Storage& storage_;
  Values values_;
  std::set<std::string> unsaved_names_;
  bool changed_ = false;
};

}  // namespace hopscope::app
