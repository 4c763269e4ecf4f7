#include "imgui_layer/export/diagram_export.hpp"

#include <fmt/core.h>

#include "imgui_layer/platform/host.hpp"
#include "imgui_layer/widgets/popups.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

constexpr app::Ranged<DiagramStyle> diagram_style{"diagram.style", DiagramStyle::Screen, DiagramStyle::Screen,
                                                  DiagramStyle::Book};

}  // namespace

void DiagramExport::menu() {
  if (menu_item("Export diagram as PNG…")) ask(Format::Png);
  if (menu_item("Export diagram as SVG…")) ask(Format::Svg);
  if (const Menu styles{"Diagram style"}) {
    for (const auto& [name, style] : {std::pair("Colour", DiagramStyle::Screen),
                                      std::pair("Black and white, for print", DiagramStyle::Book)}) {
      if (menu_item(name, {.checked = settings_.get(diagram_style) == style}))
        settings_.set(diagram_style, style);
    }
  }
}

void DiagramExport::draw_dialog() {
  if (const std::optional<std::string> path = picker_.draw()) write(*path);
}

void DiagramExport::ask(Format format) {
  format_ = format;
  diagram_ = current_diagram_(settings_.get(diagram_style));
  const std::string extension = format == Format::Png ? "png" : "svg";
  picker_.ask({.purpose = FileRequest::Purpose::Save,
               .title = "Export the diagram",
               .extensions = {extension},
               .suggestion = "diagram." + extension});
}

void DiagramExport::write(const std::string& path) {
  // A name that was typed with the other ending means that format.
  const std::string name = text::lower(path);
  const bool svg = name.ends_with(".svg") || (format_ == Format::Svg && !name.ends_with(".png"));
  const Result<void> written =
      files_.write(path, svg ? diagram_svg(diagram_) : encode_png(diagram_image(diagram_)));
  if (written) {
    notices_.tell(
        fmt::format("The diagram is in {}.", Host::current().has_folders() ? path : app::file_name(path)));
  } else {
    notices_.report(fmt::format("The diagram was not exported. {}", written.error().message()));
  }
}

}  // namespace hopscope::ui
