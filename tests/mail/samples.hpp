#pragma once
// One set of orders, and the things that mail programs do to it.

#include <set>
#include <string>

#include "mail/ascii.hpp"
#include "mail/letter.hpp"
#include "mail/mailbox.hpp"
#include "support/catch.hpp"
#include "yaml/node.hpp"

namespace samples {

using namespace sw;
using namespace sw::mail;
using ascii::replaced;

inline const std::string heading = "campaign: narrow-sea\nrealm: red\nmonth: 1\nkey: 7F3K-9QXM-2HTD-V8WA\n";

inline const std::string orders = heading + R"(build:
  - {ship: trireme, count: 9, at: 3-S}   # these are for the spring, when the real plan is this: attack
  # Nothing more until the wood comes in from Fenland, and maybe not even then - we shall see
  - {defence: trebuchets, at: 3-S}
fleets:
  - name: Ægir's Spawn
    create: {at: 1, ships: {pentaconter: 1, bireme: 1, trireme: 1, quadrireme: 2, liburne: 4}}
    do:
      - load: {pikemen: 320}
      - sail: 1-3-4-5
    passing: engage and chase anything that flies the blue flag, then retreat at 66%
press:
  - to: blue
    text: |
      Greetings from the Red League, whose ships will be passing your coast in peace #1
      ...
      Write to red@example.org
treaties: {blue: peace}
)";

inline const std::string closed = orders + "...\n";
inline const std::string old_form = heading + "treaties: {blue: war}\n...\n";
inline const std::string attribution = "On Mon, 1 Feb 2027 at 18:00, Turns <turns@example.org> wrote:\n";

inline std::string part(const std::string& type, const std::string& content) {
  return "Content-Type: " + type + "\n\n" + content;
}
inline std::string plain(const std::string& text) { return part("text/plain; charset=utf-8", text); }
inline std::string html(const std::string& text) { return part("text/html; charset=utf-8", text); }

inline std::string multipart(const std::string& subtype, const std::vector<std::string>& parts) {
  std::string content;
  for (const auto& each : parts) content.append("--").append(subtype).append("\n").append(each).append("\n");
  return part("multipart/" + subtype + "; boundary=" + subtype, content + "--" + subtype + "--\n");
}

inline Letter letter_of(const std::string& content) {
  return read_letter(replaced("From: Red <red@example.org>\nSubject: Orders\n" + content, "\n", "\r\n"));
}

inline std::string each_line(std::string_view text, const std::string& before, const std::string& after = "\n") {
  std::string result;
  while (!text.empty()) result.append(before).append(ascii::take_line(text)).append(after);
  return result;
}

/// Breaks lines at the last space that fits, putting `line_break` in its place.
inline std::string wrapped(std::string_view text, std::size_t columns, const std::string& line_break = "\n") {
  std::string result;
  while (!text.empty()) {
    auto line = ascii::take_line(text);
    while (line.size() > columns) {
      const auto space = line.rfind(' ', columns);
      result.append(line.substr(0, space)).append(line_break);
      line.remove_prefix(space + 1);
    }
    result.append(line).append("\n");
  }
  return result;
}

inline std::string tree_of(std::string_view yaml) { return yaml::to_json(yaml::parse(yaml)); }

inline void check_orders(const Letter& letter, const std::string& clean = orders) {
  CHECK(letter.body.fault.empty());
  INFO(letter.body.fault);
  REQUIRE(letter.body.orders);
  INFO(*letter.body.orders);
  CHECK(tree_of(*letter.body.orders) == tree_of(clean));
  CHECK_FALSE(letter.body.only_quoted_orders);
}

inline void check_fault(const Letter& letter, const std::string& cause) {
  CHECK_FALSE(letter.body.orders);
  CHECK_THAT(letter.body.fault, has(cause));
}

/// Keeps what a caller of Mailbox::fetch has to keep.
struct Reader {
  std::string cursor;
  std::set<std::string> ids;
  std::vector<Arrival> arrivals;
  std::vector<Unreadable> unreadable;
  int questions = 0;

  /// The subjects of the new messages.
  std::vector<std::string> poll(Mailbox& mailbox) {
    std::vector<std::string> subjects;
    arrivals.clear();
    questions = 0;
    const auto seen = [&](const std::string& id) { return ++questions, ids.contains(id); };
    const Poll result = mailbox.fetch(cursor, seen, [&](const Arrival& arrival) {
      ids.insert(arrival.id);
      arrivals.push_back(arrival);
      subjects.push_back(read_letter(arrival.bytes).subject);
    });
    cursor = result.cursor;
    unreadable = result.unreadable;
    return subjects;
  }
};

using Subjects = std::vector<std::string>;

inline std::string note(const std::string& subject, std::size_t lines = 1) {
  std::string message = "From: red@example.org\nSubject: " + subject + "\n\n";
  for (std::size_t i = 0; i < lines; ++i) message.append(99, 'x').append("\n");
  return message;
}

inline void set_time(const std::filesystem::path& path, const std::string& time) {
  std::filesystem::last_write_time(path, std::chrono::file_clock::from_sys(clocks::parse_time(time)));
}

inline void put(const std::filesystem::path& path, const std::string& message, const std::string& time = "2021-02-01") {
  text::write_file(path, message);
  set_time(path, time);
}

}  // namespace samples
