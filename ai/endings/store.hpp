// Where ending tables are kept between runs. Safe to call from any thread.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "rules/basics/fault.hpp"

namespace hopscope::ai::endings {

class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  [[nodiscard]] virtual bool has(const std::string& name) const = 0;
  // True only if `bytes` is filled with exactly what was written.
  [[nodiscard]] virtual bool read(const std::string& name, std::span<std::uint8_t> bytes) const = 0;
  virtual Result<void> write(const std::string& name, std::span<const std::uint8_t> bytes) = 0;
  // The room that it takes, in bytes.
  [[nodiscard]] virtual std::uint64_t size() const = 0;
  virtual Result<void> clear() = 0;
};

}  // namespace hopscope::ai::endings
