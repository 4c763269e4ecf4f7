// A link as a QR code in SVG.
#pragma once

#include <optional>
#include <string>

namespace hopscope::app {

// With its quiet margin. Nothing if the link is so long that a printed code would be too fine to scan.
std::optional<std::string> qr_code_svg(const std::string& address);

}  // namespace hopscope::app
