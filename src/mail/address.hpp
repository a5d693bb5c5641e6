#pragma once

#include <string_view>

namespace sw::mail {

/// A bare ASCII address such as red@example.org, safe in a header, in an SMTP command and as sendmail's argument.
bool is_address(std::string_view text);

/// A Message-ID without its angle brackets, safe to repeat in a header.
bool is_message_id(std::string_view text);

}  // namespace sw::mail
