#pragma once
// A realm's view is the only door to its player: reports, forms, checks and receipts take one, and never the world.

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "month/events.hpp"
#include "rules/rules.hpp"

namespace sw {

/// What a campaign is called, and the promise that its referee has made about the dice.
struct Masthead {
  std::string campaign;
  std::string commitment;
  std::string secret;  ///< In hex, once the game has ended.
};

/// An event as one witness saw it.
struct Seen {
  const Happening* what = nullptr;
  std::string_view fleet;  ///< Empty for news from home.
  Moment when;
  std::optional<AreaId> where;
  Source order;
};

/// It points into what it was made from, which must outlive it.
struct View {
  // Public to all.
  const Masthead& masthead;
  const Rules& rules;
  const Map& map;
  const Table<RealmId, Banner>& banners;
  const Owners& owners;
  const Castles& castles;
  const std::optional<Ending>& ending;
  int month;

  // The realm's own.
  RealmId id;
  const Realm& realm;
  std::vector<CountryId> countries;
  std::vector<std::pair<AreaId, const Coast*>> coasts;
  std::map<CountryId, Land> lands;
  std::vector<Seen> events;

  const Banner& banner() const { return banners[id]; }
  std::optional<RealmId> owner(AreaId area) const { return owner_of(map, owners, area); }
};

Table<RealmId, View> views_of(const Masthead& masthead, const Rules& rules, const Map& map, const World& world,
                              std::span<const Event> events);

/// What all the world may know, as the view of a realm that has nothing. It has no banner.
View public_view(const Masthead& masthead, const Rules& rules, const Map& map, const World& world,
                 std::span<const Event> events);

/// The realms that key a map, in the order of the ids that players know them by.
template <class ByRealm>
std::vector<RealmId> by_id(const View& view, const ByRealm& by_realm) {
  std::vector<RealmId> realms;
  realms.reserve(by_realm.size());
  for (const auto& entry : by_realm) realms.push_back(entry.first);
  std::ranges::sort(realms, {}, [&](RealmId realm) -> const std::string& { return view.banners[realm].id; });
  return realms;
}

/// Every realm, or in a campaign too large to list, this one, those it has dealt with, and `also`. By id.
std::vector<RealmId> realms_of_note(const View& view, std::span<const RealmId> also = {});

/// The newest first.
std::vector<std::pair<AreaId, const Sighting*>> sightings_of(const View& view);

}  // namespace sw
