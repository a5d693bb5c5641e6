#include "cli/map_commands.hpp"

#include <fmt/core.h>

#include <cctype>

#include "dice/digest.hpp"
#include "mapgen/campaign_file.hpp"
#include "mapgen/check.hpp"
#include "mapgen/generate.hpp"
#include "mapgen/map_file.hpp"
#include "mapgen/picture.hpp"
#include "read/map.hpp"
#include "read/ruleset.hpp"
#include "read/sources.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::cli {
namespace {

namespace fs = std::filesystem;

constexpr int usual_realms = 4;

int realms_asked(const Call& call) {
  return static_cast<int>(call.number("realms", mapgen::fewest_realms, mapgen::most_realms).value_or(usual_realms));
}

std::string map_seed(const Call& call) { return call.text("seed").value_or(to_hex(random_secret()).substr(0, 8)); }

yaml::Node source_named(const std::string& typed) { return {.kind = yaml::Node::Kind::scalar, .text = typed}; }

Exit check_map(const Map& map) {
  std::string findings;
  const std::vector<std::string> faults = mapgen::faults_of(map);
  for (const std::string& fault : faults) text::wrap(findings, "Fault: ", fault);
  for (const std::string& warning : mapgen::warnings_of(map)) text::wrap(findings, "Warning: ", warning);
  print(fmt::format("{}\n{}", mapgen::summary_of(map), findings.empty() ? "No faults or warnings.\n" : findings));
  return faults.empty() ? Exit::done : Exit::fault;
}

Exit make_or_check_map(const Call& call) {
  if (call.words.empty()) {
    const int realms = realms_asked(call);
    const std::string seed = map_seed(call);
    const Map map = mapgen::generate(realms, seed);
    const std::string heading = mapgen::heading_for(realms, seed);
    print(call.has("svg") ? mapgen::picture_of(map, heading) : mapgen::map_file(map, heading));
    return Exit::done;
  }
  if (call.has("realms") || call.has("seed"))
    throw UsageError("--realms and --seed are for making a map; leave them out to check one");
  const Map map = read::map(read::Sources().map(source_named(call.words[0]), call.folder));
  if (!call.has("svg")) return check_map(map);
  print(mapgen::picture_of(map));
  const std::vector<std::string> faults = mapgen::faults_of(map);
  for (const std::string& fault : faults) complain(fault);
  return faults.empty() ? Exit::done : Exit::fault;
}

/// A file is named from where the command was typed, but campaign.yaml names it from its own folder.
std::string as_seen_from(const fs::path& folder, const std::string& typed, const read::Sources& sources) {
  if (fs::path(typed).is_absolute() || sources.files_read().empty()) return typed;
  return fs::proximate(fs::absolute(sources.files_read()[0]), fs::absolute(folder));
}

std::string chosen_ruleset(const Call& call, const fs::path& folder) {
  const yaml::Node name = source_named(call.text("ruleset").value_or("classic"));
  read::Sources sources;
  read::ruleset(sources.ruleset(&name, nullptr, call.folder));
  return as_seen_from(folder, name.text, sources);
}

std::string chosen_map(const Call& call, const fs::path& folder, int realms) {
  const std::string& name = call.options.at("map");
  read::Sources sources;
  const Map map = read::map(sources.map(source_named(name), call.folder));
  if (const auto faults = mapgen::faults_of(map); !faults.empty()) throw Fault(faults[0], 0, name);
  if (std::ssize(map.starts) < realms)
    throw Fault(fmt::format("it has starts for {} realms, not {}; ask for fewer, or leave out --map to have one made",
                            map.starts.size(), realms),
                0, name);
  return as_seen_from(folder, name, sources);
}

/// Players type it in their orders, so it is kept plain.
std::string campaign_name_for(const fs::path& folder) {
  const fs::path whole = (fs::absolute(folder) / "").lexically_normal();
  std::string name = text::fold(whole.parent_path().filename().string());
  std::erase_if(name,
                [](char letter) { return letter != '-' && std::isalnum(static_cast<unsigned char>(letter)) == 0; });
  name = text::fold(name.substr(0, 40));
  return name.empty() ? "campaign" : name;
}

Exit new_campaign(const Call& call) {
  const fs::path folder = (call.folder / call.words[0]).lexically_normal();
  const int realms = realms_asked(call);
  const bool makes_map = !call.has("map");
  if (fs::exists(folder) && !fs::is_directory(folder)) throw Fault("that is a file; name a folder", 0, folder);
  for (const std::string_view file : {"campaign.yaml", "campaign.db", "map.yaml"})
    if (fs::exists(fs::symlink_status(folder / file)) && (makes_map || file != "map.yaml"))
      throw Fault("that is there already; name a new folder for the campaign", 0, folder / file);

  const mapgen::NewCampaign plan{campaign_name_for(folder),
                                 chosen_ruleset(call, folder),
                                 makes_map ? "map.yaml" : chosen_map(call, folder, realms),
                                 realms,
                                 call.has("bots"),
                                 map_seed(call)};
  if (makes_map)
    text::write_file(folder / plan.map,
                     mapgen::map_file(mapgen::generate(realms, plan.seed), mapgen::heading_for(realms, plan.seed)));
  text::write_file(folder / "campaign.yaml", mapgen::campaign_file(plan));

  print(fmt::format("Wrote {}{}, for {} realms.\n", (folder / "campaign.yaml").string(),
                    makes_map ? " and its map.yaml" : "", realms));
  say(plan.bots ? "Bots play every realm. To take a seat, put your email in the place of its bot. Then:"
                : "Put your players' addresses in campaign.yaml, or give their seats to bots. Then:");
  print(
      fmt::format("  serpentwake -C {0} map {1} --svg > map.svg\n  serpentwake -C {0} start\n"
                  "  serpentwake -C {0} run\n",
                  mapgen::shell_word(folder.string()), mapgen::shell_word(plan.map)));
  return Exit::done;
}

}  // namespace

std::vector<Command> map_commands() {
  const Option realms{"realms", "N", "How many realms, from 2 to 1000; otherwise 4."};
  const Option seed{"seed", "TEXT", "Make the map from this: the same seed gives the same map. It sets no dice."};
  return {
      {"new",
       "DIR",
       "Write a campaign.yaml and a map that fits, ready to start or edit. It never overwrites a file",
       "new spring-war --realms 6",
       {realms,
        {"ruleset", "NAME", "A built-in ruleset or a file; otherwise classic."},
        {"bots", "", "Let the program play every realm."},
        seed,
        {"map", "NAME", "Use this built-in map or file, and make none."}},
       new_campaign},
      {"map",
       "[FILE]",
       "Make a map, or check one. With no FILE it prints a new map. With a file or a built-in map's name it prints a "
       "summary with any faults and warnings, and exits 1 on a fault",
       "map --realms 8 --seed gull > map.yaml",
       {realms, seed, {"svg", "", "Print a picture of the map instead."}},
       make_or_check_map},
  };
}

}  // namespace sw::cli
