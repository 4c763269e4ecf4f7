// Bad input as a value: where it is wrong, and why.
#pragma once

#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace hopscope {

struct Fault {
  std::string place;  // "rank 7", "line 12"; empty when the input is wrong as a whole
  std::string cause;

  [[nodiscard]] std::string message() const { return place.empty() ? cause : place + ": " + cause; }

  // The same fault with an outer place, such as a file's name, put before its own.
  [[nodiscard]] Fault within(const std::string& outer) const {
    return {place.empty() ? outer : outer + ", " + place, cause};
  }
};

template <class T, class E = Fault>
using Result = tl::expected<T, E>;

inline tl::unexpected<Fault> fail(Fault fault) { return tl::unexpected<Fault>(std::move(fault)); }

inline tl::unexpected<Fault> fail(std::string place, std::string cause) {
  return fail(Fault{std::move(place), std::move(cause)});
}

}  // namespace hopscope
