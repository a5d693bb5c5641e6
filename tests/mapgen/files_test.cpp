#include "builtin/builtin.hpp"
#include "mapgen/campaign_file.hpp"
#include "mapgen/generate.hpp"
#include "mapgen/map_file.hpp"
#include "mapgen/picture.hpp"
#include "maps.hpp"
#include "read/founding.hpp"
#include "support/catch.hpp"
#include "text/fault.hpp"

using namespace sw;
using namespace sw::mapgen;

namespace {

Country country_with(const std::string& keys) {
  return map_from("{name: Isle, countries: [{id: 1, " + keys + "}]}").countries.rows[0];
}

}  // namespace

TEST_CASE("a country's ground is read, and is bare plains when absent") {
  const Country full =
      country_with("terrain: hills, castle: citadel, garrison: 400, outline: [[0, 0], [9, 1], [4, 7]]");
  CHECK(full.terrain == Terrain::hills);
  CHECK(full.castle == Castle::citadel);
  CHECK(full.garrison == 400);
  REQUIRE(full.outline.size() == 3);
  CHECK(full.outline[2].y == 7);

  const Country bare = country_with("name: Tern");
  CHECK(bare.terrain == Terrain::plains);
  CHECK(bare.castle == Castle::none);
  CHECK(bare.garrison == 0);

  CHECK(country_with("castle: true").castle == Castle::castle);
  CHECK(country_with("castle: false").castle == Castle::none);
  for (const char* keys : {"terrain: lava", "castle: tent", "garrison: -1", "outline: [[0, 0], [1, 1]]", "outline: 3"})
    CHECK_THROWS_AS(country_with(keys), Fault);
}

TEST_CASE("names that YAML would misread are quoted") {
  for (const std::string name : {"King's Rest", "Null", "Fen: #1, [low]", "'Tis", "Ærø"}) {
    Map map = generate(2, "gull");
    map.countries.rows[0].name = name;
    CHECK(map_from(map_file(map, "two\nlines")).countries.rows[0].name == name);
  }
}

TEST_CASE("every machine makes the larger built-in map from its seed") {
  INFO("After a change to the generator: serpentwake map --realms 12 --seed petrel > maps/rosovane.yaml");
  const bool is_same =
      builtin::find("maps/rosovane.yaml") == map_file(generate(12, "petrel"), heading_for(12, "petrel"));
  CHECK(is_same);
}

TEST_CASE("a picture keeps names as text, and needs positions") {
  Map map = generate(2, "gull");
  map.countries.rows[0].name = "Salt & <Sand>";
  CHECK(picture_of(map).find(">Salt &amp; &lt;Sand&gt;</text>") != std::string::npos);
  map.countries.rows[0].position.reset();
  CHECK_THROWS_AS(picture_of(map), Fault);
}

TEST_CASE("a new campaign can be founded as it is written") {
  const yaml::Node root = yaml::parse(campaign_file({"spring-war", "classic", "rosovane", 12, false, "gull"}));
  read::Sources sources;
  const read::Founding founded = read::founding(root, ".", sources, Digest{});
  CHECK(founded.name == "spring-war");
  CHECK(founded.world.realms.size() == 12);
}

TEST_CASE("bots take the seats in turn") {
  const yaml::Node root = yaml::parse(campaign_file({"spring-war", "classic", "map.yaml", 4, true, "gull"}));
  std::vector<std::string> kinds;
  for (const yaml::Node& realm : root.items.back().items)
    kinds.push_back(yaml::Fields(realm, {"id", "name", "bot"})["bot"].text);
  CHECK(kinds == std::vector<std::string>{"raider", "invader", "caretaker", "raider"});
}
