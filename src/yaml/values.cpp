#include "yaml/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "text/fault.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"
#include "yaml/advice.hpp"
#include "yaml/flaws.hpp"

namespace sw::yaml {
namespace {

[[noreturn]] void fail_at(const Node& node, const std::string& cause, int line) {
  throw Fault(cause, line, node.file ? *node.file : std::string());
}

std::string subject(const Node& node) { return node.key.empty() ? "this item" : text::quoted(node.key); }

/// Finds a word as it is spelt, then folded, then by its stem, so that ship and ships can both be choices.
class Vocabulary {
 public:
  explicit Vocabulary(std::span<const std::string_view> words) : words_(words) {}

  std::optional<std::size_t> find(std::string_view typed) {
    if (++searches_ > searches_before_index) return find_in_index(typed);
    if (const auto place = scan(typed, [](std::string_view word) { return word; })) return place;
    if (const auto place = scan(text::fold(typed), text::fold)) return place;
    return scan(text::stem(typed), text::stem);
  }

 private:
  /// An index costs more than an ordinary order does to scan, but keeps a huge map from being quadratic.
  static constexpr int searches_before_index = 16;

  std::optional<std::size_t> scan(std::string_view wanted, auto form) const {
    for (std::size_t i = 0; i < words_.size(); ++i)
      if (form(words_[i]) == wanted) return i;
    return std::nullopt;
  }

  std::optional<std::size_t> find_in_index(std::string_view typed) {
    if (folds_.empty()) {
      for (std::size_t i = 0; i < words_.size(); ++i) {
        folds_.emplace(text::fold(words_[i]), i);
        stems_.emplace(text::stem(words_[i]), i);
      }
    }
    if (const auto found = folds_.find(text::fold(typed)); found != folds_.end()) return found->second;
    if (const auto found = stems_.find(text::stem(typed)); found != stems_.end()) return found->second;
    return std::nullopt;
  }

  std::span<const std::string_view> words_;
  int searches_ = 0;
  std::unordered_map<std::string, std::size_t> folds_;
  std::unordered_map<std::string, std::size_t> stems_;
};

[[noreturn]] void fail_unknown(const Node& node, std::string_view what, std::string_view typed,
                               std::span<const std::string_view> choices) {
  const auto advice = spacing_advice(typed);
  fail(node, advice.empty() ? text::no_such(what, typed, choices) : advice);
}

std::size_t place_of(const Node& node, std::string_view what, std::string_view typed,
                     std::span<const std::string_view> choices) {
  if (const auto place = Vocabulary(choices).find(typed)) return *place;
  fail_unknown(node, what, typed, choices);
}

}  // namespace

void fail(const Node& node, const std::string& cause) { fail_at(node, cause, node.line); }

void check(const Node& node) {
  if (!node.flaw.empty()) fail_at(node, node.flaw, node.flaw_line > 0 ? node.flaw_line : node.line);
}

const std::string& scalar(const Node& node) {
  check(node);
  if (node.kind == Node::Kind::list || node.kind == Node::Kind::map)
    fail(node, fmt::format("{} needs a single value, not {}; put quotes around text with brackets or a colon",
                           subject(node), node.kind == Node::Kind::list ? "a list" : "keys and values"));
  if (node.text.empty()) fail(node, fmt::format("{} has no value; give it one", subject(node)));
  if (node.kind == Node::Kind::nothing)
    fail(node, fmt::format("YAML reads {0} as no value; if it is a name, put it in quotes: \"{0}\"", node.text));
  return node.text;
}

std::string name(const Node& node, int most) {
  auto line = text::one_line(scalar(node));
  if (std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; }) > most)
    fail(node, fmt::format("{} is too long; use at most {} characters", text::quoted(line), most));
  if (text::fold(line).empty())
    fail(node, fmt::format("{} is not a name; use a letter or a digit", text::quoted(line)));
  return line;
}

bool boolean(const Node& node) {
  const auto word = text::fold(scalar(node));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  fail(node, fmt::format("{} is neither true nor false; write one of those, or yes or no", text::quoted(node.text)));
}

std::size_t choice(const Node& node, std::string_view what, std::span<const std::string_view> choices) {
  return place_of(node, what, scalar(node), choices);
}

std::size_t choice(const Node& node, std::string_view what, std::initializer_list<std::string_view> choices) {
  return choice(node, what, std::span(choices.begin(), choices.size()));
}

std::size_t key_choice(const Node& entry, std::string_view what, std::span<const std::string_view> choices) {
  return place_of(entry, what, entry.key, choices);
}

std::span<const Node> items(const Node& node) {
  if (node.kind == Node::Kind::scalar || node.kind == Node::Kind::map) return {&node, 1};
  check(node);
  return node.items;
}

std::span<const Node> entries(const Node& node) {
  check(node);
  if (node.kind == Node::Kind::list)
    fail(node, fmt::format("{} needs keys and values, not a list; remove the dashes, or use {{ }}", subject(node)));
  if (node.kind == Node::Kind::scalar) {
    const auto advice = spacing_advice(node.text);
    fail(node, advice.empty() ? fmt::format("keys and values are needed here, not {}; write {{key: value}}",
                                            text::quoted(node.text))
                              : advice);
  }
  return node.items;
}

Fields::Fields(const Node& map, std::initializer_list<std::string_view> known)
    : Fields(map, std::span(known.begin(), known.size())) {}

Fields::Fields(const Node& map, std::span<const std::string_view> known) : map_(&map) {
  Vocabulary vocabulary(known);
  const auto given = entries(map);
  found_.reserve(given.size());
  for (const auto& entry : given) {
    const auto place = vocabulary.find(entry.key);
    if (!place) fail_unknown(entry, "key", entry.key, known);
    found_.emplace_back(known[*place], &entry);
  }
  std::ranges::sort(found_);
  const auto twice = std::ranges::adjacent_find(found_, {}, &decltype(found_)::value_type::first);
  if (twice != found_.end()) fail(*twice[1].second, repeated_key_flaw(*twice->second, *twice[1].second));
}

const Node* Fields::entry(std::string_view key) const {
  const auto found = std::ranges::lower_bound(found_, key, {}, &decltype(found_)::value_type::first);
  return found != found_.end() && found->first == key ? found->second : nullptr;
}

const Node* Fields::find(std::string_view key) const {
  const auto* node = entry(key);
  return node != nullptr && (node->kind != Node::Kind::nothing || !node->flaw.empty()) ? node : nullptr;
}

const Node& Fields::operator[](std::string_view key) const {
  const auto* node = entry(key);
  if (node == nullptr) fail(*map_, fmt::format("\"{0}\" is missing; add {0}: and its value", key));
  // Having no value is a fault, and `scalar` knows what to say of it.
  if (node->kind == Node::Kind::nothing) scalar(*node);
  return *node;
}

}  // namespace sw::yaml
