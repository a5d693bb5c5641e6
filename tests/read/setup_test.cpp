#include "read/known_world.hpp"
#include "read/ruleset.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"
#include "support/scratch.hpp"

using namespace sw;
using namespace sw::test;

namespace {

using Faults = std::vector<std::pair<const char*, const char*>>;

std::string campaign_with(const std::string& lines) { return "name: trial\nmap: map.yaml\n" + lines; }

constexpr const char* one_realm = "realms: [{id: red, countries: [1]}]";

}  // namespace

TEST_CASE("a fault in a map gives its file, line and cause") {
  for (const auto& [line, cause] : Faults{{"lanes: [[1-S, 2-N]]", "no coast \"2-N\"; that country has 2-S and 2-E"},
                                          {"lanes: [[1, 2]]", "\"2\" could mean 2-S or 2-E"},
                                          {"lanes: [[1-S, 1-S]]", "a lane must join two different areas"},
                                          {"lanes: [[1-S]]", "a lane joins two areas"},
                                          {"seas: [{id: 1-s}]", "\"1-s\" already means the place on line 2"},
                                          {"seas: [{id: D1, at: [1]}]", "a position is two numbers"},
                                          {"starts: [[1], [2, 1]]", "that country is in two starting positions"},
                                          {"sees: []", "no key \"sees\"; did you mean seas?"}}) {
    const std::string map =
        std::string("name: Strait\ncountries: [{id: 1, coasts: [S]}, {id: 2, coasts: [S, E]}]\n") + line;
    CHECK_THAT(fault_of([&] { found(campaign_with(one_realm), map); }), has(std::string("map.yaml, line 3: ") + cause));
  }
}

TEST_CASE("a fault in a house rule gives its file, line and cause") {
  for (const auto& [rule, cause] : Faults{{"ships: {trireme: {move: 0}}", "\"0\" is out of range"},
                                          {"ships: {trireme: {gold: -1}}", "\"-1\" is out of range"},
                                          {"ships: {raft: {number: 1}}", "\"men\" is missing"},
                                          {"weather: {storm_chance: 0.5}", "\"0.5\" needs a percent sign"},
                                          {"weather: {seasons: [100%]}", "give twelve percentages"},
                                          {"serpents: {cuont: 1}", "no key \"cuont\"; did you mean count?"},
                                          {"yards: {boatyard: {builds: [raft]}}", "no ship class \"raft\""},
                                          {"battle: {model: modern}", "no battle model \"modern\""}})
    CHECK_THAT(fault_of([&] { found(campaign_with(std::string("rules: {") + rule + "}\n" + one_realm)); }),
               has(std::string("campaign.yaml, line 3: ") + cause));
}

TEST_CASE("a fault in a realm gives its file, line and cause") {
  for (const auto& [realm, cause] : Faults{
           {"id: RED, countries: []", "another realm has that id or name"},
           {"id: referee, countries: []", "that id is kept for a report"},
           {"id: ../blue, countries: []", "\"../blue\" cannot be an id"},
           {"id: blue", "the map has 0 free starting positions"},
           {"id: blue, countries: [1]", "\"1\" belongs to"},
           {"id: blue, countries: [2], gold: -1", "\"-1\" is out of range"},
           {"id: blue, countries: [2], yards: [{at: 3, kind: boatyard}]", "3-S is not a coast of blue"},
           {"id: blue, countries: [2], harbours: [{at: 2, ships: {bireme: 60000}}]", "a realm may have at most 50,000"},
           {"id: blue, countries: [], fleets: [{name: A, at: 2, ships: {bireme: 1}, troops: {levies: 101}}]",
            "these ships have room for only 100"}}) {
    const std::string fault =
        fault_of([&] { found(campaign_with(std::string("realms:\n- {id: red, countries: [1]}\n- {") + realm + "}")); });
    CHECK(fault.starts_with("campaign.yaml, line "));
    CHECK_THAT(fault, has(cause));
  }
}

TEST_CASE("a ruleset can extend another, but not in a circle") {
  const Scratch folder;
  text::write_file(folder / "swift.yaml", "extends: classic\nships: {trireme: {move: 7}}");
  text::write_file(folder / "round.yaml", "extends: round.yaml");
  text::write_file(folder / "wrong.yaml", "extends: swift.yaml\nconquest: {men: none}");
  const auto rules_in = [&](const std::string& name) {
    const yaml::Node node = yaml::parse(name);
    return read::ruleset(read::Sources().ruleset(&node, nullptr, folder.path()));
  };
  CHECK(rules_in("swift.yaml").ships[ShipClassId{3}].move == Points::whole(7));
  CHECK(rules_in("swift.yaml").ships[ShipClassId{3}].attack == 42);
  CHECK_THAT(fault_of([&] { rules_in("round.yaml"); }), has("in a circle"));
  CHECK_THAT(fault_of([&] { rules_in("wrong.yaml"); }), has("wrong.yaml, line 2"));
  CHECK_THAT(fault_of([&] { rules_in("clasic"); }), has("those built in are: classic"));
}

TEST_CASE("a realm that lists no countries gets a starting position, whatever its place in the file") {
  const std::string map = "{name: Two, countries: [{id: 1, coasts: [S]}, {id: 2, coasts: [S]}], starts: [[1], [2]]}";
  const Game one(found(campaign_with("realms: [{id: red}, {id: blue}]"), map));
  const Game other(found(campaign_with("realms: [{id: blue}, {id: red}]"), map));
  CHECK(one.json("red") == other.json("red"));
  CHECK_THAT(one.text("red"), has("2 pentaconters and 2 biremes"));
}

TEST_CASE("a file that is not a realm's report is told apart") {
  CHECK_THAT(fault_of([] { read::known_world(yaml::parse("{month: 1}")); }), has("not a realm's JSON report"));
}
