#include "cli/study_commands.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "mapgen/generate.hpp"
#include "read/ruleset.hpp"
#include "read/sources.hpp"
#include "study/summary.hpp"
#include "text/layout.hpp"

namespace sw::cli {
namespace {

Exit study_balance(const Call& call) {
  constexpr int most_campaigns = 100'000;
  study::Plan plan;
  plan.campaigns = static_cast<int>(call.number("campaigns", 1, most_campaigns).value_or(plan.campaigns));
  plan.realms =
      static_cast<int>(call.number("realms", mapgen::fewest_realms, mapgen::most_realms).value_or(plan.realms));
  plan.seed = text::one_line(call.text("seed").value_or(to_hex(random_secret()).substr(0, 8)));

  const yaml::Node name{.kind = yaml::Node::Kind::scalar, .text = call.text("ruleset").value_or("classic")};
  const Rules rules = read::ruleset(read::Sources().ruleset(&name, nullptr, call.folder));

  const bool watched = isatty(STDERR_FILENO) != 0;
  const study::Findings findings = study::conduct(rules, plan, [&](int done) {
    if (watched) fmt::print(stderr, "\rPlayed {} of {}{}", done, plan.campaigns, done == plan.campaigns ? "\n" : "");
  });
  print(call.has("json") ? study::json_summary(findings) : study::text_summary(findings));
  return Exit::done;
}

}  // namespace

std::vector<Command> study_commands() {
  return {{"study",
           "",
           "Play many campaigns of bots on generated maps, and report how well the game is balanced",
           "study --campaigns 50 --seed tern",
           {{"campaigns", "N", "How many to play; otherwise 200."},
            {"realms", "N", "How many bots in each; otherwise 8."},
            {"seed", "TEXT", "For the maps and the dice. The same seed gives the same figures."},
            {"ruleset", "NAME", "A built-in ruleset or a file; otherwise classic."},
            {"json", "", "Print the figures as JSON."}},
           study_balance}};
}

}  // namespace sw::cli
