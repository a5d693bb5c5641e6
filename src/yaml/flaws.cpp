#include "yaml/flaws.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "text/layout.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"
#include "yaml/advice.hpp"

namespace sw::yaml {
namespace {

bool is_digits(std::string_view typed) { return !typed.empty() && std::ranges::all_of(typed, text::is_digit); }

/// Whether `group` may be the next three digits of the number before it.
bool continues_number(const Node& before, std::string_view group) {
  return group.size() == 3 && is_digits(group) && before.text.size() <= 3 && is_digits(before.text) &&
         before.text[0] != '0';
}

std::string split_number_flaw(const Node& before, std::string_view group) {
  return fmt::format("inside brackets, the comma splits {0},{1} in two; write {0}{1}, with no commas", before.text,
                     group);
}

std::string lone_key_flaw(const Node& map, std::string_view key) {
  if (auto advice = spacing_advice(key); !advice.empty()) return advice;
  if (map.items.empty())
    return fmt::format("{} has no value; write key: value, or use [ ] for a list", text::quoted(key));
  if (continues_number(map.items.back(), key)) return split_number_flaw(map.items.back(), key);
  return fmt::format("{} has no value; inside braces, a value with a comma needs quotes, and a key needs a colon",
                     text::quoted(key));
}

}  // namespace

void spoil(Node& node, std::string flaw, int line) {
  if (!node.flaw.empty()) return;
  node.flaw = std::move(flaw);
  node.flaw_line = line;
}

std::string repeated_key_flaw(const Node& first, const Node& again) {
  return fmt::format("{} is given twice, first{} on line {}; keep one, or start a new list item with a dash",
                     text::quoted(again.key), first.key == again.key ? "" : " as " + text::quoted(first.key),
                     first.line);
}

void spoil_repeated_key(Node& map) {
  using Key = std::pair<std::string, const Node*>;
  std::vector<Key> keys;
  keys.reserve(map.items.size());
  for (const auto& entry : map.items) keys.emplace_back(text::fold(entry.key), &entry);
  std::ranges::sort(keys);
  const auto twice = std::ranges::adjacent_find(keys, {}, &Key::first);
  if (twice == keys.end()) return;
  const auto& again = *twice[1].second;
  spoil(map, repeated_key_flaw(*twice->second, again), again.line);
}

void spoil_lone_key(Node& map, std::string_view key, int line) {
  if (map.flaw.empty()) spoil(map, lone_key_flaw(map, key), line);
}

void spoil_split_number(Node& list, std::string_view item, int line) {
  if (list.items.empty()) return;
  const auto& last = list.items.back();
  const bool pair = last.kind == Node::Kind::map && last.items.size() == 1;
  const auto& before = pair ? last.items.back() : last;
  // [1,200] is two numbers, as in JSON. [1,000] and [pikemen: 1,200] cannot have been meant so.
  if (continues_number(before, item) && (item[0] == '0' || pair)) spoil(list, split_number_flaw(before, item), line);
}

}  // namespace sw::yaml
