#pragma once

#include "month/month.hpp"

namespace sw {

/// The country that a place means: itself, or the one behind a coast. Refuses the order if there is none.
std::optional<CountryId> country_of(Month& month, const Asker& asker, const Place& place);

/// The same, which must be the asker's.
std::optional<CountryId> own_country(Month& month, const Asker& asker, const Place& place);

/// Pays the price, or refuses the order.
bool pay_for(Month& month, const Asker& asker, event::Account account, const std::string& subject, const Goods& price);

/// The countries that a realm's scouts and spies can get to: those where it has land, men or a crewed fleet, and those
/// that border its land or its armies.
Table<RealmId, std::set<CountryId>> countries_in_reach(const Month& month);

/// To two figures: all that a count from the hills is worth.
Count roughly(Count men);

}  // namespace sw
