// From what the application shows to a link, and back. A link can lead into any mode.
#pragma once

#include "app/application.hpp"
#include "app/sharing/link.hpp"

namespace hopscope::app {

Link link_to_view(Application& app);

// It never replaces a game in progress, and unsaved work in Study is asked about first.
Result<void> follow_link(Application& app, const Link& link);

}  // namespace hopscope::app
