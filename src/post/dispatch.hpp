#pragma once

#include "campaign/campaign.hpp"

namespace sw::post {

/// Sends the mail that is due. False if the server cannot be used.
bool send_mail(campaign::Campaign& campaign);

/// Whether reports or forms of the last month are still waiting for the server, or have never been tried.
bool reports_are_stuck(const campaign::Campaign& campaign);

}  // namespace sw::post
