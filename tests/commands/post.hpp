#pragma once
// Mail as a player writes it, and as a player reads it.

#include <map>
#include <string>
#include <vector>

namespace sw::test {

struct Letter {
  std::string from;  ///< The part before @example.org.
  std::string body;
  std::string subject = "Hello";
  std::map<std::string, std::string> files;
  std::string written;  ///< An ISO time. `Game` fills in its own.
  std::string headers;
  std::string type = "text/plain; charset=utf-8";
};

/// Each call gives another Message-ID.
std::string bytes_of(const Letter& letter);

struct Mail {
  explicit Mail(const std::string& bytes);

  /// All of it as one line, so that a test need not know where the lines break.
  std::string words() const;

  std::string to;  ///< The part before the @.
  std::string subject;
  std::string id;
  std::string head;
  std::string body;
  std::map<std::string, std::string> files;
};

struct Mails : std::vector<Mail> {
  /// Those for `name` whose subject has `part`.
  Mails to(const std::string& name, const std::string& part = {}) const;
  /// The same, but the test fails unless there is just one.
  Mail one(const std::string& name, const std::string& part = {}) const;
  /// "red: subject", a line each.
  std::string list() const;
};

std::string replaced(std::string text, const std::string& old, const std::string& fresh);
std::string as_quotation(const std::string& text);
/// Broken at spaces, going on at the margin, as Gmail and Outlook do.
std::string hard_wrapped(const std::string& text, std::size_t columns);
/// As Gmail's editor writes it.
std::string as_html(const std::string& text);

}  // namespace sw::test
