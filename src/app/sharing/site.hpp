// The address of a site that serves Hopscope, to which links lead.
#pragma once

#include <string_view>

#include "app/services/settings.hpp"

namespace hopscope::app {

// A page knows its own address, so only the desktop needs this.
inline constexpr Phrase site_for_links{"links.site", ""};

inline bool is_site_address(std::string_view address) {
  const std::size_t scheme = address.find("://");
  return (address.starts_with("https://") || address.starts_with("http://")) && address.size() > scheme + 3 &&
         address.find_first_of("# \t") == std::string_view::npos;
}

}  // namespace hopscope::app
