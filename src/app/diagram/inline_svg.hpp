// Book diagrams as SVG inside a page, which holds each stamp once however many diagrams use it.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "app/diagram/book_diagram.hpp"

namespace hopscope::app {

class InlineSvg {
 public:
  // `description` is for those who cannot see it.
  std::string picture(const BookDiagram& diagram, std::string_view description);
  // What the pictures so far refer to. It may stand anywhere in their page.
  [[nodiscard]] std::string definitions() const;

 private:
  std::map<std::string_view, const Stamp*> used_;
};

}  // namespace hopscope::app
