#include "support/catch.hpp"
#include "support/game.hpp"

using namespace sw;
using namespace sw::test;

using Rounds = std::vector<std::size_t>;

namespace {

/// Red sails from 2 for 5, and finds Blue lying at 3.
Game blockade(const std::string& red, const std::string& red_stance, const std::string& blue,
              const std::string& blue_stance) {
  Game game(no_luck);
  game.add("red", "Red", "2", red);
  game.add("blue", "Blue", "3", blue);
  game.order("Red", "do: [sail: 3-4-5], passing: " + red_stance);
  game.order("Blue", "passing: " + blue_stance);
  game.play();
  return game;
}

/// Red from 3 and Blue from 4, each a trireme, make for the other's area and on.
Game swap_with(const std::string& red_stance, const std::string& blue_stance) {
  Game game(no_luck);
  game.add("red", "Red", "3", "trireme: 1");
  game.add("blue", "Blue", "4", "trireme: 1");
  game.order("Red", "do: [sail: 4-5], passing: " + red_stance);
  game.order("Blue", "do: [sail: 3-2], passing: " + blue_stance);
  game.play();
  return game;
}

}  // namespace

TEST_CASE("run or flee against run or flee is no battle") {
  for (const std::string red : {"run", "flee"}) {
    for (const std::string blue : {"run", "flee"}) {
      const Game game = swap_with(red, blue);
      CHECK(game.seen<event::Sighted>("Red").at(0).forces.size() == 1);
      CHECK(game.rounds("Red").empty());
      CHECK(game.at("Red") == (red == "run" ? "5-S" : "3-S"));
    }
  }
}

TEST_CASE("flee against engage is no battle, but the fleet splits by speed and falls back") {
  const Game game = blockade("trireme: 1, liburne: 1", "flee", "trireme: 1", "engage");
  CHECK(game.rounds("red").empty());
  CHECK(game.ships("Red") == "a trireme");
  CHECK(game.ships("Red 2") == "a liburne");
  CHECK(game.at("Red") == "2-S");
  CHECK(game.at("Red 2") == "2-S");
  CHECK(game.refusals("Red") == Causes{Cause::broke_off});
}

TEST_CASE("flee against a chaser leaves the slower parts to be caught alone") {
  const Game game = blockade("trireme: 1, quadrireme: 1, liburne: 1", "flee", "quadrireme: 3", "engage and chase");
  CHECK(game.ships("Red") == "a trireme");
  CHECK(game.at("Red 2") == "gone");
  CHECK(game.ships("Red 3") == "a quadrireme");
  REQUIRE(game.rounds("Blue").size() == 1);
  CHECK(game.seen<event::Battle>("Blue")[0].rounds[0][1].attack == 30);
}

TEST_CASE("run against engage is one round, and the runner sails on") {
  const Game game = blockade("bireme: 1, quadrireme: 1", "run", "trireme: 2", "engage");
  CHECK(game.rounds("Red") == Rounds{1});
  CHECK(game.at("Red") == "5-S");
}

TEST_CASE("run against a chaser goes on while the runner has a slower ship") {
  const Game game = blockade("trireme: 1, bireme: 1", "run", "quadrireme: 1", "engage and chase");
  CHECK(game.rounds("Red") == Rounds{1});
  const Game caught = blockade("trireme: 1, bireme: 1", "run", "trireme: 1", "engage and chase");
  CHECK(caught.rounds("Red").at(0) > 1);
}

TEST_CASE("engage against engage goes on until one is sunk, and the victor sails on with prisoners") {
  Game game = blockade("trireme: 1", "engage and chase", "bireme: 2", "engage");
  CHECK(game.at("Blue") == "gone");
  CHECK(game.at("Red") == "5-S");
  CHECK(game.realm("red").prisoners.at(game.id("blue")).total() == 50);
}

TEST_CASE("a retreat falls back one area and ends the fleet's steps") {
  const Game game = blockade("bireme: 3, trireme: 1", "retreat at 25%", "trireme: 2", "engage");
  CHECK(game.rounds("Red") == Rounds{1});
  CHECK(game.at("Red") == "2-S");
  CHECK(game.refusals("Red") == Causes{Cause::broke_off});
}

TEST_CASE("with no stance a fleet engages, and does not retreat") {
  Game game(no_luck);
  game.add("red", "Red", "2", "trireme: 1");
  game.add("blue", "Blue", "3", "trireme: 1");
  game.order("Red", "do: [sail: 3-4]");
  game.play();
  CHECK(game.rounds("Red") == Rounds{5});
  CHECK(game.at("Red") == "gone");
  CHECK(game.at("Blue") == "gone");
  CHECK(game.realm("red").prisoners.empty());
}

TEST_CASE("a fleet that is come upon flees away from the enemy") {
  const Game game = blockade("trireme: 1", "engage", "trireme: 1", "flee");
  CHECK(game.seen<event::FellBack>("Blue").at(0).to == game.area("4-S"));
}

TEST_CASE("it is occupy when neither has both the orders and the points to leave, and then there is a round") {
  for (const char* route : {"do: [sail: 3]", "do: [wait: 4, sail: 3-4]"}) {
    Game game(no_luck);
    game.add("red", "Red", "2", "trireme: 1");
    game.add("blue", "Blue", "3", "trireme: 1");
    game.order("Red", route + std::string(", passing: run, occupy: flee"));
    game.order("Blue", "passing: run");
    game.play();
    CHECK(game.rounds("Red") == Rounds{1});
    CHECK(game.at("Red") == "2-S");
  }
}

