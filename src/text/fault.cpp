#include "text/fault.hpp"

#include <fmt/core.h>

namespace sw {
namespace {

std::string located(const std::string& cause, int line, const std::string& file) {
  if (line == 0) return file.empty() ? cause : fmt::format("{}: {}", file, cause);
  return fmt::format("{}{}line {}: {}", file, file.empty() ? "" : ", ", line, cause);
}

}  // namespace

Fault::Fault(std::string cause, int line, const std::string& file)
    : std::runtime_error(located(cause, line, file)), cause_(std::move(cause)), line_(line) {}

}  // namespace sw
