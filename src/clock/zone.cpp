#include <cctz/civil_time.h>
#include <cctz/time_zone.h>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "clock/time.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::clocks {
namespace {

// cctz would also take a file's path or "localtime", which mean different things on different machines.
bool is_zone_name(std::string_view name) {
  const auto allowed = [](unsigned char c) { return std::isalnum(c) || c == '/' || c == '_' || c == '-' || c == '+'; };
  return !name.empty() && name[0] >= 'A' && name[0] <= 'Z' && std::ranges::all_of(name, allowed);
}

}  // namespace

struct Zone::Rules {
  std::string name;
  cctz::time_zone zone;
};

Zone::Zone(const std::string& name) {
  cctz::time_zone zone;
  if (!is_zone_name(name) || !cctz::load_time_zone(name, &zone))
    throw Fault(
        fmt::format("no time zone {}; use a name such as Europe/London, America/New_York or UTC", text::quoted(name)));
  rules_ = std::make_shared<const Rules>(Rules{name, zone});
}

const std::string& Zone::name() const { return rules_->name; }

WallTime Zone::wall_time(Time time) const {
  return WallTime(time.time_since_epoch() + std::chrono::seconds(rules_->zone.lookup(time).offset));
}

Time Zone::instant(WallTime wall) const {
  return cctz::convert(cctz::civil_second(1970) + wall.time_since_epoch().count(), rules_->zone);
}

std::string Zone::abbreviation(Time time) const { return rules_->zone.lookup(time).abbr; }

}  // namespace sw::clocks
