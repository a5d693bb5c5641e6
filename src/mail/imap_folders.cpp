#include "mail/imap_folders.hpp"

#include <fmt/core.h>
#include <glib.h>

#include "mail/ascii.hpp"
#include "mail/gmime.hpp"
#include "mail/headers.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"

namespace sw::mail {
namespace {

/// RFC 3501's modified UTF-7, in which a server spells the names of folders.
std::string server_spelling(std::string_view name) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  std::string spelt;
  while (!name.empty()) {
    const std::string run(name.begin(), std::ranges::find_if(name, is_plain));
    if (run.empty()) {
      spelt += name[0] == '&' ? "&-" : name.substr(0, 1);
    } else {
      gsize size = 0;
      char* wide = g_convert(run.data(), std::ssize(run), "UTF-16BE", "UTF-8", nullptr, &size, nullptr);
      const std::string digits = adopt(g_base64_encode(reinterpret_cast<guchar*>(wide), size));
      g_free(wide);
      spelt += "&" + ascii::replaced(ascii::replaced(digits, "=", ""), "/", ",") + "-";
    }
    name.remove_prefix(std::max<std::size_t>(run.size(), 1));
  }
  return spelt;
}

/// Takes an atom or a quoted string off `rest`.
std::string take_imap_word(std::string_view& rest) {
  rest = ascii::trim(rest);
  const bool quoted = rest.starts_with('"');
  std::string word;
  std::size_t i = quoted ? 1 : 0;
  for (; i < rest.size() && rest[i] != (quoted ? '"' : ' '); ++i) {
    if (quoted && rest[i] == '\\' && i + 1 < rest.size()) ++i;
    word += rest[i];
  }
  rest.remove_prefix(std::min(i + 1, rest.size()));
  return word;
}

struct ListedFolder {
  std::string name;
  bool is_junk;
};

/// From responses such as `* LIST (\Junk) "/" "[Gmail]/Spam"`.
std::vector<ListedFolder> listed_folders(const ImapAnswer& answer) {
  std::vector<ListedFolder> folders;
  for (const auto& [text, literal] : answer.responses) {
    const auto close = text.find(')');
    const std::string flags = ascii::lower(text.substr(0, close));
    if (!flags.starts_with("* list") || close == ascii::npos || ascii::contains(flags, "\\noselect") ||
        ascii::contains(flags, "\\nonexistent"))
      continue;
    auto rest = std::string_view(text).substr(close + 1);
    const std::string separator = take_imap_word(rest);
    const std::string name = literal.value_or(take_imap_word(rest));
    const std::string last_part = separator.size() == 1 ? name.substr(name.rfind(separator) + 1) : name;
    folders.push_back({name, ascii::contains(flags, "\\junk") ||
                                 ascii::is_any(last_part, {"junk", "spam", "junk email", "junk e-mail"})});
  }
  return folders;
}

}  // namespace

std::vector<ImapFolder> folders_to_read(ImapSession& session, const Imap& imap) {
  const ImapAnswer answer = session.ask(R"(LIST "" "*")");
  if (!answer.ok) throw TryLater(fmt::format("{} does not list its folders: {}", imap.server.url, answer.words));
  const auto listed = listed_folders(answer);

  std::vector<ImapFolder> folders;
  const auto add = [&](const std::string& name, const std::string& spelt) {
    const std::string on_wire = '"' + ascii::replaced(ascii::replaced(spelt, "\\", "\\\\"), "\"", "\\\"") + '"';
    if (std::ranges::count(folders, on_wire, &ImapFolder::on_wire) == 0) folders.push_back({printable(name), on_wire});
  };
  if (imap.folders.empty()) {
    add("INBOX", "INBOX");
    for (const auto& [name, is_junk] : listed)
      if (is_junk) add(name, name);
  }
  for (const std::string& name : imap.folders) {
    const std::string spelt = ascii::is_any(name, {"inbox"}) ? "INBOX" : server_spelling(name);
    if (spelt != "INBOX" && std::ranges::count(listed, spelt, &ListedFolder::name) == 0) {
      std::vector<std::string> names(listed.size());
      std::ranges::transform(listed, names.begin(), &ListedFolder::name);
      throw TryLater(fmt::format("{} has no folder {}; it has {}", imap.server.url, text::quoted(name),
                                 printable(text::listed(names))));
    }
    add(name, spelt);
  }
  return folders;
}

}  // namespace sw::mail
