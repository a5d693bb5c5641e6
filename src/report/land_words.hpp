#pragma once
// Words for armies and commanders, shared by reports, forms and read-backs.

#include "battle/field.hpp"
#include "view/view.hpp"

namespace sw::report {

/// "some 1,200 men of the Blue Crown (to within 25%)"
std::string words_for(const View& view, const std::vector<Camp>& camps);

/// "left 30%, centre 30%, right 30%, reserve 10%"
std::string words_for(const BattlePlan& plan);
std::string words_for(const SiegePlan& plan);
std::string words_for(const View& view, const Commander& commander);
std::string_view words_for(Disability disability);

/// "plains, with a citadel"
std::string ground_of(const View& view, CountryId country);

/// The dice of a battle ashore, a line for each phase, from the side at `us`, under the given names for the two.
std::vector<std::string> field_sums(const battle::FieldResult& result, bool at_walls, std::size_t us,
                                    const std::array<std::string_view, 2>& names);

/// "The Red League has won by conquest."
std::string ending_words(const Table<RealmId, Banner>& banners, const Ending& ending);

}  // namespace sw::report
