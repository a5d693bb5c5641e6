#include "mapgen/campaign_file.hpp"

#include <fmt/core.h>

#include "mapgen/map_file.hpp"
#include "mapgen/names.hpp"
#include "text/words.hpp"

namespace sw::mapgen {
namespace {

constexpr std::array<std::string_view, 3> bot_kinds{"raider", "invader", "caretaker"};
/// The first realms go by colours, which are easy to type and to tell from places.
constexpr std::array<std::string_view, 12> realm_colours{"Red",    "Blue",   "Green", "Amber",  "Black", "White",
                                                         "Violet", "Silver", "Azure", "Russet", "Jade",  "Coral"};

constexpr std::string_view optional_settings = R"(
# House rules, laid over the ruleset.
# rules:
#   weather: {storm_chance: 0%}
#   serpents: {count: 0}

# The settings from here to "realms" may be changed at any time.
# referee: referee@example.org
# blind: true                     # the referee plays too, and so is shown no secrets
# reports: [text, html, json]

# With a schedule, `serpentwake tick` runs each month when it is due. With none, use `serpentwake run`.
# schedule:
#   deadline: "0 18 * * 5"        # cron fields: Fridays at 18:00
#   timezone: Europe/London
#   reminders: [3 days, 1 day]    # before the deadline, to those who have sent no orders
#   grace: 2 hours                # after the deadline
#   early: true                   # run the month as soon as all orders are in

# With no mail settings, letters are left in outbox/ for you to send.
# mail:
#   address: turns@example.org
#   imap:
#     url: imaps://mail.example.org
#     user: turns@example.org
#     password_file: mail-password
#   smtp:
#     url: smtps://mail.example.org
#     user: turns@example.org
#     password_file: mail-password

# Each realm is dealt one of the map's starting positions. A player's realm has an address:
#   - {id: red, name: The Red League, email: red@example.org}
# To give a seat to a bot, name its kind instead (raider, invader or caretaker):
#   - {id: red, name: The Red League, bot: raider}
realms:
)";

}  // namespace

std::string campaign_file(const NewCampaign& campaign) {
  std::string file = fmt::format(
      "# `serpentwake start` freezes the name, ruleset, map, rules and realms, so edit those first.\n"
      "name: {}\n{:<33} # built in, or a path\n{:<33} # built in, or a path\n{}",
      yaml_text(campaign.name), "ruleset: " + yaml_text(campaign.ruleset), "map: " + yaml_text(campaign.map),
      optional_settings);
  Namer namer(Fate(secret_from(campaign.seed), 0).dice("realms"));
  for (std::size_t realm = 0; realm < static_cast<std::size_t>(campaign.realms); ++realm) {
    const bool has_colour = realm < realm_colours.size();
    const std::string word = has_colour ? std::string(realm_colours[realm]) : namer.land();
    const std::string id = text::fold(word);
    file += fmt::format("  - {{id: {}, name: {}, {}}}\n", id, namer.realm(word, has_colour),
                        campaign.bots ? fmt::format("bot: {}", bot_kinds[realm % bot_kinds.size()])
                                      : fmt::format("email: {}@example.org", id));
  }
  return file;
}

}  // namespace sw::mapgen
