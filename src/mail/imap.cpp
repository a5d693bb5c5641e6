#include <fmt/core.h>

#include <tuple>

#include "mail/ascii.hpp"
#include "mail/headers.hpp"
#include "mail/imap_folders.hpp"
#include "mail/imap_session.hpp"
#include "mail/letter.hpp"
#include "mail/mailbox.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::mail {
namespace {

/// Most messages fit in this, and so cost one exchange. So do the headers of an oversized one.
constexpr std::size_t first_helping = std::size_t{256} << 10;

/// From `INTERNALDATE " 1-Feb-2027 18:00:00 +0000"`.
std::optional<clocks::Time> internal_date(const ImapResponse& response) {
  constexpr std::string_view label = "internaldate \"";
  const auto at = ascii::lower(response.text).find(label);
  if (at == ascii::npos) return std::nullopt;
  std::string date = response.text.substr(at + label.size());
  date = date.substr(0, date.find('"'));
  for (std::size_t i = 0; i < std::min<std::size_t>(date.size(), 7); ++i)
    if (date[i] == '-') date[i] = ' ';
  return Headers("Date: " + date).date();
}

/// The cursor has a line for each folder: the stem of its messages' ids, then the lowest UID that may be unseen.
class ImapMailbox : public Mailbox {
 public:
  explicit ImapMailbox(Imap imap) : imap_(std::move(imap)) {}

  Poll fetch(const std::string& cursor, const Seen& seen, const Take& take) override {
    session_.reset();
    std::vector<Place> places;
    std::vector<Waiting> waiting;
    for (const ImapFolder& folder : folders_to_read(session(), imap_)) {
      places.push_back({folder, examine(folder)});
      list_new(places.back(), places.size() - 1, cursor, seen, waiting);
    }
    std::ranges::sort(waiting, {}, [](const Waiting& one) { return std::tie(one.time, one.place, one.uid); });

    Poll poll;
    std::chrono::steady_clock::duration wasted{};
    for (const auto& [index, uid, time] : waiting) {
      Place& place = places[index];
      if (selected_ != place.stem && examine(place.folder) != place.stem)
        throw TryLater(fmt::format("the folder {} was rebuilt while it was being read", place.folder.name));
      Arrival arrival{.id = place.id_of(uid), .time = time};
      const auto started = std::chrono::steady_clock::now();
      try {
        download(uid, arrival);
      } catch (const TryLater& trouble) {
        // Servers hang up over one bad message. If it is the server that is down, connecting again will tell.
        wasted += std::chrono::steady_clock::now() - started;
        if (wasted > 3 * imap_.server.time_limit) throw;
        session_.reset();
        session();
        poll.unreadable.push_back({arrival.id, trouble.what()});
        place.next_uid = std::min(place.next_uid, uid);
        continue;
      }
      take(arrival);
    }
    session_.reset();
    for (const Place& place : places) poll.cursor += place.id_of(place.next_uid) + "\n";
    return poll;
  }

  std::string test() override {
    session_.reset();
    std::vector<std::string> names;
    for (const ImapFolder& folder : folders_to_read(session(), imap_)) {
      examine(folder);
      names.push_back(folder.name);
    }
    session_.reset();
    return fmt::format("reading {} at {} as {}", text::listed(names), imap_.server.url, imap_.server.user);
  }

 private:
  struct Place {
    ImapFolder folder;
    std::string stem;
    std::uint64_t next_uid = 1;

    std::string id_of(std::uint64_t uid) const { return stem + std::to_string(uid); }
  };

  struct Waiting {
    std::size_t place;
    std::uint64_t uid;
    clocks::Time time;
  };

  ImapSession& session() {
    if (!session_) {
      selected_.clear();
      session_.emplace(imap_.server);
    }
    return *session_;
  }

  ImapAnswer demand(const std::string& command, const std::string& what) {
    ImapAnswer answer = session().ask(command);
    if (!answer.ok) throw TryLater(fmt::format("{} does not give {}: {}", imap_.server.url, what, answer.words));
    return answer;
  }

  /// Opens a folder for reading only, and gives the stem of its ids. UIDs mean nothing outside one account, folder and
  /// UIDVALIDITY; the port is left out, so that a change to it does not make old mail new.
  std::string examine(const ImapFolder& folder) {
    std::optional<std::uint64_t> validity;
    is_empty_ = false;
    for (const auto& response : demand("EXAMINE " + folder.on_wire, "the folder " + folder.name).responses) {
      if (const auto number = response.number_after("[UIDVALIDITY ")) validity = number;
      if (ascii::is_any(response.text, {"* 0 exists"})) is_empty_ = true;
    }
    if (!validity) throw TryLater(fmt::format("{} gives no UIDVALIDITY for {}", imap_.server.url, folder.name));
    std::string host = imap_.server.url.substr(imap_.server.url.find("://") + 3);
    if (!host.ends_with(']')) host = host.substr(0, host.rfind(':'));
    selected_ = fmt::format("imap:{}@{}/{}/{}/", imap_.server.user, host, folder.on_wire, *validity);
    return selected_;
  }

  void list_new(Place& place, std::size_t index, const std::string& cursor, const Seen& seen,
                std::vector<Waiting>& waiting) {
    const std::uint64_t first = ImapResponse{cursor}.number_after(place.stem).value_or(1);
    place.next_uid = first;
    if (is_empty_) return;
    const auto answer =
        demand(fmt::format("UID FETCH {}:* (UID INTERNALDATE)", first), "a list of " + place.folder.name);
    for (const auto& response : answer.responses) {
      const auto uid = response.number_after("UID ");
      // The range always takes in the last message, however old, and news of other readers' flags may come unasked.
      if (!uid || *uid < first || !ascii::contains(ascii::lower(response.text), "internaldate")) continue;
      place.next_uid = std::max(place.next_uid, *uid + 1);
      if (seen(place.id_of(*uid))) continue;
      const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
      waiting.push_back({index, *uid, internal_date(response).value_or(now)});
    }
  }

  ImapResponse first_bytes(std::uint64_t uid, std::size_t count) {
    auto answer = demand(fmt::format("UID FETCH {} (RFC822.SIZE BODY.PEEK[]<0.{}>)", uid, count), "the message");
    for (auto& response : answer.responses) {
      if (response.number_after("RFC822.SIZE ") == 0 && !response.literal) response.literal = "";
      if (response.literal) return std::move(response);
    }
    throw TryLater(fmt::format("{} lists the message but does not give it", imap_.server.url));
  }

  void download(std::uint64_t uid, Arrival& arrival) {
    ImapResponse response = first_bytes(uid, first_helping);
    arrival.too_large = response.number_after("RFC822.SIZE ") > message_limit;
    // Some servers only estimate the size, so the bytes have the last word.
    if (!arrival.too_large && response.literal->size() >= first_helping) response = first_bytes(uid, message_limit + 1);
    arrival.bytes = std::move(*response.literal);
    arrival.too_large = arrival.too_large || arrival.bytes.size() > message_limit;
    if (arrival.too_large) arrival.bytes.resize(head_of(arrival.bytes).size());
  }

  Imap imap_;
  std::optional<ImapSession> session_;
  std::string selected_;
  bool is_empty_ = false;
};

}  // namespace

std::unique_ptr<Mailbox> open_mailbox(const Imap& imap) { return std::make_unique<ImapMailbox>(imap); }

}  // namespace sw::mail
