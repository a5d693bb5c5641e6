#include "month/own_coast.hpp"

namespace sw {

std::optional<AreaId> own_coast(Month& month, const Asker& asker, const Place& place,
                                const std::function<bool(const Coast&)>& fits) {
  const auto refuse = [&](std::optional<AreaId> where, Refused why) {
    month.refuse(asker, where, std::move(why));
    return std::nullopt;
  };
  // An excerpt has all of the realm's own countries, so a name that it lacks is none of them.
  if (const auto* unknown = std::get_if<Uncharted>(&place)) return refuse({}, {Cause::not_yours, unknown->typed});

  const std::vector<AreaId> coasts = areas_of(month.map, place);
  const std::string& named = id_of(month.map, place);
  if (coasts.empty()) return refuse({}, {Cause::no_coast, named});
  if (month.owner(coasts[0]) != asker.realm) return refuse({}, {Cause::not_yours, named});

  std::vector<AreaId> fitting;
  for (const AreaId coast : coasts)
    if (fits(month.coast(coast))) fitting.push_back(coast);
  if (fitting.size() > 1) return refuse({}, {.cause = Cause::two_fit, .subject = named, .areas = fitting});
  return fitting.empty() ? coasts[0] : fitting[0];
}

}  // namespace sw
