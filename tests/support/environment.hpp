// Lets a seeded test be run longer, or with another seed, than it is by default.
#pragma once

#include <cstdlib>

#include "rules/basics/text.hpp"

namespace hopscope::test {

inline int number_from_environment(const char* name, int otherwise) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): it is read before any thread starts.
  const char* const value = std::getenv(name);
  return text::whole_number(value != nullptr ? value : "").value_or(otherwise);
}

}  // namespace hopscope::test
