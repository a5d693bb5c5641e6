// Writes a campaign for the benchmark, with orders for month 1: make_game DIR REALMS FLEETS-EACH SEED [crowded]
//
// The map is a ring of realms, each with a shore of 16 countries and 6 areas of open sea off it. Fleets sail at random
// from their own shore, so that neighbours meet; in a crowded game they all start in, or next to, one area.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "dice/dice.hpp"
#include "text/files.hpp"

namespace {

constexpr int shore_each = 16;
constexpr int seas_each = 6;
constexpr int owned_each = 8;

class GameMaker {
 public:
  GameMaker(int realms, int fleets, std::string_view seed, bool crowded)
      : realms_(realms),
        fleets_(fleets),
        crowded_(crowded),
        coasts_(realms * shore_each),
        dice_(sw::secret_from(seed)),
        lanes_(static_cast<std::size_t>(realms) * (shore_each + seas_each)) {}

  void write(const std::filesystem::path& folder) {
    sw::text::write_file(folder / "map.yaml", map());
    std::string campaign = "name: bench\nmap: map.yaml\nreports: [text, json]\nreferee: referee@example.org\nrealms:\n";
    for (int realm = 0; realm < realms_; ++realm) {
      std::string orders = fmt::format(
          "campaign: bench\nrealm: r{}\nmonth: 1\nbuild:\n  - {{ship: trireme, count: {}, at: {}}}\nfleets:\n", realm,
          dice_.roll(10), id(realm * shore_each));
      campaign += holdings(realm);
      for (int fleet = 0; fleet < fleets_; ++fleet) add_fleet(realm, fleet, campaign, orders);
      sw::text::write_file(folder / fmt::format("orders/0001/r{}.yaml", realm), orders);
    }
    sw::text::write_file(folder / "campaign.yaml", campaign);
  }

 private:
  std::string id(int area) const {
    return area < coasts_ ? fmt::format("{}-S", area + 1) : fmt::format("D{}", area - coasts_ + 1);
  }

  std::string map() {
    std::string text = "name: The Ring\ncountries:\n";
    for (int country = 1; country <= coasts_; ++country)
      text += fmt::format("  - {{id: {0}, name: Land {0}, coasts: [S], income: {{gold: 2500, wood: 300}}}}\n", country);
    const int seas = realms_ * seas_each;
    text += "seas:\n";
    for (int sea = 1; sea <= seas; ++sea) text += fmt::format("  - {{id: D{0}, name: Sea {0}}}\n", sea);
    text += "lanes:\n";
    const auto join = [&](int one, int other) {
      lanes_[static_cast<std::size_t>(one)].push_back(other);
      lanes_[static_cast<std::size_t>(other)].push_back(one);
      text += fmt::format("  - [{}, {}]\n", id(one), id(other));
    };
    for (int coast = 0; coast < coasts_; ++coast) {
      join(coast, (coast + 1) % coasts_);
      if (coast % 2 == 0) join(coast, coasts_ + coast * seas_each / shore_each);
    }
    for (int sea = 0; sea < seas; ++sea) join(coasts_ + sea, coasts_ + (sea + 1) % seas);
    return text;
  }

  std::string holdings(int realm) const {
    std::vector<int> countries;
    for (int i = 1; i <= owned_each; ++i) countries.push_back(realm * shore_each + i);
    return fmt::format(
        "  - id: r{0}\n    email: r{0}@example.org\n    gold: 100000\n    wood: 50000\n    plans: [trireme]\n    "
        "countries: [{1}]\n"
        "    yards: [{{at: {2}, kind: shipyard}}]\n    defences: [{{at: {2}, catapults: 150}}]\n    fleets:\n",
        realm, fmt::join(countries, ", "), id(realm * shore_each));
  }

  void add_fleet(int realm, int fleet, std::string& campaign, std::string& orders) {
    int at = crowded_ ? coasts_ + dice_.roll(2) - 1 : realm * shore_each + dice_.roll(owned_each) - 1;
    const int triremes = dice_.roll(3);
    const int biremes = dice_.roll(3) - 1;
    campaign +=
        fmt::format("      - {{name: Fleet {}, at: {}, ships: {{trireme: {}, bireme: {}}}, troops: {{pikemen: {}}}}}\n",
                    fleet + 1, id(at), triremes, biremes, triremes * 170 + biremes * 100);
    std::vector<std::string> route;
    for (int lanes = 1 + dice_.roll(3); lanes > 0; --lanes) {
      const auto& next = lanes_[static_cast<std::size_t>(at)];
      at = next[dice_.place(next.size())];
      route.push_back(id(at));
    }
    orders += fmt::format("  - name: Fleet {}\n    do: [{{sail: {}}}]\n    weather: ride out\n", fleet + 1,
                          fmt::join(route, "-"));
    if (dice_.roll(4) == 1) orders += "    passing: engage and chase, retreat at 50%\n";
  }

  int realms_;
  int fleets_;
  bool crowded_;
  int coasts_;
  sw::Dice dice_;
  std::vector<std::vector<int>> lanes_;
};

}  // namespace

int main(int count, char** arguments) {
  try {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    GameMaker(std::stoi(words.at(1)), std::stoi(words.at(2)), words.at(3), words.size() > 4).write(words[0]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "make_game DIR REALMS FLEETS-EACH SEED [crowded]: %s\n", error.what());
    return 2;
  }
}
