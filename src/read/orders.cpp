#include "read/orders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/order_reader.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

enum class Section : std::uint8_t { campaign, realm, month, key, build, upgrade, repair, remove, fleets, treaties };
constexpr std::array<std::string_view, 10> section_keys{"campaign", "realm",  "month",  "key",    "build",
                                                        "upgrade",  "repair", "remove", "fleets", "treaties"};

const yaml::Node* heading_entry(const yaml::Node& root, std::string_view key) {
  const yaml::Node* found = nullptr;
  for (const yaml::Node& entry : yaml::entries(root)) {
    if (text::stem(entry.key) != key) continue;
    if (found != nullptr) yaml::fail(entry, fmt::format("{} is given twice; keep one", key));
    found = &entry;
  }
  return found;
}

const yaml::Node& needed_entry(const yaml::Node& root, std::string_view key) {
  const yaml::Node* found = heading_entry(root, key);
  if (found == nullptr)
    throw Fault(
        fmt::format("the \"{}:\" line is missing; orders begin with campaign, realm and month, as on your order form",
                    key),
        std::max(root.line, 1));
  return *found;
}

void read_declaration(OrderReader& reader, const yaml::Node& entry, RealmId realm) {
  const auto treaty = static_cast<Treaty>(yaml::choice(entry, "treaty", treaty_ids));
  const auto other = reader.lexicon.find_realm(entry.key);
  if (!other && !reader.lexicon.knows_every_realm) {
    reader.orders.faults.push_back(
        {entry.line, fmt::format("unchecked: your report does not list a realm {}", text::quoted(entry.key)), true});
    return;
  }
  if (!other) yaml::fail(entry, reader.lexicon.no_such_realm(entry.key));
  if (other == realm) yaml::fail(entry, "that is your own realm; name another");
  if (std::ranges::count(reader.orders.treaties, *other, &Declaration::towards) > 0)
    yaml::fail(entry, "that realm is named twice; the first declaration stands");
  reader.orders.treaties.push_back({reader.source(entry), *other, treaty});
}

void read_treaties(OrderReader& reader, const yaml::Node& section, RealmId realm) {
  for (const yaml::Node& group : yaml::items(section))
    reader.attempt([&] {
      for (const yaml::Node& entry : yaml::entries(group))
        reader.attempt([&] { read_declaration(reader, entry, realm); });
    });
}

void read_works(OrderReader& reader, const yaml::Node& section, Work (*read_one)(const Lexicon&, const yaml::Node&)) {
  for (const yaml::Node& item : yaml::items(section)) {
    reader.attempt([&] {
      reader.orders.works.push_back(read_one(reader.lexicon, item));
      reader.orders.works.back().source = reader.source(item);
    });
  }
}

void read_section(OrderReader& reader, const yaml::Node& section, RealmId realm) {
  switch (static_cast<Section>(yaml::key_choice(section, "section", section_keys))) {
    case Section::build: read_works(reader, section, build_order); break;
    case Section::upgrade: read_works(reader, section, upgrade_order); break;
    case Section::repair: read_works(reader, section, repair_order); break;
    case Section::remove: read_works(reader, section, remove_order); break;
    case Section::treaties: read_treaties(reader, section, realm); break;
    case Section::fleets:
      for (const yaml::Node& item : yaml::items(section)) reader.attempt([&] { read_fleet_order(reader, item); });
      break;
    default: break;
  }
}

}  // namespace

Lexicon::Lexicon(const Setting& setting, const Table<RealmId, Banner>& all_banners, bool every_realm)
    : rules(setting.rules), banners(all_banners), knows_every_realm(every_realm), terms(rules), places(setting.map) {
  for (const RealmId realm : banners.ids()) realms_.emplace(banners[realm].id, realm);
  for (const RealmId realm : banners.ids()) realms_.emplace(text::fold(banners[realm].name), realm);
}

std::optional<RealmId> Lexicon::find_realm(std::string_view typed) const {
  const auto found = realms_.find(text::fold(typed));
  return found == realms_.end() ? std::nullopt : std::optional(found->second);
}

std::string Lexicon::no_such_realm(std::string_view typed) const {
  std::vector<std::string_view> ids;
  for (const Banner& banner : banners) ids.push_back(banner.id);
  return text::no_such("realm", typed, ids);
}

RealmId Lexicon::realm(const yaml::Node& node) const {
  const auto found = find_realm(yaml::scalar(node));
  if (!found) yaml::fail(node, no_such_realm(node.text));
  return *found;
}

Heading::Heading(const yaml::Node& root)
    : campaign(needed_entry(root, "campaign")), realm(needed_entry(root, "realm")) {
  const yaml::Node& month_entry = needed_entry(root, "month");
  month = small_number(month_entry, 1, 100'000);
  month_line = month_entry.line;
  if (const yaml::Node* entry = heading_entry(root, "key")) {
    yaml::check(*entry);
    key = entry->kind == yaml::Node::Kind::nothing || (entry->kind == yaml::Node::Kind::scalar && entry->text.empty())
              ? std::string()
              : yaml::scalar(*entry);
    key_line = entry->line;
  }
}

RealmId Heading::realm_in(std::string_view campaign_name, const Lexicon& lexicon) const {
  if (text::fold(yaml::scalar(campaign)) != text::fold(campaign_name))
    yaml::fail(campaign, fmt::format("these orders are for the campaign {}, but this is {}",
                                     text::quoted(campaign.text), campaign_name));
  return lexicon.realm(realm);
}

Orders orders(const yaml::Node& root, const Lexicon& lexicon, RealmId realm) {
  OrderReader reader(lexicon);
  for (const yaml::Node& section : yaml::entries(root)) reader.attempt([&] { read_section(reader, section, realm); });
  return std::move(reader.orders);
}

}  // namespace sw::read
