#include "imgui_layer/export/diagram_export.hpp"

#include <fmt/core.h>

#include "app/stepper/stepper.hpp"
#include "imgui_layer/widgets/popups.hpp"
#include "rules/basics/text.hpp"

namespace hopscope::ui {
namespace {

std::string diagram_caption(const app::Workspace& workspace, const app::Stepper& stepper) {
  const std::optional<app::JumpPath> path = stepper.path();
  if (!path || path->in_hand) {
    const Position& position = path ? path->before : stepper.focus().line.start();
    return fmt::format("{} to move", workspace.wording(position.game()).side(position.side_to_move()));
  }
  const std::string move = workspace.numbered(path->before, path->move);
  const bool midway = path->played > 0 && path->played < path->length();
  return midway ? fmt::format("{}, after hop {}", move, path->played) : move;
}

}  // namespace

void DiagramExport::menu() {
  if (menu_item("Export diagram as PNG…")) ask(Format::Png);
  if (menu_item("Export diagram as SVG…")) ask(Format::Svg);
}

void DiagramExport::draw_dialog() {
  if (const std::optional<std::string> path = picker_.draw()) write(*path);
}

void DiagramExport::ask(Format format) {
  format_ = format;
  diagram_ = {.scene = app_.scene(), .caption = diagram_caption(app_.workspace(), app_.stepper())};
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
  app::Workspace& workspace = app_.workspace();
  const Result<void> written =
      workspace.files.write(path, svg ? diagram_svg(diagram_) : encode_png(diagram_image(diagram_)));
  if (written) {
    workspace.notices.tell(fmt::format("The diagram is in {}.", path));
  } else {
    workspace.notices.report(fmt::format("The diagram was not exported. {}", written.error().message()));
  }
}

}  // namespace hopscope::ui
