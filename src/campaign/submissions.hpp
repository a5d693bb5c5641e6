#pragma once
// Order files on their way into the journal, from the referee's folder or from the post.

#include <map>

#include "campaign/campaign.hpp"

namespace sw::campaign {

/// An order file whose heading can be read. Making one throws a Fault otherwise.
struct OrderFile {
  explicit OrderFile(std::string_view bytes);

  std::string text;
  yaml::Node root;
  read::Heading heading;
};

/// Throws a Fault unless the file is for this month.
void require_month(const read::Heading& heading, int month);

/// Throws a Fault unless the key, where one is given, is the realm's for one of the months that it could be used in.
void check_key_if_given(const Campaign& campaign, const read::Heading& heading, const std::string& realm);

struct Submission {
  archive::Entry entry;  ///< Its text has no key.
  Orders orders;         ///< Read from that text, as they will be in the month.
};

/// Reads a realm's orders for the month in their heading. Throws a Fault if the whole file must be refused.
Submission submission_of(const Campaign& campaign, const Board& board, const OrderFile& file, RealmId realm);

/// The journal's record of a file that was refused.
archive::Entry refusal_of(const Campaign& campaign, int month, const std::string& realm, std::string_view bytes,
                          const Fault& fault);

/// The orders in an entry, as the month would read them.
Orders orders_in(const archive::Entry& entry, const Board& board, RealmId realm);

/// Orders that have been read already, by their entry's id.
using ReadOrders = std::map<std::int64_t, Orders>;

/// Takes in the files of the month's order folder that differ from what was last imported or written there. Call it
/// inside a transaction. With `only`, other realms' files are left.
ReadOrders import_order_files(Campaign& campaign, int month, const std::string& only = {});

/// Whether any such file is there, by realm, and whether it would be accepted. It changes nothing.
std::map<std::string, bool> files_to_import(Campaign& campaign, int month);

}  // namespace sw::campaign
