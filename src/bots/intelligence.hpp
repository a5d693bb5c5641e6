#pragma once
// What a bot makes of its scouts' and lookouts' reports. Armies are weighed by worth, and fleets by attack.

#include "bots/council.hpp"

namespace sw::bots {

/// Of so many ordinary soldiers.
Count worth_of_men(const Rules& rules, Count men);

/// The foreign armies that scouts have lately found in a country.
Count armies_seen(const Council& council, CountryId country);

/// What an invader of a foreign country should expect to meet.
Count defenders_of(const Council& council, CountryId country);

/// The largest enemy army seen over the country's borders.
Count threat_to(const Council& council, CountryId country);

/// Whether the troops are enough to beat the defenders at the bot's odds, and then to hold the country.
bool can_take(const Council& council, const Troops& troops, CountryId country);

/// Enemy ships that were in the area last month.
Count ships_seen(const Council& council, AreaId area);

/// The engines on an enemy's coast, as last surveyed.
Count engines_seen(const Council& council, AreaId area);

bool has_spikes(const Council& council, AreaId area);

}  // namespace sw::bots
