#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/files.hpp"

namespace sw::yaml {

/// One value of a YAML file, as typed, with its line. Read it through values.hpp, which reports its flaw.
struct Node {
  enum class Kind { nothing, scalar, list, map };

  Kind kind = Kind::nothing;
  int line = 0;             ///< From 1. For an entry of a map, the line of its key.
  std::string key;          ///< For an entry of a map.
  std::string text;         ///< For a scalar.
  std::vector<Node> items;  ///< A list's items or a map's entries, in the order written.
  std::string flaw;         ///< Set where YAML would silently misread what was meant: spoils this value alone.
  std::shared_ptr<const std::string> file;
  int flaw_line = 0;  ///< Where the flaw is, if not on `line`.
};

constexpr std::size_t order_file_limit = text::megabyte;
constexpr std::size_t setup_file_limit = 64 * text::megabyte;
constexpr int depth_limit = 32;

/// Reads the bytes of a file as people type and save them. Throws a Fault, naming `file`, if the whole is unusable.
Node parse(std::string_view bytes, const std::string& file = {}, std::size_t limit = setup_file_limit);

/// Lays `over` on `base`: maps merge key by key, keeping the order of `base`; anything else replaces.
void overlay(Node& base, const Node& over);

/// The tree as one line of JSON, with every scalar a string. `parse` gives the same tree back.
/// Throws a Fault for a flaw, which JSON could not carry.
std::string to_json(const Node& node);

}  // namespace sw::yaml
