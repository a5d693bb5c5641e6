#pragma once
// Game data as MessagePack. The same value always gives the same bytes, and those are what the hash chain covers.

#include <string>
#include <string_view>
#include <vector>

#include "month/events.hpp"
#include "rules/rules.hpp"

namespace sw::archive {

std::string encode(const Setting& setting);
std::string encode(const World& world);
std::string encode(const std::vector<Event>& events);

/// These throw Damaged.
Setting decode_setting(std::string_view bytes);
World decode_world(std::string_view bytes);
std::vector<Event> decode_events(std::string_view bytes);

/// Zstandard, with its checksum.
std::string compress(std::string_view bytes);
std::string expand(std::string_view bytes);

}  // namespace sw::archive
