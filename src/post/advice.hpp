#pragma once
// What players are told in many kinds of mail.

#include "campaign/campaign.hpp"

namespace sw::post {

/// How to send orders and what else can be asked for, as set text.
std::string help_text(campaign::Campaign& campaign);

/// Whether the realm has orders in, as a sentence.
std::string standing_words(campaign::Campaign& campaign, const std::string& realm, int month);

}  // namespace sw::post
