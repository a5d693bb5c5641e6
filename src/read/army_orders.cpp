#include "read/army_orders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "read/order_reader.hpp"
#include "text/words.hpp"

namespace sw::read {
namespace {

int whole_percent(const yaml::Node& node) {
  const Percent part = percent(node);
  if (part.hundredths % 100 != 0) yaml::fail(node, "give a whole percentage here");
  return part.hundredths / 100;
}

std::uint8_t flank_named(const yaml::Node& node) {
  const auto place = yaml::choice(node, "flank", {"left", "centre", "right", "center"});
  return static_cast<std::uint8_t>(place == 3 ? 1 : place);
}

SiegePlan siege_plan(const yaml::Node& node) {
  SiegePlan plan;
  if (node.kind == yaml::Node::Kind::scalar) {
    plan.assault = yaml::choice(node, "way to take a castle", {"starve", "assault"}) == 1;
    return plan;
  }
  const yaml::Fields fields(node, {"build", "assault", "screen"});
  if (const yaml::Node* engines = fields.find("build")) plan.build = siege_engines(*engines);
  plan.assault = flag(fields.find("assault"));
  plan.screen = flag(fields.find("screen"), true);
  return plan;
}

}  // namespace

std::vector<SiegeEngine> siege_engines(const yaml::Node& list) {
  std::vector<SiegeEngine> engines;
  for (const yaml::Node& item : yaml::items(list))
    if (const auto engine = static_cast<SiegeEngine>(yaml::choice(item, "siege engine", siege_engine_ids));
        std::ranges::count(engines, engine) == 0)
      engines.push_back(engine);
  return engines;
}

BattlePlan battle_plan(const yaml::Node& node) {
  const yaml::Fields fields(node, {"left", "centre", "center", "right", "reserve", "charge", "behind_walls"});
  if (fields.find("centre") != nullptr && fields.find("center") != nullptr)
    yaml::fail(node, "the centre is given twice");
  const std::array given{fields.find("left"),
                         fields.find("centre") != nullptr ? fields.find("centre") : fields.find("center"),
                         fields.find("right")};
  BattlePlan plan;
  int left = 100;
  for (std::size_t flank = 0; flank < flank_count; ++flank)
    left -= plan.flanks[flank] = given[flank] == nullptr ? 0 : whole_percent(*given[flank]);
  auto open = static_cast<int>(std::ranges::count(given, nullptr));
  const yaml::Node* reserve = fields.find("reserve");
  left -= reserve != nullptr ? whole_percent(*reserve)
          : open == 0        ? std::max(left, 0)
                             : std::clamp(left, 0, BattlePlan{}.reserve());
  if (left < 0 || (open == 0 && left > 0))
    yaml::fail(node, fmt::format("the flanks and the reserve come to {}%; make it 100%", 100 - left));
  for (std::size_t flank = 0; flank < flank_count; ++flank)
    if (given[flank] == nullptr) left -= plan.flanks[flank] = left / open--;
  if (plan.reserve() == 100) yaml::fail(node, "that leaves nobody in the line; put some men on the flanks");
  if (const yaml::Node* charge = fields.find("charge")) {
    plan.charge = flank_named(*charge);
    if (plan.flanks[*plan.charge] == 0) yaml::fail(*charge, "that flank is empty; give it a share for the horse");
  }
  plan.behind_walls = flag(fields.find("behind_walls"));
  return plan;
}

ArmyOrder army_order(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"at", "march", "troops", "battle", "siege"});
  ArmyOrder order{{}, lexicon.places.place(fields["at"])};
  if (const yaml::Node* march = fields.find("march")) {
    const std::vector<Place> route = lexicon.places.route(*march);
    if (route.size() > 2 || (route.size() == 2 && route[0] != order.at))
      yaml::fail(*march, "an army marches over one border a month; name just the next country");
    order.march = route.back();
  }
  if (const yaml::Node* troops = fields.find("troops"); troops != nullptr && text::fold(troops->text) != "all") {
    if (!order.march) yaml::fail(*troops, "\"troops\" says who marches; add \"march:\" and the country");
    order.troops = lexicon.terms.troops(troops);
    if (order.troops->empty()) yaml::fail(*troops, "that is nobody; give a number above 0");
  }
  if (const yaml::Node* plan = fields.find("battle")) order.plan = battle_plan(*plan);
  if (const yaml::Node* plan = fields.find("siege")) order.siege_plan = siege_plan(*plan);
  return order;
}

Recruitment recruit_order(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"troops", "count", "at"});
  if (fields["troops"].kind == yaml::Node::Kind::map)
    yaml::fail(fields["troops"], "recruit one kind to an order, as in {troops: pikemen, count: 100, at: 1}");
  return {{},
          lexicon.places.place(fields["at"]),
          lexicon.terms.troop_kind(fields["troops"]),
          yaml::integer(fields["count"], 1, most_troops)};
}

Appointment commander_order(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"name", "fleet", "army", "post"});
  Appointment order{{}, yaml::name(fields["name"])};
  if (const yaml::Node* fleet = fields.find("fleet")) order.fleet = fleet_name(*fleet);
  if (const yaml::Node* army = fields.find("army")) order.army = lexicon.places.place(*army);
  if (order.army && !order.fleet.empty()) yaml::fail(node, "a commander leads either a fleet or an army; give one");
  if (const yaml::Node* post = fields.find("post")) {
    if (!order.army && order.fleet.empty()) yaml::fail(*post, "a post is with a fleet or an army; name it too");
    if (text::fold(post->text) != "center") order.post = static_cast<Post>(yaml::choice(*post, "post", post_ids));
  }
  return order;
}

CountryOrder scout_order(const Lexicon& lexicon, const yaml::Node& node) {
  return {{}, lexicon.places.place(node.kind == yaml::Node::Kind::map ? yaml::Fields(node, {"at"})["at"] : node)};
}

}  // namespace sw::read
