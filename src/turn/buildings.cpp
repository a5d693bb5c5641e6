#include "month/countries.hpp"
#include "turn/phases.hpp"
#include "turn/works.hpp"

namespace sw::turn {
namespace {

std::optional<Cause> why_not_build(const Month& month, RealmId realm, CountryId country, Building kind) {
  const auto found = month.world.lands.find(country);
  const Land land = found == month.world.lands.end() ? Land{} : found->second;
  const Castle standing = month.world.castles[country];
  if (land.besieged) return Cause::besieged;
  if (land.building) return Cause::builders_busy;
  if (kind == Building::station && month.world.realms[realm].meteorology < month.rules.land.research.meteorology)
    return Cause::no_meteorology;
  if (kind == Building::station && month.map.countries[country].coasts.empty()) return Cause::no_coast;
  if (kind == Building::station  ? land.station
      : kind == Building::castle ? standing != Castle::none
                                 : standing == Castle::citadel)
    return Cause::has_building;
  if (kind == Building::citadel && standing == Castle::none) return Cause::no_castle;
  return std::nullopt;
}

}  // namespace

void carry_out(const Job& job, const work::BuildOnLand& order) {
  Month& month = job.month;
  const auto country = own_country(month, job.asker, job.place);
  if (!country) return;
  const auto place = static_cast<std::size_t>(order.kind);
  const Construction& works = month.rules.land.buildings[place];
  if (const auto cause = why_not_build(month, job.asker.realm, *country, order.kind)) {
    job.refuse({}, {*cause, month.map.countries[*country].id});
  } else if (pay_for(month, job.asker, event::Account::buildings, std::string(building_ids[place]), works.cost)) {
    Land& land = month.world.lands[*country];
    land.building = order.kind;
    land.months_left = works.months;
    month.tell(job.asker.realm, {}, event::BuildingWork{*country, order.kind}, job.asker.source);
  }
}

void finish_buildings(Month& month) {
  for (auto& [country, land] : month.world.lands) {
    const auto owner = month.world.owners[country];
    if (!owner || !land.building || land.besieged || --land.months_left > 0) continue;
    const Building kind = *std::exchange(land.building, std::nullopt);
    if (kind == Building::station)
      land.station = true;
    else
      month.world.castles[country] = kind == Building::castle ? Castle::castle : Castle::citadel;
    month.tell(*owner, {}, event::BuildingWork{country, kind, true});
  }
  std::erase_if(month.world.lands, [](const auto& entry) {
    return !entry.second.building && !entry.second.station && !entry.second.besieged;
  });
}

}  // namespace sw::turn
