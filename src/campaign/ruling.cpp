#include "campaign/ruling.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "campaign/confiscation.hpp"
#include "read/founding.hpp"
#include "read/holdings.hpp"
#include "read/ruleset.hpp"
#include "report/words.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::campaign {
namespace {

constexpr int longest_words = 4000;

/// "at 1-S, ships (bireme 1, trireme 2)"
std::string in_words(const yaml::Node& node) {
  std::string words = node.items.empty() ? node.text : "";
  for (const yaml::Node& item : node.items) {
    if (!words.empty()) words += ", ";
    if (node.kind == yaml::Node::Kind::map) words += item.key + " ";
    words += item.items.empty() ? in_words(item) : "(" + in_words(item) + ")";
  }
  return text::one_line(words);
}

/// An item of the ruling in its own words, less the realm that it is for.
std::string in_brief(const yaml::Node& item) {
  std::string words;
  for (const yaml::Node& entry : item.items)
    if (text::stem(entry.key) != "realm")
      words += fmt::format("{}{}: {}", words.empty() ? "" : "; ", text::one_line(entry.key), in_words(entry));
  return words;
}

class Ruling {
 public:
  Ruling(archive::Chapter& chapter, const yaml::Node& root)
      : chapter_(chapter), world_(chapter.world), root_(root), fields_(ruling_fields(root)) {}

  void apply(const Digest& secret) {
    const std::string reason = yaml::name(fields_["reason"], longest_words);
    if (const yaml::Node* rules = fields_.find("rules")) change_rules(*rules);
    for (const yaml::Node& item : read::each(fields_.find("add"))) add_realm(item, secret);
    const read::Lexicon lexicon(*chapter_.setting, world_.banners);
    for (const yaml::Node& item : read::each(fields_.find("take"))) take(lexicon, item);
    for (const yaml::Node& item : read::each(fields_.find("give"))) give(lexicon, item);
    for (const yaml::Node& item : read::each(fields_.find("move"))) move(lexicon, item);
    for (const yaml::Node& item : read::each(fields_.find("modifiers"))) modify(lexicon, item);
    for (const yaml::Node& item : read::each(fields_.find("replace")))
      private_[lexicon.realm(yaml::Fields(item, {"realm", "email"})["realm"])].emplace_back(
          "This realm has a new player.");
    if (const yaml::Node* words = fields_.find("announce")) public_.push_back(yaml::name(*words, longest_words));
    if (read::flag(fields_.find("end"))) {
      world_.ending.emplace();
      public_.emplace_back("The campaign is at an end.");
    }
    if (public_.empty() && private_.empty())
      yaml::fail(root_,
                 "this ruling does nothing; add give, take, move, add, replace, rules, modifiers, end or announce");

    // The reason may speak of what only some realms should know.
    std::string for_all = "From the referee:";
    for (const std::string& part : public_) for_all += " " + part;
    if (private_.empty()) for_all += " Reason: " + reason;
    if (!public_.empty()) chapter_.events.push_back({.what = event::Ruled{for_all}});
    for (const RealmId realm : world_.realms.ids()) {
      const auto own = private_.find(realm);
      if (own == private_.end() && public_.empty()) continue;
      std::string words = for_all;
      for (const std::string& part : own == private_.end() ? std::vector<std::string>{} : own->second)
        words += " " + part;
      tell(realm, event::Ruled{own == private_.end() ? words : words.append(" Reason: ").append(reason)});
    }
  }

 private:
  void tell(RealmId realm, Happening what) { chapter_.events.push_back({{{realm}}, {}, {}, {}, std::move(what)}); }

  void book(RealmId realm, const Goods& goods) {
    world_.realms[realm].treasury += goods;
    if (goods != Goods{}) tell(realm, event::Booked{event::Account::rulings, goods});
  }

  static yaml::Fields goods_fields(const yaml::Node& item) {
    std::vector<std::string_view> keys{"realm"};
    keys.insert(keys.end(), read::holding_keys.begin(), read::holding_keys.end());
    return {item, keys};
  }

  void change_rules(const yaml::Node& changes) {
    yaml::entries(changes);
    yaml::Node tree = yaml::parse(chapter_.setting->rules.source, "the rules in force");
    yaml::overlay(tree, changes);
    chapter_.setting = std::make_shared<const Setting>(Setting{read::ruleset(tree), chapter_.setting->map});
    public_.push_back(fmt::format("The house rules have changed ({}).", in_brief(changes)));
  }

