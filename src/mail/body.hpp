#pragma once

#include <span>

#include "mail/letter.hpp"
#include "mail/parts.hpp"

namespace sw::mail {

/// Reads the parts that are not attachments, in whichever form, plain or HTML, is truer to what was typed.
Body read_body(std::span<const Part> parts);

}  // namespace sw::mail
