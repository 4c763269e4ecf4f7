#include "rules/basics/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

#include <fmt/core.h>
#include <iconv.h>

#include "rules/basics/text.hpp"

namespace hopscope {
namespace {

struct Converted {
  std::string done;
  std::string_view rest;  // starts with what could not be converted
};

// Nothing if either encoding is unknown.
std::optional<Converted> convert(std::string_view input, std::string_view from, std::string_view to) {
  // An empty name would mean the locale's encoding, and a suffix such as //IGNORE would drop characters.
  for (const std::string_view name : {from, to}) {
    if (name.empty() || name.find('/') != std::string_view::npos) return std::nullopt;
  }
  iconv_t converter = iconv_open(std::string(to).c_str(), std::string(from).c_str());
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): iconv's own way to report a failure
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;

  std::string done;
  done.reserve(input.size());
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): iconv does not write to its input
  char* next = const_cast<char*>(input.data());
  std::size_t left = input.size();
  std::array<char, std::size_t{1} << 14U> block{};
  // A last round with no input flushes what the converter holds back, such as a letter that awaits its
  // accent.
  for (bool is_done = false; !is_done;) {
    const bool is_flush = left == 0;
    char* out = block.data();
    std::size_t room = block.size();
    const bool stopped = iconv(converter, is_flush ? nullptr : &next, &left, &out, &room) == SIZE_MAX;
    is_done = is_flush || (stopped && errno != E2BIG);
    done.append(block.data(), out);
  }
  iconv_close(converter);
  return Converted{std::move(done), input.substr(input.size() - left)};
}

tl::unexpected<Fault> unknown_encoding(std::string_view encoding) {
  return fail("", fmt::format("{} is not the name of an encoding", text::quoted(encoding)));
}

std::string place_after(std::string_view text) { return fmt::format("line {}", line_after(text)); }

}  // namespace

bool is_known_encoding(std::string_view encoding) { return convert("", encoding, utf8_encoding).has_value(); }

Result<std::string> decode(std::string_view bytes, std::string_view encoding) {
  auto text = convert(bytes, encoding, utf8_encoding);
  if (!text) return unknown_encoding(encoding);
  if (text->rest.empty()) return std::move(text->done);
  return fail(place_after(text->done), fmt::format("byte 0x{:02X} is not {} text",
                                                   static_cast<unsigned char>(text->rest.front()), encoding));
}

Result<std::string> encode(std::string_view text, std::string_view encoding) {
  auto bytes = convert(text, utf8_encoding, encoding);
  if (!bytes) return unknown_encoding(encoding);
  if (bytes->rest.empty()) return std::move(bytes->done);
  const std::string_view rest = bytes->rest;
  const std::string_view character =
      rest.substr(0, std::max<std::size_t>(text::first_character(rest).size(), 1));
  return fail(place_after(text.substr(0, text.size() - rest.size())),
              fmt::format("{} has no {}", encoding, text::quoted(character)));
}

int line_after(std::string_view text) {
  auto line = 1 + std::ranges::count(text, '\n');
  for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
    line += text.substr(at + 1).starts_with('\n') ? 0 : 1;
  return static_cast<int>(line);
}

std::string with_plain_line_ends(std::string text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return text;
  for (std::size_t i = kept; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
  return text;
}

Result<std::string> read_text(std::string_view bytes) {
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  auto text = decode(bytes);
  if (const std::size_t zero = bytes.find('\0'); text && zero != std::string_view::npos)
    text = fail(place_after(bytes.substr(0, zero)), "a zero byte is not text");
  if (!text) return fail(text.error().place, text.error().cause + ". Save the file as UTF-8");
  return with_plain_line_ends(std::move(*text));
}

}  // namespace hopscope
