#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sw::text {

constexpr std::size_t megabyte = std::size_t{1} << 20;

/// A file's bytes, stopping one past `limit`: enough to tell that it is too large. Throws a Fault if unreadable.
std::string read_file(const std::filesystem::path& path, std::size_t limit = 64 * megabyte);

/// Replaces a file by atomic rename, making its folder if need be. It does not sync.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace sw::text
