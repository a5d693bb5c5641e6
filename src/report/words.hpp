#pragma once
// Things by the names that players use.

#include <string>
#include <string_view>

#include "view/view.hpp"

namespace sw::report {

/// "fishing boat" for fishing-boat.
std::string spoken(std::string_view id);

/// "a trireme", "an oarboat", "3 triremes"
std::string counted(Count count, std::string_view noun);
std::string plural(std::string_view noun);
std::string capital(std::string words);

/// "a pentaconter and 2 biremes"; "no ships"
std::string words_for(const Rules& rules, const Hulls& ships);
/// The same, with their damage: "3 triremes (one at 7 of 20)".
std::string words_for(const Rules& rules, const std::vector<Ship>& ships);
/// "320 pikemen and a rider"; "nobody"
std::string words_for(const Rules& rules, const Troops& troops);
/// "4,500 gold and 6,750 wood"; "nothing"
std::string words_for(const Goods& goods);
/// "1 point", "2.5 points"
std::string words_for(Points points);

/// "Highmark (1-S)", "the Deep (D1)"
std::string words_for(const Map& map, AreaId area);
/// "Highmark (1)"
std::string words_for(const Map& map, CountryId country);
std::string words_for(const Map& map, const Place& place);
std::string ids_for(const Map& map, const std::vector<AreaId>& areas, std::string_view last_link = "and");

/// A name for the middle of a sentence: "the Red League".
std::string mid_sentence(const std::string& name);
inline std::string realm_name(const View& view, RealmId realm) { return mid_sentence(view.banners[realm].name); }

/// "2 biremes of the Blue Crown, carrying pikemen"
std::string words_for(const View& view, const Force& force);
/// "a shipyard, catapults and trebuchets"; "no yard or engines"
std::string words_for(const Rules& rules, const Survey& survey);

/// "March of year 1"
std::string date_of(const Rules& rules, int month);

}  // namespace sw::report
