#pragma once

#include "campaign/mailing.hpp"
#include "mail/draft.hpp"

namespace sw::post {

/// Writes a queued mail out in full, ending with the deadline as it now stands. Nothing if time has overtaken it.
std::optional<mail::Draft> draft_of(campaign::Campaign& campaign, const campaign::MailOut& queued);

}  // namespace sw::post
