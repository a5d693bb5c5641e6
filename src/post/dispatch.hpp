#pragma once

#include "campaign/campaign.hpp"

namespace sw::post {

/// Sends the mail that is due. False if the server cannot be used.
bool send_mail(campaign::Campaign& campaign);

/// Whether the server is down with a report of the last month still waiting to go out.
bool reports_are_stuck(const campaign::Campaign& campaign);

}  // namespace sw::post
