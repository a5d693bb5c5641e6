#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "yaml/node.hpp"

namespace sw::mail {

constexpr std::chrono::seconds usual_time_limit{60};

/// Where a password or token is kept: the first line of a file, or of what a shell command prints.
/// It is read only on connecting, so settings never hold it.
struct Secret {
  bool is_token = false;  ///< An OAuth2 bearer token.
  std::filesystem::path file;
  std::string command;
  std::filesystem::path folder;  ///< Where the command runs.
};

struct Server {
  std::string url;  ///< Scheme, host and port, and nothing else.
  std::string user;
  std::optional<Secret> secret;  ///< With none there is no login, which suits only a local SMTP relay.
  std::filesystem::path ca_file;
  bool tls = true;                                          ///< Required and verified. Otherwise none is used.
  std::chrono::milliseconds time_limit = usual_time_limit;  ///< For each exchange, and for the secret's command.
};

struct Imap {
  Server server;
  std::vector<std::string> folders;  ///< If empty, INBOX and the junk folders.
};

struct Maildir {
  std::filesystem::path path;
};

struct Smtp {
  Server server;
};

struct Sendmail {
  std::filesystem::path program = "/usr/sbin/sendmail";
  std::chrono::milliseconds time_limit = usual_time_limit;
};

struct Outbox {
  std::filesystem::path folder = "outbox";
};

struct Settings {
  std::string address;
  std::variant<std::monostate, Imap, Maildir> in;
  std::variant<Outbox, Smtp, Sendmail> out;
};

/// Reads the `mail:` section of a campaign, whose paths are relative to its folder. It opens nothing.
/// Throws a Fault, which never repeats anything that could be a password.
Settings read_settings(const yaml::Node& mail, const std::filesystem::path& campaign_folder);

}  // namespace sw::mail
