#include "read/realm_orders.hpp"

#include <algorithm>

#include "text/words.hpp"

namespace sw::read {
namespace {

constexpr int longest_press = 2000;

RealmId listed_realm(const Lexicon& lexicon, const yaml::Node& node) {
  if (!lexicon.knows_every_realm && !lexicon.find_realm(yaml::scalar(node))) throw UnlistedRealm{node.line, node.text};
  return lexicon.realm(node);
}

RealmId other_realm(const Lexicon& lexicon, const yaml::Node& node, RealmId realm) {
  const RealmId other = listed_realm(lexicon, node);
  if (other == realm) yaml::fail(node, "that is your own realm; name another");
  return other;
}

Bundle bundle_in(const Lexicon& lexicon, const yaml::Node& node, const yaml::Fields& fields) {
  Bundle bundle{goods(fields, most_goods), lexicon.terms.ship_classes(fields.find("plans"))};
  if (const yaml::Node* prisoners = fields.find("prisoners"))
    bundle.prisoners = yaml::choice(*prisoners, "number of prisoners", {"all", "true", "yes"}) < 3;
  for (const yaml::Node& name : each(fields.find("commanders"))) bundle.commanders.insert(text::fold(yaml::name(name)));
  if (bundle == Bundle{})
    yaml::fail(node, "nothing is named here; give gold, wood, stone, plans, prisoners or commanders");
  return bundle;
}

Bundle bundle_of(const Lexicon& lexicon, const yaml::Node& node) {
  return bundle_in(lexicon, node, yaml::Fields(node, {"gold", "wood", "stone", "plans", "prisoners", "commanders"}));
}

}  // namespace

Research research_order(const Lexicon& lexicon, const yaml::Node& node) {
  std::vector<std::string_view> subjects{"ships", "meteorology", "meterology", "weather"};
  const std::size_t own_words = subjects.size();
  for (const ShipClass& kind : lexicon.rules.ships) subjects.push_back(kind.id);
  const std::size_t place = yaml::choice(node, "subject of research", subjects);
  if (place >= own_words) return {{}, false, static_cast<ShipClassId>(place - own_words)};
  return {{}, place > 0};
}

Spy spy_order(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"plans", "at", "army", "defences"});
  const std::array errands{fields.find("plans"), fields.find("army"), fields.find("defences")};
  if (std::ranges::count(errands, nullptr) != 2 || (errands[0] == nullptr) != (fields.find("at") == nullptr))
    yaml::fail(node, "a spy has one errand: {plans: liburne, at: 12}, {army: 12} or {defences: 12}");
  if (errands[0] != nullptr)
    return {{}, Errand::plans, lexicon.places.place(fields["at"]), lexicon.terms.ship_class(*errands[0])};
  return {{},
          errands[1] != nullptr ? Errand::army : Errand::defences,
          lexicon.places.place(errands[1] != nullptr ? *errands[1] : *errands[2])};
}

Exchange gift_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm) {
  const yaml::Fields fields(node, {"to", "gold", "wood", "stone", "plans", "prisoners", "commanders"});
  return {{}, other_realm(lexicon, fields["to"], realm), bundle_in(lexicon, node, fields)};
}

Exchange trade_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm) {
  const yaml::Fields fields(node, {"with", "give", "get"});
  return {{},
          other_realm(lexicon, fields["with"], realm),
          bundle_of(lexicon, fields["give"]),
          bundle_of(lexicon, fields["get"])};
}

PressOrder press_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm) {
  const yaml::Fields fields(node, {"to", "text", "anonymous"});
  const std::string to = text::fold(yaml::scalar(fields["to"]));
  const bool to_all = !lexicon.find_realm(to) && (to == "all" || to == "everyone" || to == "gazette");
  return {{},
          to_all ? std::nullopt : std::optional(other_realm(lexicon, fields["to"], realm)),
          yaml::name(fields["text"], longest_press),
          flag(fields.find("anonymous"))};
}

Proclamation proclaim_order(const Lexicon& lexicon, const yaml::Node& node, RealmId realm) {
  return {{}, other_realm(lexicon, node, realm)};
}

Agreement agree_order(const Lexicon& lexicon, const yaml::Node& list) {
  Agreement agreement;
  for (const yaml::Node& item : yaml::items(list)) agreement.winners.insert(listed_realm(lexicon, item));
  if (agreement.winners.empty()) yaml::fail(list, "name the realms that are to share the victory");
  return agreement;
}

}  // namespace sw::read
