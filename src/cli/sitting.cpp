#include "cli/sitting.hpp"

#include <cstdio>
#include <set>

namespace sw::cli {
namespace {

std::unique_ptr<campaign::Lock> lock_for(const Call& call, std::optional<std::chrono::seconds> patience) {
  campaign::require_campaign(call.folder);
  return patience ? std::make_unique<campaign::Lock>(call.folder, *patience) : nullptr;
}

}  // namespace

Sitting::Sitting(const Call& call, std::optional<std::chrono::seconds> patience)
    : lock_(lock_for(call, patience)), campaign_(call.folder, call.now(), lock_.get()) {}

Sitting::~Sitting() {
  std::set<std::string_view> said;
  for (const std::string& notice : campaign_.notices)
    if (said.insert(notice).second) std::fprintf(stderr, "serpentwake: %s\n", notice.c_str());
}

void Sitting::mention_drift() {
  if (const std::string& drift = campaign_.settings().drift; !drift.empty()) campaign_.notices.push_back(drift);
}

std::string Sitting::realm(const std::string& typed) {
  const auto board = campaign_.present();
  const auto found = board->lexicon().find_realm(typed);
  if (!found) throw Fault(board->lexicon().no_such_realm(typed));
  return board->world().banners[*found].id;
}

}  // namespace sw::cli
