#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

TEST_CASE("flanks that a battle plan leaves out share what is left") {
  const Game game;
  const auto flanks = [&](const std::string& plan) {
    return game.read("red", "armies: {at: 1, battle: {" + plan + "}}").armies.at(0).plan.value().flanks;
  };
  CHECK(flanks("charge: center") == std::array{30, 30, 30});
  CHECK(flanks("center: 50%") == std::array{20, 50, 20});
  CHECK(flanks("reserve: 40%") == std::array{20, 20, 20});
  CHECK(flanks("left: 20%, centre: 20%, right: 20%") == std::array{20, 20, 20});
}

TEST_CASE("land and realm orders that could be taken two ways are faults that say what to do") {
  const Game game;
  for (const auto& [file, advice] : {std::pair{"armies: {at: 1, march: 1-10-2}", "one border a month"},
                                     {"armies: {at: 1, troops: {levies: 5}}", "add \"march:\""},
                                     {"armies: {at: 1, battle: {left: 60%, centre: 60%}}", "come to 120%"},
                                     {"armies: {at: 1, battle: {reserve: 100%}}", "nobody in the line"},
                                     {"armies: {at: 1, battle: {left: 100%, charge: right}}", "that flank is empty"},
                                     {"commanders: {name: Ulla, post: rear}", "a fleet or an army"},
                                     {"commanders: {name: Ulla, fleet: Gull, army: 1}", "give one"},
                                     {"recruit: {troops: {levies: 5}, at: 1}", "one kind to an order"},
                                     {"spies: {plans: liburne}", "one errand"},
                                     {"spies: {army: 2, defences: 2}", "one errand"},
                                     {"gifts: {to: red, gold: 1}", "your own realm"},
                                     {"gifts: {to: blue, gold: 0}", "nothing is named"},
                                     {"gifts: {to: blue, prisoners: 50}", "all"},
                                     {"trades: {with: blue, give: {gold: 1}}", "get"},
                                     {"resign: maybe", "neither true nor false"}}) {
    CAPTURE(file);
    const Orders orders = game.read("red", file);
    REQUIRE(orders.faults.size() == 1);
    CHECK_THAT(orders.faults[0].text, has(advice));
  }
}

TEST_CASE("the read-back warns of orders for an army that will not be there") {
  CHECK_THAT(unwrapped(Game().check("red", "armies: {at: 4, siege: assault}").text),
             has("You will have no men in Oxmoor (4)"));
}
