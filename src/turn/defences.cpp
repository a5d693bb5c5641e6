#include "turn/works.hpp"

namespace sw::turn {
namespace {

bool has_defence(const Coast& coast, Defence kind) {
  switch (kind) {
    case Defence::catapults: return coast.defences.catapults > 0;
    case Defence::trebuchets: return coast.defences.trebuchets > 0 || coast.building.contains(kind);
    case Defence::spikes: return coast.defences.spikes || coast.building.contains(kind);
  }
  return false;
}

CountryId country_behind(const Job& job, AreaId coast) { return *job.month.map.areas[coast].country; }

void post_catapults(const Job& job, AreaId at, std::optional<Count> count) {
  const CoastRules& rules = job.month.rules.coasts;
  Count& posted = job.month.world.coasts[at].defences.catapults;
  const auto army = job.realm().armies.find(country_behind(job, at));
  const Count whole = army == job.realm().armies.end()
                          ? 0
                          : army->second.troops[rules.catapult_troops] - army->second.dismantled[rules.catapult_troops];
  const Count wanted = count.value_or(rules.most_catapults - posted);
  if (wanted <= 0) {
    job.refuse(at, {Cause::already_built, std::string(id_of(Defence::catapults))});
    return;
  }
  const Count sent = std::min(wanted, whole);
  if (sent > 0) {
    army->second.troops.add(rules.catapult_troops, -sent);
    if (army->second.troops.empty()) job.realm().armies.erase(army);
    posted += sent;
    job.tell(at, event::DefenceWork{Defence::catapults, event::Stage::finished, sent});
  }
  if (sent == 0 || (count && sent < wanted)) job.refuse(at, {Cause::too_few_catapults, {}, wanted, sent});
}

void recall_catapults(const Job& job, AreaId at, std::optional<Count> count) {
  Count& posted = job.month.world.coasts[at].defences.catapults;
  const Count recalled = std::min(posted, count.value_or(posted));
  posted -= recalled;
  job.realm().armies[country_behind(job, at)].troops.add(job.month.rules.coasts.catapult_troops, recalled);
  job.tell(at, event::DefenceWork{Defence::catapults, event::Stage::removed, recalled});
  if (count && recalled < *count)
    job.refuse(at, {Cause::nothing_to_remove, std::string(id_of(Defence::catapults)), *count, recalled});
}

}  // namespace

void carry_out(const Job& job, const work::BuildDefence& order) {
  const bool catapults = order.kind == Defence::catapults;
  const auto at = job.coast_that([&](const Coast& coast) { return catapults || !has_defence(coast, order.kind); });
  if (!at) return;
  const CoastRules& rules = job.month.rules.coasts;
  const Construction& works = order.kind == Defence::spikes ? rules.spike_works : rules.trebuchet_works;
  const std::string subject(id_of(order.kind));
  if (catapults) {
    post_catapults(job, *at, order.count);
  } else if (has_defence(job.month.coast(*at), order.kind)) {
    job.refuse(at, {Cause::already_built, subject});
  } else if (job.buy(*at, event::Account::defences, subject, 1, works.cost) == 1) {
    job.month.world.coasts[*at].building[order.kind] = works.months;
    job.tell(*at, event::DefenceWork{order.kind, event::Stage::begun});
  }
}

void carry_out(const Job& job, const work::RemoveDefence& order) {
  const auto at = job.coast_that([&](const Coast& coast) { return has_defence(coast, order.kind); });
  if (!at) return;
  Coast& coast = job.month.world.coasts[*at];
  const bool spikes = order.kind == Defence::spikes;
  const Goods price{spikes ? job.month.rules.coasts.spike_removal : 0};
  if (!has_defence(coast, order.kind)) {
    job.refuse(at, {Cause::nothing_to_remove, std::string(id_of(order.kind))});
  } else if (order.kind == Defence::catapults) {
    recall_catapults(job, *at, order.count);
  } else if (job.buy(*at, event::Account::defences, "removal", 1, price) == 1) {
    coast.building.erase(order.kind);
    if (spikes)
      coast.defences.spikes = false;
    else
      coast.defences.trebuchets = 0;
    job.tell(*at, event::DefenceWork{order.kind, event::Stage::removed});
  }
}

}  // namespace sw::turn
