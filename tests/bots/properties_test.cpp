// What holds of every month, checked over whole campaigns of bots.

#include <algorithm>

#include "mapgen/generate.hpp"
#include "read/ruleset.hpp"
#include "study/study.hpp"
#include "support/catch.hpp"
#include "support/game.hpp"
#include "yaml/values.hpp"

namespace sw::test {
namespace {

/// Each has the same start and the same bot wherever it comes in the world's tables.
const std::vector<std::string> seat_ids{"a", "b", "c", "d", "e", "f"};

Game game_of_bots(const std::vector<std::string>& table_order) {
  read::Founding founding{
      "trial", {read::ruleset(read::Sources().ruleset(nullptr, nullptr, ".")), mapgen::generate(6, "petrel")}};
  World& world = founding.world;
  world.owners = Owners(founding.setting.map.countries.size());
  for (const Country& country : founding.setting.map.countries) world.castles.add(country.castle);
  for (const std::string& id : table_order) {
    world.banners.add({id, id});
    world.realms.add({});
  }
  const yaml::Node entry = yaml::parse("{id: seat}");
  for (const std::string& id : seat_ids) {
    const auto realm = static_cast<RealmId>(std::ranges::find(table_order, id) - table_order.begin());
    read::deal_out_starts(founding.setting, world, {{realm, &entry}}, {});
  }
  read::raise_garrisons(founding.setting, world);
  return Game(std::move(founding));
}

std::string bot_file(const Game& game, const std::string& id) {
  return bots::orders_for(study::bot_in_seat(0, id[0] - 'a'), game.view(id));
}

AllOrders bot_orders(const Game& game) {
  AllOrders all(seat_ids.size());
  for (const std::string& id : seat_ids) all[game.id(id)] = game.read(id, bot_file(game, id));
  return all;
}

}  // namespace

TEST_CASE("reordering the realms changes no report in a whole campaign of bots") {
  Game game = game_of_bots(seat_ids);
  Game reordered = game_of_bots({"d", "f", "a", "e", "c", "b"});
  while (!game.world.ending) {
    game.play(bot_orders(game));
    reordered.play(bot_orders(reordered));
    for (const std::string& id : seat_ids) REQUIRE(game.text(id) == reordered.text(id));
  }
  CHECK(game.world.month > 12);
}

TEST_CASE("nothing hidden reaches a report, a read-back or a bot in a whole campaign of bots") {
  Game game = game_of_bots(seat_ids);
  while (!game.world.ending) {
    const std::string& id = seat_ids[static_cast<std::size_t>(game.world.month) % seat_ids.size()];
    const AllOrders orders = bot_orders(game);
    Game emptied = game;
    Game richer = game;
    for (const std::string& other : seat_ids) {
      if (other == id) continue;
      emptied.realm(other) = {};
      richer.realm(other).treasury.stone += 1;
      richer.realm(other).sightings.clear();
      richer.realm(other).meteorology = 1;
    }
    emptied.world.garrisons.clear();
    emptied.world.serpents.clear();
    std::erase_if(emptied.world.coasts, [&](const auto& entry) {
      return owner_of(game.setting.map, game.world.owners, entry.first) != game.id(id);
    });
    const std::string file = bot_file(game, id);
    REQUIRE(bot_file(emptied, id) == file);
    REQUIRE(emptied.check(id, file).text == game.check(id, file).text);
    REQUIRE(game.check(id, game.form(id)).faults == 0);

    game.play(orders);
    richer.play(orders);
    REQUIRE(richer.json(id) == game.json(id));
  }
}

}  // namespace sw::test