TEST_CASE("a swap is fought on the lane, once") {
  const Game game = swap_with("run", "engage");
  CHECK(game.rounds("Red") == Rounds{1});
  CHECK(game.seen<event::Battle>("Red")[0].on_lane);
  CHECK(game.at("Red") == "5-S");
  CHECK(game.at("Blue") == "2-S");
}

TEST_CASE("after a swap, a fleet that flees, retreats or chases is back in the area that it left") {
  CHECK(swap_with("flee", "engage").at("Red") == "3-S");
  CHECK(swap_with("retreat at 0%", "engage").at("Red") == "3-S");
  const Game game = swap_with("run", "engage and chase");
  CHECK(game.at("Red") == "5-S");
  CHECK(game.at("Blue") == "4-S");
  CHECK(game.seen<event::Chased>("Blue").size() == 1);
}

TEST_CASE("a fleet is in an area until it arrives in the next") {
  for (const auto& [ships, battles] : {std::pair{"bireme: 1", 1U}, {"trireme: 1", 0U}}) {
    Game game;
    game.add("red", "Behind", "2", "trireme: 1");
    game.add("blue", "Ahead", "3", ships);
    game.order("Behind", "do: [sail: 3]");
    game.order("Ahead", "do: [sail: 4]");
    game.play();
    CHECK(game.rounds("Behind").size() == battles);
  }
}

TEST_CASE("a fleet that falls back with no points left has one point next month, and then recovers") {
  Game game(no_luck);
  game.add("red", "Red", "1", "trireme: 1");
  game.add("blue", "Blue", "6", "trireme: 1");
  game.order("Red", "do: [sail: 2-3-4-5-6], occupy: flee");
  game.play();
  CHECK(game.seen<event::FellBack>("Red").at(0).forced_march);
  game.order("Red", "do: [sail: 4-3-2-1]");
  game.play();
  CHECK(game.at("Red") == "4-S");
  game.play();
  CHECK(game.at("Red") == "1-S");
  CHECK_FALSE(blockade("trireme: 1", "flee", "trireme: 1", "engage").seen<event::FellBack>("Red").at(0).forced_march);
}

TEST_CASE("a fleet that falls back onto another enemy cannot do so again at that moment") {
  Game game(no_luck);
  game.add("red", "Red", "2", "trireme: 1");
  game.add("blue", "Front", "3", "trireme: 1");
  game.add("green", "Rear", "1", "trireme: 3");
  game.order("Red", "do: [sail: 3-4], passing: flee, occupy: flee");
  game.order("Rear", "do: [sail: 2]");
  game.play();
  CHECK(game.seen<event::FellBack>("Red").size() == 1);
  CHECK(game.at("Red") == "gone");
}

TEST_CASE("a ship below half its men does not fight") {
  Game game(no_luck);
  game.add("red", "Red", "3", "trireme: 1");
  game.add("blue", "Hulk", "3", "trireme: 1", "pikemen: 84");
  game.add("blue", "Thin", "5", "trireme: 3", "pikemen: 100");
  game.order("Red", "do: [sail: 4-5]");
  game.play();
  CHECK(game.rounds("Hulk").empty());
  CHECK(game.seen<event::Battle>("Thin").at(0).rounds[0][0].attack == 42);
  CHECK(game.ships("Thin") == "2 triremes");
}

TEST_CASE("three enemies in one area pair off until one is left") {
  Game game(no_luck);
  game.seed(GENERATE(1, 2, 3, 4));
  game.add("red", "Red", "4", "trireme: 9");
  game.add("blue", "Blue", "4", "trireme: 3");
  game.add("green", "Green", "4", "trireme: 1");
  game.play();
  CHECK(game.at("Red") == "4-S");
  CHECK(game.at("Blue") == "gone");
  CHECK(game.at("Green") == "gone");
}

TEST_CASE("allies fight as one side, unless one is at peace with the enemy") {
  Game game(no_luck);
  game.seed(GENERATE(1, 2, 3, 4));
  game.agree("blue", "green", Treaty::alliance);
  game.add("red", "Red", "4", "trireme: 3");
  game.add("blue", "Blue", "4", "trireme: 2");
  game.add("green", "Green", "4", "trireme: 2");
  SECTION("together") {
    game.play();
    CHECK(game.rounds("Red").size() == 1);
    CHECK(game.at("Red") == "gone");
  }
  SECTION("at peace") {
    game.agree("red", "green", Treaty::peace);
    game.play();
    CHECK(game.rounds("Green").empty());
    CHECK(game.at("Blue") == "gone");
  }
}

TEST_CASE("a patrol meets what crosses its beat") {
  Game game(no_luck);
  game.add("red", "Watch", "1", "trireme: 2");
  game.add("blue", "Prowler", "5", "bireme: 1");
  game.order("Watch", "do: [patrol: 1-2-3]");
  game.order("Prowler", "do: [sail: 4-3-2-1]");
  game.play();
  CHECK(game.at("Prowler") == "gone");
  CHECK(game.seen<event::Sailed>("Watch").size() == 5);
}

TEST_CASE("fleets are seen from the shore and by men afloat, but not by empty ships") {
  Game game;
  game.add("red", "Red", "6", "trireme: 1");
  game.add("green", "Empty", "7", "trireme: 1", "pikemen: 0");
  game.order("Red", "do: [sail: 7-8]");
  game.play();
  CHECK(game.seen<event::Sighted>("blue").at(0).forces.at(0).realm == game.id("red"));
  CHECK(game.seen<event::Sighted>("Red").size() == 1);
  CHECK(game.seen<event::Sighted>("green").empty());
}
