#include "app/handout/qr_code.hpp"

#include <array>
#include <cstdint>

#include <fmt/core.h>
#include <qrcodegen.h>

namespace hopscope::app {

std::optional<std::string> qr_code_svg(const std::string& address) {
  // It holds 271 bytes, and at its smallest on a page has modules of 0.3 mm.
  constexpr int finest_version = 10;
  constexpr int quiet_modules = 4;
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_FOR_VERSION(finest_version)> code{};
  auto scratch = code;
  if (!qrcodegen_encodeText(address.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW, 1,
                            finest_version, qrcodegen_Mask_AUTO, true))
    return std::nullopt;

  // Each run of dark modules in a row is one stroke.
  const int size = qrcodegen_getSize(code.data());
  std::string path;
  for (int y = 0; y < size; ++y) {
    path += fmt::format("M0 {}.5", y);
    for (int x = 0, run = 1; x < size; ++x, ++run) {
      const bool is_dark = qrcodegen_getModule(code.data(), x, y);
      if (is_dark == qrcodegen_getModule(code.data(), x + 1, y)) continue;
      path += is_dark ? fmt::format("h{}", run) : fmt::format("m{} 0", run);
      run = 0;
    }
  }
  return fmt::format(R"(<svg viewBox="{0} {0} {1} {1}"><path stroke="#000" d="{2}"/></svg>)", -quiet_modules,
                     size + 2 * quiet_modules, path);
}

}  // namespace hopscope::app
