#include <string>
#include <unordered_map>
#include <vector>

#include "text/words.hpp"
#include "yaml/flaws.hpp"
#include "yaml/node.hpp"

namespace sw::yaml {
namespace {

using Places = std::unordered_map<std::string, std::size_t>;

void merge_entries(Node& base, const Node& over) {
  Places by_name;
  Places by_stem;
  for (std::size_t i = 0; i < base.items.size(); ++i) {
    by_name.emplace(text::fold(base.items[i].key), i);
    by_stem.emplace(text::stem(base.items[i].key), i);
  }
  std::vector<const Node*> laid(base.items.size());
  for (const auto& entry : over.items) {
    const auto named = by_name.find(text::fold(entry.key));
    const auto stemmed = by_stem.find(text::stem(entry.key));
    if (stemmed == by_stem.end()) {
      base.items.push_back(entry);
      continue;
    }
    const auto place = named == by_name.end() ? stemmed->second : named->second;
    if (laid[place] != nullptr && base.flaw.empty()) {
      spoil(base, repeated_key_flaw(*laid[place], entry), entry.line);
      base.file = entry.file;
    }
    laid[place] = &entry;
    overlay(base.items[place], entry);
  }
}

}  // namespace

void overlay(Node& base, const Node& over) {
  if (base.kind != Node::Kind::map || over.kind != Node::Kind::map || !over.flaw.empty()) {
    auto key = std::move(base.key);
    base = over;
    base.key = std::move(key);
  } else {
    merge_entries(base, over);
  }
}

}  // namespace sw::yaml
