#include "builtin/builtin.hpp"

#include <array>

namespace sw::builtin {

std::span<const File> files() {
  static constexpr auto all = std::to_array<File>({
#include "builtin_files.inc"
  });
  return all;
}

std::optional<std::string_view> find(std::string_view path) {
  for (const File& file : files())
    if (file.path == path) return file.bytes;
  return std::nullopt;
}

}  // namespace sw::builtin