  void hand_over(const read::Lexicon& lexicon, RealmId realm, const yaml::Node* countries) {
    for (const yaml::Node& node : read::each(countries)) {
      const CountryId country = lexicon.places.country(node);
      const auto loser = std::exchange(world_.owners[country], realm);
      world_.garrisons.erase(country);
      if (loser && loser != realm)
        private_[*loser].push_back(
            fmt::format("{} is taken from you.", report::capital(report::words_for(chapter_.setting->map, country))));
      for (const AreaId coast : chapter_.setting->map.countries[country].coasts)
        world_.realms[realm].surveys.erase(coast);
    }
  }

  void add_realm(const yaml::Node& item, const Digest& secret) {
    const yaml::Fields fields = read::realm_fields(item);
    const Banner banner = read::banner(fields);
    const read::Lexicon before(*chapter_.setting, world_.banners);
    if (before.find_realm(banner.id) || before.find_realm(banner.name))
      yaml::fail(item, "another realm has that id or name; give each its own");
    world_.banners.add(banner);
    const RealmId realm = world_.realms.add({read::goods(fields, read::most_goods)});
    hand_over(before, realm, fields.find("countries"));
    if (fields.find("countries") == nullptr) read::deal_out_starts(*chapter_.setting, world_, {{realm, &item}}, secret);
    read::give_holdings(*chapter_.setting, before, world_, realm, fields);
    public_.push_back(fmt::format("{} ({}) has joined the campaign.", banner.name, banner.id));
  }

  void give(const read::Lexicon& lexicon, const yaml::Node& item) {
    const yaml::Fields fields = goods_fields(item);
    const RealmId realm = lexicon.realm(fields["realm"]);
    book(realm, read::goods(fields, read::most_goods));
    hand_over(lexicon, realm, fields.find("countries"));
    read::give_holdings(*chapter_.setting, lexicon, world_, realm, fields);
    private_[realm].push_back(fmt::format("Given to you: {}.", in_brief(item)));
  }

  void take(const read::Lexicon& lexicon, const yaml::Node& item) {
    const yaml::Fields fields = goods_fields(item);
    const RealmId realm = lexicon.realm(fields["realm"]);
    const Goods goods = read::goods(fields, read::most_goods);
    if (world_.realms[realm].treasury.buys(1, goods) == 0)
      yaml::fail(item, fmt::format("that realm has only {}", report::words_for(world_.realms[realm].treasury)));
    book(realm, -goods);
    confiscate(*chapter_.setting, lexicon, world_, realm, fields);
    private_[realm].push_back(fmt::format("Taken from you: {}.", in_brief(item)));
  }

  void move(const read::Lexicon& lexicon, const yaml::Node& item) {
    const yaml::Fields fields(item, {"realm", "fleet", "to"});
    const RealmId realm = lexicon.realm(fields["realm"]);
    Fleet& fleet = *fleet_named(world_.realms[realm], fields["fleet"]);
    fleet.at = lexicon.places.area(fields["to"]);
    fleet.unfinished.clear();
    private_[realm].push_back(
        fmt::format("{} is moved to {}.", fleet.name, report::words_for(chapter_.setting->map, fleet.at)));
  }

  void modify(const read::Lexicon& lexicon, const yaml::Node& item) {
    const yaml::Fields fields(item, {"realm", "at", "add"});
    const RealmId realm = lexicon.realm(fields["realm"]);
    const CountryId country = lexicon.places.country(fields["at"]);
    const int added = world_.realms[realm].modifiers[country] = read::small_number(fields["add"], -20, 20);
    private_[realm].push_back(fmt::format("Your army fights at {:+} in {} this month.", added,
                                          report::words_for(chapter_.setting->map, country)));
  }

  archive::Chapter& chapter_;
  World& world_;
  const yaml::Node& root_;
  const yaml::Fields fields_;
  std::vector<std::string> public_;
  std::map<RealmId, std::vector<std::string>> private_;
};

}  // namespace

yaml::Fields ruling_fields(const yaml::Node& root) {
  return {root, {"reason", "month", "announce", "give", "take", "move", "add", "replace", "rules", "modifiers", "end"}};
}

void apply_ruling(archive::Chapter& chapter, const yaml::Node& root, const Digest& secret) {
  Ruling(chapter, root).apply(secret);
}

std::vector<std::string> apply_rulings(archive::Chapter& chapter, std::span<const archive::Entry> entries,
                                       const Digest& secret) {
  std::vector<std::string> lapses;
  for (const archive::Entry& entry : entries) {
    if (entry.kind != archive::Entry::Kind::ruling) continue;
    archive::Chapter amended = chapter;
    try {
      apply_ruling(amended, yaml::parse(entry.text), secret);
      chapter = std::move(amended);
    } catch (const Fault& fault) {
      lapses.push_back(
          fmt::format("a ruling for month {} no longer fits the game, and has lapsed: {}", entry.month, fault.cause()));
    }
  }
  return lapses;
}

}  // namespace sw::campaign
