// Links and backups: their items in the File menu, and their dialogs.
#pragma once

#include "app/sharing/link.hpp"
#include "imgui_layer/view/view.hpp"

namespace hopscope::ui {

struct SharingDeps {
  app::Settings& settings;
  app::Notices& notices;
  app::Files& files;
  Host& window;
  std::function<app::Link()> link_to_view;
  std::function<Result<void>(const app::Link&)> follow_link;
  std::function<Result<std::string>()> write_backup;
  std::function<Result<void>(std::string_view bytes)> load_backup;
};

class LinkCopier : public View {
 public:
  // It asks for the site's address first, if that is not known.
  virtual void copy(app::Link link) = 0;
};

std::unique_ptr<LinkCopier> make_sharing_view(const SharingDeps& deps);

}  // namespace hopscope::ui
