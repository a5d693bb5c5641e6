#pragma once
// Telling mail that a program sent from mail that a person wrote.

#include <optional>
#include <span>

#include "mail/headers.hpp"
#include "mail/letter.hpp"
#include "mail/parts.hpp"

namespace sw::mail {

/// True of bounces too.
bool is_automatic(const Headers& headers, std::span<const Part> parts);

/// None unless delivery has failed for good.
std::optional<Bounce> bounce_in(const Headers& headers, std::span<const Part> parts);

}  // namespace sw::mail
