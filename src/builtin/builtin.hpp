#pragma once
// The rulesets, maps and sample campaign that are built into the program, by their paths in the project.

#include <optional>
#include <span>
#include <string_view>

namespace sw::builtin {

struct File {
  std::string_view path;
  std::string_view bytes;
};

std::span<const File> files();
std::optional<std::string_view> find(std::string_view path);

}  // namespace sw::builtin
