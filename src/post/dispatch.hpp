#pragma once

#include "campaign/campaign.hpp"

namespace sw::post {

/// Sends the mail that is due. False if the server cannot be used.
bool send_mail(campaign::Campaign& campaign);

/// Whether the last reports or forms are waiting for the server, have never been tried, or are put off for most realms.
bool reports_are_stuck(const campaign::Campaign& campaign);

}  // namespace sw::post
