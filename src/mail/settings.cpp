#include "mail/settings.hpp"

#include <fmt/core.h>

#include "mail/address.hpp"
#include "mail/ascii.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"
#include "yaml/values.hpp"

namespace sw::mail {
namespace {

namespace fs = std::filesystem;

fs::path path_setting(const yaml::Node& node, const fs::path& folder) {
  if (yaml::scalar(node).starts_with('~')) yaml::fail(node, "a path cannot start with ~ here; write it in full");
  return fs::absolute(folder / yaml::scalar(node));
}

std::string url_setting(const yaml::Node& node, std::string_view scheme) {
  std::string url = ascii::lower(yaml::scalar(node));
  if (ascii::contains(url, "@"))
    yaml::fail(node, "a url cannot hold a user or a password; use user, with password_file or password_command");
  if (url.ends_with('/')) url.pop_back();
  const auto mark = url.find("://");
  const auto given = url.substr(0, mark);
  const bool sound = mark != ascii::npos && (given == scheme || given == fmt::format("{}s", scheme)) &&
                     url.size() > mark + 3 &&
                     url.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]", mark + 3) == ascii::npos;
  const auto colon = url.rfind(':');
  if (!sound || (colon > mark && !url.ends_with(']') && url.find_first_not_of("0123456789", colon + 1) != ascii::npos))
    yaml::fail(node, fmt::format("the url must be like {0}s://mail.example.org, or {0}://mail.example.org:{1} for "
                                 "STARTTLS, with nothing after the port",
                                 scheme, scheme == "imap" ? 143 : 587));
  return url;
}

std::optional<Secret> secret_setting(const yaml::Fields& fields, const fs::path& folder) {
  std::optional<Secret> secret;
  for (const std::string_view key : {"password_file", "password_command", "token_file", "token_command"}) {
    const yaml::Node* node = fields.find(key);
    if (!node) continue;
    if (secret) yaml::fail(*node, "give just one of password_file, password_command, token_file and token_command");
    secret = Secret{.is_token = key.starts_with("token"), .folder = fs::absolute(folder / ".")};
    if (key.ends_with("file"))
      secret->file = path_setting(*node, folder);
    else
      secret->command = yaml::scalar(*node);
  }
  return secret;
}

yaml::Fields server_fields(const yaml::Node& section, bool with_folders) {
  // The usual fault would repeat the value, which may be a URL with a password in it.
  if (section.kind != yaml::Node::Kind::map)
    yaml::fail(section, fmt::format("{} needs url, user and password_file, each on a line of its own", section.key));
  for (const yaml::Node& entry : section.items) {
    const std::string key = text::fold(entry.key);
    if (key == "password" || key == "token")
      yaml::fail(entry, fmt::format("a {0} must not be written in this file; put it in a file of its own and name that "
                                    "with {0}_file, or use {0}_command",
                                    key));
  }
  std::vector<std::string_view> known{"url",        "user",          "password_file", "password_command",
                                      "token_file", "token_command", "ca_file",       "tls"};
  if (with_folders) known.emplace_back("folders");
  return {section, known};
}

Server server_setting(const yaml::Fields& fields, std::string_view scheme, const std::string& address,
                      const fs::path& folder) {
  Server server{.url = url_setting(fields["url"], scheme), .secret = secret_setting(fields, folder)};
  const yaml::Node* user = fields.find("user");
  if (!server.secret && (user || scheme == "imap"))
    yaml::fail(fields["url"], "logging in needs password_file, password_command, token_file or token_command");
  if (server.secret) server.user = user ? text::one_line(yaml::scalar(*user)) : address;
  if (const auto* file = fields.find("ca_file")) server.ca_file = path_setting(*file, folder);
  if (const auto* tls = fields.find("tls")) {
    server.tls = yaml::choice(*tls, "tls setting", {"required", "none"}) == 0;
    if (!server.tls && server.url[scheme.size()] == 's')
      yaml::fail(*tls, fmt::format("{0}s:// always uses TLS; to do without, write {0}://", scheme));
  }
  return server;
}

void refuse_both(const yaml::Fields& fields, std::string_view one, std::string_view other) {
  if (fields.find(one) && fields.find(other))
    yaml::fail(fields[other], fmt::format("give {} or {}, but not both", one, other));
}

}  // namespace

Settings read_settings(const yaml::Node& mail, const fs::path& campaign_folder) {
  for (const yaml::Node& entry : yaml::entries(mail))
    if (text::fold(entry.key) == "password")
      yaml::fail(entry, "a password must not be written in this file; use password_file under imap or smtp");
  const yaml::Fields fields(mail, {"address", "imap", "maildir", "smtp", "sendmail"});
  Settings settings{.address = yaml::scalar(fields["address"]), .out = Outbox{campaign_folder / "outbox"}};
  if (!is_address(settings.address))
    yaml::fail(fields["address"],
               fmt::format("{} is not a mail address; write just the address, like turns@example.org",
                           text::quoted(settings.address)));

  refuse_both(fields, "imap", "maildir");
  if (const auto* maildir = fields.find("maildir")) settings.in = Maildir{path_setting(*maildir, campaign_folder)};
  if (const auto* section = fields.find("imap")) {
    const auto imap_fields = server_fields(*section, true);
    Imap imap{server_setting(imap_fields, "imap", settings.address, campaign_folder)};
    if (const auto* folders = imap_fields.find("folders"))
      for (const yaml::Node& folder : yaml::items(*folders)) imap.folders.push_back(yaml::scalar(folder));
    settings.in = std::move(imap);
  }

  if (const auto* section = fields.find("smtp"))
    settings.out = Smtp{server_setting(server_fields(*section, false), "smtp", settings.address, campaign_folder)};
  const auto* sendmail = fields.find("sendmail");
  if (sendmail && !ascii::is_any(yaml::scalar(*sendmail), {"false", "no", "off"})) {
    refuse_both(fields, "smtp", "sendmail");
    const bool usual = ascii::is_any(yaml::scalar(*sendmail), {"true", "yes", "on"});
    settings.out = usual ? Sendmail{} : Sendmail{path_setting(*sendmail, campaign_folder)};
  }
  return settings;
}

}  // namespace sw::mail
