#include "read/sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "builtin/builtin.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"
#include "yaml/values.hpp"

namespace sw::read {
namespace {

constexpr std::size_t most_extensions = 16;

std::string built_in_names(std::string_view sort) {
  std::vector<std::string> names;
  for (const builtin::File& file : builtin::files())
    if (file.path.starts_with(sort)) names.push_back(std::filesystem::path(file.path).stem());
  return text::listed(names);
}

}  // namespace

yaml::Node load(const std::filesystem::path& path) {
  return yaml::parse(text::read_file(path, yaml::setup_file_limit), path.lexically_normal());
}

yaml::Node Sources::open(std::string_view sort, const yaml::Node& name, std::filesystem::path& folder) {
  const std::string& typed = yaml::scalar(name);
  const std::string built_in = fmt::format("{}s/{}.yaml", sort, text::fold(typed));
  if (const auto bytes = builtin::find(built_in)) return yaml::parse(*bytes, "built-in " + built_in);

  const std::filesystem::path path = folder / typed;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored))
    yaml::fail(name, fmt::format("no {} {}: there is no such file, and those built in are: {}", sort,
                                 text::quoted(typed), built_in_names(sort)));
  files_read_.push_back(path);
  folder = path.parent_path();
  return load(path);
}

yaml::Node Sources::map(const yaml::Node& name, const std::filesystem::path& folder) {
  std::filesystem::path from = folder;
  return open("map", name, from);
}

yaml::Node Sources::ruleset(const yaml::Node* name, const yaml::Node* house_rules,
                            const std::filesystem::path& folder) {
  std::filesystem::path from = folder;
  std::vector<yaml::Node> layers;
  for (yaml::Node next = name != nullptr ? *name : yaml::parse("classic");;) {
    if (layers.size() == most_extensions) yaml::fail(next, "these rulesets extend each other in a circle");
    yaml::Node& layer = layers.emplace_back(open("ruleset", next, from));
    yaml::entries(layer);
    const auto base = std::ranges::find_if(
        layer.items, [](const auto& entry) { return text::stem(entry.key) == text::stem("extends"); });
    if (base == layer.items.end()) break;
    next = *base;
    layer.items.erase(base);
  }
  yaml::Node rules = std::move(layers.back());
  for (auto layer = layers.rbegin() + 1; layer != layers.rend(); ++layer) yaml::overlay(rules, *layer);
  if (house_rules != nullptr && !yaml::entries(*house_rules).empty()) yaml::overlay(rules, *house_rules);
  return rules;
}

}  // namespace sw::read
