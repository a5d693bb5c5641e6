#pragma once
// Reports, forms and order files: all are drawn from the archive, and can be written again at any time.

#include "campaign/campaign.hpp"
#include "report/story.hpp"

namespace sw::campaign {

std::string report_as(Format format, const View& view, const report::Story& story);

/// The standings, then every realm's text report.
std::string referee_report(const Board& board);

/// The realm's order form for the coming month.
std::string form_for(Campaign& campaign, const View& present);

/// The same for a form however its lines are ended or spaced, and for no other text.
Digest form_hash(std::string_view text);

/// Writes the files that commits have promised. True if a month's reports were among them.
bool finish_pending_files(Campaign& campaign);

}  // namespace sw::campaign
