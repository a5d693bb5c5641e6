#include "report/land_pages.hpp"

#include <fmt/core.h>

#include "report/json.hpp"
#include "report/land_words.hpp"
#include "report/words.hpp"
#include "view/reach.hpp"

namespace sw::report {
namespace {

std::string borders_of(const View& view, CountryId country) {
  std::vector<std::string> ids;
  for (const CountryId next : view.map.countries[country].borders) ids.push_back(view.map.countries[next].id);
  return ids.empty() ? "no borders" : "borders " + text::listed(ids);
}

std::string siege_words(const View& view, const Siege& siege) {
  std::vector<std::string> ready;
  for (std::size_t engine = 0; engine < siege.hours.size(); ++engine)
    if (siege.hours[engine] >= view.rules.land.siege.hours[engine]) ready.emplace_back(siege_engine_ids[engine]);
  return "; laying siege, with " + (ready.empty() ? "no engines" : text::listed(ready)) + " ready";
}

void write_commanders(Json& json, const View& view) {
  json.key("commanders").objects(view.realm.commanders, [&](const Commander& commander) {
    json.field("name", commander.name);
    if (!commander.fleet.empty()) json.field("fleet", commander.fleet);
    if (commander.army) json.field("army", view.map.countries[*commander.army].id);
    if (commander.held_by) json.field("held_by", view.banners[*commander.held_by].id);
    json.field("post", post_ids[static_cast<std::size_t>(commander.post)]);
    json.field("wound", commander.wound);
    json.field("abed", commander.abed);
    json.key("disabilities").list(commander.disabilities, [&](Disability disability) {
      json.value(words_for(disability));
    });
  });
  json.key("captives").objects(view.realm.captives, [&](const Captive& captive) {
    json.field("realm", view.banners[captive.realm].id);
    json.field("name", captive.name);
  });
}

void write_camp(Json& json, const View& view, const Camp& camp) {
  if (camp.realm) json.field("realm", view.banners[*camp.realm].id);
  json.field("men", camp.men);
  json.field("error_percent", camp.error.hundredths / 100);
  if (camp.commonest) json.field("commonest", view.rules.troops[*camp.commonest].id);
  if (!camp.exactly.empty()) json.key("troops").tally(view.rules.troops, camp.exactly);
}

}  // namespace

std::string land_of(const View& view, CountryId country) {
  std::string words = capital(ground_of(view, country)) + "; " + borders_of(view, country);
  const auto found = view.lands.find(country);
  if (found == view.lands.end()) return words;
  const Land& land = found->second;
  if (land.station) words += "; a weather station";
  if (land.building)
    words += fmt::format("; building a {}, ready in {}", building_ids[static_cast<std::size_t>(*land.building)],
                         counted(land.months_left, "month"));
  return land.besieged ? words + "; UNDER SIEGE, and so yielding nothing" : words;
}

void set_land_forces(Page& page, const View& view) {
  const Realm& realm = view.realm;
  if (realm.armies.empty() && realm.prisoners.empty() && realm.commanders.empty() && realm.captives.empty()) return;
  page.heading("ARMIES");
  for (const auto& [country, army] : realm.armies)
    page.line("  ",
              fmt::format("In {}: {}{}{}{}", words_for(view.map, country), words_for(view.rules, army.troops),
                          army.dismantled.empty() ? "" : "; still in pieces: " + words_for(view.rules, army.dismantled),
                          army.siege ? siege_words(view, *army.siege) : "",
                          army.leaderless ? "; mourning its commander" : ""));
  for (const Commander& commander : realm.commanders)
    page.line("  ", fmt::format("{}: {}", commander.name, words_for(view, commander)));
  for (const RealmId from : by_id(view, realm.prisoners))
    page.line("  ", fmt::format("Prisoners from {}: {}", realm_name(view, from),
                                words_for(view.rules, realm.prisoners.at(from))));
  for (const Captive& captive : realm.captives)
    page.line("  ", fmt::format("Our captive: {}, of {}", captive.name, realm_name(view, captive.realm)));
}

void set_countries(Page& page, const View& view) {
  constexpr std::size_t most_listed_whole = 200;
  std::vector<CountryId> countries;
  if (view.map.countries.size() > most_listed_whole) countries = reach_of(view).countries;
  if (view.map.countries.size() <= most_listed_whole)
    for (const CountryId country : view.map.countries.ids()) countries.push_back(country);
  page.heading("THE COUNTRIES");
  for (const CountryId id : countries) {
    const Country& country = view.map.countries[id];
    const auto owner = view.owners[id];
    page.line(fmt::format("  {:<6} ", country.id),
              fmt::format("{} ({}): {}; yields {}; {}", country.name,
                          owner                  ? view.banners[*owner].id
                          : country.garrison > 0 ? fmt::format("neutral, {} men", text::with_commas(country.garrison))
                                                 : "neutral",
                          ground_of(view, id), words_for(country.income), borders_of(view, id)));
  }
}

void write_land(Json& json, const View& view) {
  const auto at = [&](CountryId country) { json.field("at", view.map.countries[country].id); };
  json.field("meteorology", view.realm.meteorology);
  if (view.realm.landless_months > 0) json.field("landless_months", view.realm.landless_months);
  json.key("lands").objects(view.lands, [&](const auto& entry) {
    const Land& land = entry.second;
    at(entry.first);
    json.field("station", land.station);
    json.field("besieged", land.besieged);
    if (land.building) json.field("building", building_ids[static_cast<std::size_t>(*land.building)]);
    if (land.building) json.field("months_left", land.months_left);
  });
  json.key("sieges").list(view.realm.armies, [&](const auto& entry) {
    const std::optional<Siege>& siege = entry.second.siege;
    if (!siege) return;
    json.object([&] {
      at(entry.first);
      json.field("hunger", siege->hunger);
      json.key("hours").object([&] {
        for (std::size_t engine = 0; engine < siege->hours.size(); ++engine)
          json.field(siege_engine_ids[engine], siege->hours[engine]);
      });
    });
  });
  write_commanders(json, view);
  json.key("scouted").objects(view.realm.scouted, [&](const auto& entry) {
    at(entry.first);
    json.field("month", entry.second.month);
    json.key("armies").objects(entry.second.camps, [&](const Camp& camp) { write_camp(json, view, camp); });
  });
}

}  // namespace sw::report
