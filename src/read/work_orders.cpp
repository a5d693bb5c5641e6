#include <fmt/core.h>

#include "read/order_reader.hpp"
#include "text/layout.hpp"

namespace sw::read {
namespace {

/// Which one of `keys` the order has.
std::string_view subject_of(const yaml::Node& node, const yaml::Fields& fields,
                            std::initializer_list<std::string_view> keys) {
  std::vector<std::string> given;
  std::string_view found;
  for (const std::string_view key : keys) {
    if (fields.find(key) == nullptr) continue;
    given.emplace_back(key);
    found = key;
  }
  if (given.size() > 1)
    yaml::fail(node,
               fmt::format("one order cannot have both {}; start each with a dash of its own", text::listed(given)));
  if (given.empty())
    yaml::fail(node, fmt::format("this order needs one of {}",
                                 text::listed(std::vector<std::string>(keys.begin(), keys.end()), "or")));
  return found;
}

void forbid(const yaml::Fields& fields, std::string_view key, std::string_view why) {
  if (const yaml::Node* node = fields.find(key)) yaml::fail(*node, fmt::format("{}; remove \"{}\"", why, key));
}

Defence defence_kind(const yaml::Node& node) {
  return static_cast<Defence>(yaml::choice(node, "defence", defence_ids));
}

std::optional<Count> catapult_count(const yaml::Fields& fields, Defence kind) {
  const yaml::Node* count = fields.find("count");
  if (count == nullptr) return std::nullopt;
  if (kind != Defence::catapults && yaml::integer(*count, 1, most_troops) != 1)
    forbid(fields, "count", fmt::format("a coast either has {} or has not", id_of(kind)));
  return yaml::integer(*count, 1, most_troops);
}

}  // namespace

Work build_order(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"ship", "yard", "defence", "building", "count", "at", "of"});
  const std::string_view subject = subject_of(node, fields, {"ship", "yard", "defence", "building"});
  const yaml::Node* count = fields.find("count");
  Work work;
  if (subject != "yard") forbid(fields, "of", "only a yard has a choice of material");
  if (subject == "ship") {
    work.what = work::BuildShips{lexicon.terms.ship_class(fields["ship"]),
                                 count != nullptr ? yaml::integer(*count, 1, most_ships_named) : 1};
  } else if (subject == "building") {
    forbid(fields, "count", "a country has room for one");
    work.what = work::BuildOnLand{static_cast<Building>(yaml::choice(fields["building"], "building", building_ids))};
  } else if (subject == "yard") {
    if (count != nullptr && yaml::integer(*count, 1, most_ships_named) != 1)
      forbid(fields, "count", "a coast has room for one yard");
    const yaml::Node* of = fields.find("of");
    work.what = work::BuildYard{lexicon.terms.yard_kind(fields["yard"]),
                                of == nullptr                                           ? work::Material::either
                                : yaml::choice(*of, "material", {"wood", "stone"}) == 0 ? work::Material::wood
                                                                                        : work::Material::stone};
  } else {
    const Defence kind = defence_kind(fields["defence"]);
    work.what = work::BuildDefence{kind, catapult_count(fields, kind)};
  }
  work.at = lexicon.places.place(fields["at"]);
  return work;
}

Work upgrade_order(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"at", "to"});
  return {{}, lexicon.places.place(fields["at"]), work::UpgradeYard{lexicon.terms.yard_kind(fields["to"])}};
}

Work repair_order(const Lexicon& lexicon, const yaml::Node& node) {
  using enum work::Subject;
  const yaml::Fields fields(node, {"yard", "harbour", "trebuchets", "fleet", "points"});
  const std::string_view key = subject_of(node, fields, {"yard", "harbour", "trebuchets", "fleet"});
  work::Repair repair{key == "yard" ? yard : key == "harbour" ? harbour : key == "fleet" ? fleet : trebuchets};
  if (const yaml::Node* points = fields.find("points")) repair.points = yaml::integer(*points, 1, most_troops);
  if (repair.subject != fleet) return {{}, lexicon.places.place(fields[key]), repair};
  repair.fleet = fleet_name(fields[key]);
  return {{}, {}, repair};
}

Work remove_order(const Lexicon& lexicon, const yaml::Node& node) {
  const yaml::Fields fields(node, {"defence", "count", "at"});
  const Defence kind = defence_kind(fields["defence"]);
  return {{}, lexicon.places.place(fields["at"]), work::RemoveDefence{kind, catapult_count(fields, kind)}};
}

}  // namespace sw::read
