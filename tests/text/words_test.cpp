#include "text/words.hpp"

#include <array>
#include <vector>

#include "support/catch.hpp"

using namespace sw::text;

TEST_CASE("names fold to one form") {
  CHECK(fold("King’s  Rest") == "kings-rest");
  CHECK(fold(" _King's–rest- ") == "kings-rest");
  CHECK(fold("King´s\u00A0Re\u200Bst") == "kings-rest");
  CHECK(fold("STRASSE") == fold("Straße"));
  CHECK(fold("E\u0301ire") == "éire");
  CHECK(fold("ΝΑΥΣ") == fold("ναυς"));
  CHECK(fold("３－Ｓ") == "3-s");
  CHECK(fold("a\xFF") == "a\uFFFD");
  CHECK(fold("’ - _").empty());
}

TEST_CASE("a megabyte of accents folds") {
  std::string accents = "a";
  for (int i = 0; i < 250'000; ++i) accents += "\u0301\u0316";
  CHECK(fold(accents).starts_with("á"));
}

TEST_CASE("spellings and plurals share a stem") {
  const auto [typed, ours] = GENERATE(table<const char*, const char*>({
      {"Triremes", "trireme"},
      {"fishing boats", "fishing-boat"},
      {"fishingboat", "fishing-boat"},
      {"horse barges", "horsebarge"},
      {"armies", "army"},
      {"countries", "country"},
      {"treaties", "treaty"},
      {"spikes", "spike"},
      {"catapults", "catapult"},
      {"classes", "class"},
      {"pikeman", "pikemen"},
      {"levies", "levy"},
      {"spies", "spy"},
      {"Penteconters", "pentaconter"},
      {"defenses", "defence"},
      {"harbors", "harbour"},
      {"judge yard", "jugeyard"},
      {"judgeyards", "jugeyard"},
      {"quardrireme", "quadrireme"},
      {"serpants", "serpent"},
      {"fight till death", "fight to the death"},
      {"fight until death", "fight to the death"},
      {"run-a-harbor", "run a harbour"},
      {"ship yard", "shipyard"},
      {"boat_yards", "boatyard"},
  }));
  CHECK(stem(typed) == stem(ours));
}

TEST_CASE("different words keep different stems") {
  CHECK(stem("bireme") != stem("trireme"));
  CHECK(stem("1-3") != stem("13"));
  CHECK(stem("3-S") != stem("3"));
  CHECK(stem("until") != stem("to"));
}

TEST_CASE("a slip finds the nearest word") {
  const std::array<std::string_view, 4> ships{"bireme", "trireme", "liburne", "at"};
  CHECK(nearest("trirem", ships) == "trireme");
  CHECK(nearest("LIBRUNE", ships) == "liburne");
  CHECK_FALSE(nearest("galleon", ships));
  CHECK_FALSE(nearest("it", ships));
  CHECK_FALSE(nearest(std::string(1'000'000, 'a'), ships));
  CHECK(no_such("ship class", "trirem", ships) == "no ship class \"trirem\"; did you mean trireme?");
  CHECK(no_such("ship", "raft", ships) == "no ship \"raft\"; use bireme, trireme, liburne or at");
}

TEST_CASE("many choices are searched but not listed") {
  std::vector<std::string> names(20'000);
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = "Isle " + std::to_string(i);
  const std::vector<std::string_view> views(names.begin(), names.end());
  CHECK(nearest("Ilse 19999", views) == "Isle 19999");
  CHECK(no_such("country", "Atlantis", views) == "no country \"Atlantis\"");
}
