#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace sw::mapgen {

/// Sorts by `key`, least first. Ties keep their order, so that the result does not depend on the library.
template <class Item, class Key>
void rank_by(std::vector<Item>& items, const Key& key) {
  std::vector<std::pair<decltype(key(items[0])), std::size_t>> ranks;
  ranks.reserve(items.size());
  for (const Item& item : items) ranks.emplace_back(key(item), ranks.size());
  std::ranges::sort(ranks);
  std::vector<Item> ranked;
  ranked.reserve(items.size());
  for (const auto& rank : ranks) ranked.push_back(std::move(items[rank.second]));
  items = std::move(ranked);
}

}  // namespace sw::mapgen
