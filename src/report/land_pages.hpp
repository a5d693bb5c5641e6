#pragma once
// The parts of the text and JSON reports that are about the land.

#include "report/page.hpp"
#include "view/view.hpp"

namespace sw::report {

class Json;

/// One of the realm's own countries: its ground, buildings and borders.
std::string land_of(const View& view, CountryId country);

/// Armies, sieges, commanders and prisoners.
void set_land_forces(Page& page, const View& view);

/// The countries within reach, for the first report.
void set_countries(Page& page, const View& view);

void write_land(Json& json, const View& view);

}  // namespace sw::report
