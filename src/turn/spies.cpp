#include <algorithm>

#include "land/scouting.hpp"
#include "month/countries.hpp"
#include "turn/phases.hpp"

namespace sw::turn {
namespace {

class Spies {
 public:
  explicit Spies(Month& month)
      : month_(month),
        rules_(month.rules.land.spies),
        reach_(countries_in_reach(month)),
        armies_(land::armies_by_country(month)) {
    for (const Event& event : month.events)
      if (const auto* laid = std::get_if<event::LaidDown>(&event.what))
        laid_down_.emplace(*month.map.areas[*event.where].country, laid->kind);
  }

  void send_from(RealmId realm) {
    int sent = 0;
    for (const Spy& order : month_.orders[realm].spies) {
      const Asker asker{realm, order.source};
      const auto country = country_of(month_, asker, order.at);
      if (!country) continue;
      if (sent == rules_.most)
        month_.refuse(asker, {}, {Cause::over_the_limit, "spies a month", rules_.most});
      else if (!reach_[realm].contains(*country))
        month_.refuse(asker, {}, {Cause::out_of_reach, month_.map.countries[*country].id});
      else if (pay_for(month_, asker, event::Account::spies, "spy", {rules_.gold}))
        run_errand(asker, order, *country, sent++);
    }
  }

 private:
  void run_errand(const Asker& asker, const Spy& order, CountryId country, int number) {
    const auto owner = month_.world.owners[country];
    Dice dice = month_.fate.dice("spy", month_.id_of(asker.realm), month_.map.countries[country].id, number);
    event::SpyReturned report{order.errand, country, order.kind};
    if (dice.chance(rules_.succeeds))
      look_into(asker.realm, report);
    else
      report.caught = owner && owner != asker.realm && dice.chance(rules_.caught);
    if (report.caught) month_.tell(*owner, {}, event::SpyCaught{country, asker.realm});
    month_.tell(asker.realm, {}, std::move(report), asker.source);
  }

  void look_into(RealmId id, event::SpyReturned& report) {
    Realm& realm = month_.world.realms[id];
    report.found = report.errand != Errand::plans || laid_down_.contains({report.country, report.kind});
    if (report.errand == Errand::plans) {
      if (report.found) realm.plans.insert(report.kind);
    } else if (report.errand == Errand::army) {
      for (const land::Encamped& army : armies_[report.country])
        if (army.realm != id)
          report.camps.push_back({army.realm, men_among(month_.rules, army.troops).total(), {}, {}, army.troops});
      realm.scouted[report.country] = {month_.world.month, report.camps};
    } else {
      for (const AreaId area : month_.map.countries[report.country].coasts) {
        Survey survey = survey_of(month_.rules, month_.coast(area), month_.world.month);
        survey.spikes = month_.coast(area).defences.spikes;
        report.coasts.emplace_back(area, survey);
        if (month_.owner(area) != id) realm.surveys[area] = survey;
      }
    }
  }

  Month& month_;
  const SpyRules& rules_;
  Table<RealmId, std::set<CountryId>> reach_;
  std::map<CountryId, std::vector<land::Encamped>> armies_;
  std::set<std::pair<CountryId, ShipClassId>> laid_down_;
};

/// Keeps the newer of what two realms know.
template <class Knowledge>
void learn(Knowledge& known, const Knowledge& told, int month, const auto& is_foreign) {
  for (const auto& [key, news] : told)
    if (const auto own = known.find(key);
        news.month == month && is_foreign(key, news) && (own == known.end() || own->second.month < month))
      known[key] = news;
}

}  // namespace

void send_spies(Month& month) {
  std::set<RealmId> senders;
  for (const RealmId realm : month.world.realms.ids())
    if (!month.orders[realm].spies.empty()) senders.insert(realm);
  if (senders.empty()) return;
  Spies spies(month);
  for (const RealmId realm : month.by_id(senders)) spies.send_from(realm);
}

void share_sight(Month& month) {
  auto& realms = month.world.realms;
  // Each tells only what it saw itself, so nothing passes on to an ally's ally.
  std::map<RealmId, Realm> seen;
  for (const RealmId realm : realms.ids())
    for (const auto& entry : realms[realm].declared)
      if (month.treaty(realm, entry.first) == Treaty::alliance && !seen.contains(realm))
        seen[realm] = {
            .sightings = realms[realm].sightings, .surveys = realms[realm].surveys, .scouted = realms[realm].scouted};
  for (const auto& entry : seen) {
    const RealmId id = entry.first;
    Realm& realm = realms[id];
    for (const RealmId ally : month.by_lot(realm.declared)) {
      if (month.treaty(id, ally) != Treaty::alliance) continue;
      const int now = month.world.month;
      learn(realm.sightings, seen[ally].sightings, now, [&](const auto& key, const auto&) { return key.second != id; });
      learn(realm.scouted, seen[ally].scouted, now, [](const auto&, const auto&) { return true; });
      for (auto& [country, scouting] : realm.scouted)
        std::erase_if(scouting.camps, [&](const Camp& camp) { return camp.realm == id; });
      for (const auto& [area, survey] : seen[ally].surveys) {
        if (survey.month != now || month.owner(area) == id) continue;
        const bool spikes = realm.surveys[area].spikes || survey.spikes;
        (realm.surveys[area] = survey).spikes = spikes;
      }
    }
  }
}

}  // namespace sw::turn
