#pragma once

#include <cstddef>
#include <functional>

namespace sw {

/// Calls `work` with each number below `count`, on all cores and in no order. It rethrows one of any failures.
void on_all_cores(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace sw
