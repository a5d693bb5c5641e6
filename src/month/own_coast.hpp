#pragma once

#include <functional>

#include "month/month.hpp"

namespace sw {

/// The asker's coast that `place` means: for a country, the one that `fits`. If none does it is the first, so that the
/// caller can say what is wrong with it. Refuses the order and gives nothing if the place is foreign or unclear.
std::optional<AreaId> own_coast(Month& month, const Asker& asker, const Place& place,
                                const std::function<bool(const Coast&)>& fits);

}  // namespace sw
