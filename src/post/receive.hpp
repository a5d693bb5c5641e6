#pragma once

#include "campaign/campaign.hpp"
#include "mail/mailbox.hpp"

namespace sw::post {

/// Files one message, acts on it and queues its answer, all in one commit. No message can make this fail; only the
/// archive can. A message that was delivered before changes nothing.
void receive(campaign::Campaign& campaign, const mail::Arrival& arrival);

/// Marks an address that mail has failed to reach, and tells the referee once.
void note_undeliverable(campaign::Campaign& campaign, const std::string& address, const std::string& reason);

}  // namespace sw::post
