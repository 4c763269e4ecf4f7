#include "imgui_layer/graphics/image.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <stb_image_write.h>

namespace hopscope::ui {

std::string encode_png(const Image& image) {
  std::string png;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
  };
  stbi_write_png_to_func(append, &png, image.width, image.height, Image::channels, image.rgba.data(), 0);
  return png;
}

Result<void> write_png(const Image& image, const std::string& path) {
  const std::string png = encode_png(image);
  std::ofstream file(path, std::ios::binary);
  if (file) (file << png).flush();
  if (!file) return fail(path, "the picture cannot be written: " + std::generic_category().message(errno));
  return {};
}

}  // namespace hopscope::ui
