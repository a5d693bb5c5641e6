#pragma once
// Typed values from nodes. Everything here throws a Fault with the file, line, cause and likely fix, both for a value
// of the wrong sort and for a node with a flaw.

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "yaml/node.hpp"

namespace sw::yaml {

[[noreturn]] void fail(const Node& node, const std::string& cause);

/// Reports the node's own flaw, if it has one: for code that looks at `kind` or `text` directly.
void check(const Node& node);

/// A scalar that is not empty, as typed.
const std::string& scalar(const Node& node);

/// A scalar made safe to print on one line, of at most `most` characters, with something in it to match by.
std::string name(const Node& node, int most = 40);

/// Always decimal. Takes 1,000 and 1 000.
std::int64_t integer(const Node& node, std::int64_t least, std::int64_t most);

/// true/false, yes/no or on/off.
bool boolean(const Node& node);

/// "12.5%" as 1250, up to `most` percent. The sign is needed, except for 0: a bare 0.5 could mean either thing.
int hundredths_of_percent(const Node& node, int most = 100);

/// "1.5", "1 1/2", "1/2" or "½" as a count of halves, from 0 up to `most` wholes.
int halves(const Node& node, int most);

/// The place in `choices` of the word, compared by `text::stem`. `what` names the sort of word in a fault.
std::size_t choice(const Node& node, std::string_view what, std::span<const std::string_view> choices);
std::size_t choice(const Node& node, std::string_view what, std::initializer_list<std::string_view> choices);
/// The same for the key of a map's entry.
std::size_t key_choice(const Node& entry, std::string_view what, std::span<const std::string_view> choices);

/// A list's items. Nothing is an empty list, and a lone value is a list of one. An item's flaw is left for its reader.
std::span<const Node> items(const Node& node);

/// A map's entries. Nothing is an empty map. An entry's flaw is left for its reader.
std::span<const Node> entries(const Node& node);

/// A map whose keys are all known, compared by `text::stem`. An unknown key is a fault, with a suggestion.
/// The node must outlive this.
class Fields {
 public:
  Fields(const Node& map, std::initializer_list<std::string_view> known);
  Fields(const Node& map, std::span<const std::string_view> known);

  /// The entry for one of the known keys, spelt as it was given above. Null if it is absent or has no value.
  const Node* find(std::string_view key) const;
  /// The same, but its absence is a fault.
  const Node& operator[](std::string_view key) const;

 private:
  const Node* entry(std::string_view key) const;

  const Node* map_;
  std::vector<std::pair<std::string_view, const Node*>> found_;
};

}  // namespace sw::yaml
