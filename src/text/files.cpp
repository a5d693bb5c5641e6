#include "text/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <system_error>

#include "text/fault.hpp"

namespace sw::text {

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  std::ifstream in(path, std::ios::binary);
  std::string bytes;
  std::array<char, 65536> block;
  while (in && bytes.size() <= limit) {
    in.read(block.data(), block.size());
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  }
  if (!in.is_open() || in.bad()) throw Fault(std::string("cannot be read: ") + std::strerror(errno), 0, path);
  if (bytes.size() > limit) bytes.resize(limit + 1);
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
  const auto draft = path.parent_path() / ("." + path.filename().string() + ".part");
  std::ofstream out(draft, std::ios::binary);
  out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  out.close();
  if (!out) throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  std::filesystem::rename(draft, path);
}

}  // namespace sw::text
