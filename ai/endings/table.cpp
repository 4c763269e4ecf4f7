#include "ai/endings/table.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace hopscope::ai::endings {

Table::Table(const Material& material)
    : layout_(material), bytes_(heading_size + std::size_t{2} * layout_.size(), UINT8_MAX) {
  std::ranges::copy(name_of(material) + '\n', bytes_.begin());
}

std::string Table::name_of(const Material& material) {
  std::string pieces = material.name();
  pieces.replace(pieces.find(" v "), 3, "-");
  return fmt::format("v{}-{}-{}", version, facts(material.game).id, pieces);
}

bool Table::bears_its_name() const {
  const std::string heading = name_of(material()) + '\n';
  return std::ranges::equal(heading, bytes().first(heading.size()));
}

}  // namespace hopscope::ai::endings
