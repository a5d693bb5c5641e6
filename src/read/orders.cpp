#include "read/orders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/army_orders.hpp"
#include "read/order_reader.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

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
  if (!other && !reader.lexicon.knows_every_realm) throw UnlistedRealm{entry.line, entry.key};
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

/// Reads each item of the section as one order, into `list`.
template <auto List, auto ReadOne>
void read_each(OrderReader& reader, const yaml::Node& section, RealmId realm) {
  for (const yaml::Node& item : yaml::items(section)) {
    reader.attempt([&] {
      auto& list = reader.orders.*List;
      if constexpr (requires { ReadOne(reader.lexicon, item); })
        list.push_back(ReadOne(reader.lexicon, item));
      else
        list.push_back(ReadOne(reader.lexicon, item, realm));
      list.back().source = reader.source(item);
    });
  }
}

void read_fleets(OrderReader& reader, const yaml::Node& section, RealmId /*realm*/) {
  for (const yaml::Node& item : yaml::items(section)) reader.attempt([&] { read_fleet_order(reader, item); });
}

void read_agreement(OrderReader& reader, const yaml::Node& section, RealmId /*realm*/) {
  reader.orders.agreement = agree_order(reader.lexicon, section);
  reader.orders.agreement->source = reader.source(section);
}

void read_resignation(OrderReader& reader, const yaml::Node& section, RealmId /*realm*/) {
  if (yaml::boolean(section)) reader.orders.resignation = reader.source(section);
}

struct Section {
  std::string_view key;
  void (*read)(OrderReader&, const yaml::Node&, RealmId);  ///< Null for the heading.
};

constexpr auto sections = std::to_array<Section>({
    {"campaign", nullptr},
    {"realm", nullptr},
    {"month", nullptr},
    {"key", nullptr},
    {"build", read_each<&Orders::works, build_order>},
    {"upgrade", read_each<&Orders::works, upgrade_order>},
    {"repair", read_each<&Orders::works, repair_order>},
    {"remove", read_each<&Orders::works, remove_order>},
    {"fleets", read_fleets},
    {"treaties", read_treaties},
    {"recruit", read_each<&Orders::recruits, recruit_order>},
    {"armies", read_each<&Orders::armies, army_order>},
    {"commanders", read_each<&Orders::commanders, commander_order>},
    {"research", read_each<&Orders::research, research_order>},
    {"spies", read_each<&Orders::spies, spy_order>},
    {"scouts", read_each<&Orders::scouts, scout_order>},
    {"counter-scouts", read_each<&Orders::counter_scouts, scout_order>},
    {"gifts", read_each<&Orders::exchanges, gift_order>},
    {"trades", read_each<&Orders::exchanges, trade_order>},
    {"press", read_each<&Orders::press, press_order>},
    {"proclaim", read_each<&Orders::proclamations, proclaim_order>},
    {"agree", read_agreement},
    {"resign", read_resignation},
});

void read_section(OrderReader& reader, const yaml::Node& entry, RealmId realm) {
  std::array<std::string_view, sections.size()> keys;
  std::ranges::transform(sections, keys.begin(), &Section::key);
  if (const auto read = sections[yaml::key_choice(entry, "section", keys)].read) read(reader, entry, realm);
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
