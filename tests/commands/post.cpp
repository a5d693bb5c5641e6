#include "commands/post.hpp"

#include <sstream>

#include "clock/time.hpp"
#include "mail/headers.hpp"
#include "mail/parts.hpp"
#include "support/catch.hpp"
#include "text/layout.hpp"

namespace sw::test {
namespace {

std::string date_header(const std::string& written) {
  const std::time_t time = clocks::parse_time(written).time_since_epoch().count();
  std::string date(64, '\0');
  date.resize(std::strftime(date.data(), date.size(), "Date: %a, %d %b %Y %T +0000\n", std::gmtime(&time)));
  return date;
}

std::string line_by_line(const std::string& text, const auto& change) {
  std::string changed;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) changed += change(line) + "\n";
  return changed;
}

}  // namespace

std::string bytes_of(const Letter& letter) {
  static int count = 0;
  std::ostringstream out;
  out << "From: " << letter.from << "@example.org\nTo: turns@example.org\nSubject: " << letter.subject
      << "\nMessage-ID: <letter-" << ++count << "@example.org>\nMIME-Version: 1.0\n"
      << (letter.written.empty() ? "" : date_header(letter.written)) << letter.headers;
  if (!letter.files.empty()) out << "Content-Type: multipart/mixed; boundary=cut\n\n--cut\n";
  out << "Content-Type: " << letter.type << "\n\n" << letter.body << '\n';
  for (const auto& [name, bytes] : letter.files)
    out << "--cut\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=" << name << "\n\n"
        << bytes << '\n';
  if (!letter.files.empty()) out << "--cut--\n";
  return out.str();
}

Mail::Mail(const std::string& bytes) : head(mail::head_of(bytes)) {
  const mail::Headers headers(bytes);
  const std::string address = headers.addresses("to").at(0);
  to = address.substr(0, address.find('@'));
  subject = headers.subject();
  id = headers.message_id();
  for (const mail::Part& part : mail::parts_of(bytes))
    (part.attached ? files[part.name] : body) = replaced(part.bytes, "\r\n", "\n");
}

std::string Mail::words() const { return text::one_line(body); }

Mails Mails::to(const std::string& name, const std::string& part) const {
  Mails found;
  for (const Mail& mail : *this)
    if (mail.to == name && mail.subject.find(part) != std::string::npos) found.push_back(mail);
  return found;
}

Mail Mails::one(const std::string& name, const std::string& part) const {
  INFO("one mail to " << name << " about \"" << part << "\" among:\n" << list());
  const Mails found = to(name, part);
  REQUIRE(found.size() == 1);
  return found[0];
}

std::string Mails::list() const {
  std::string lines;
  for (const Mail& mail : *this) lines += mail.to + ": " + mail.subject + "\n";
  return lines;
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size()))
    text.replace(at, old.size(), fresh);
  return text;
}

std::string as_quotation(const std::string& text) {
  return "On Sat, 2 Jan 2027 at 12:00, strait <turns@example.org> wrote:\n" +
         line_by_line(text, [](const std::string& line) { return "> " + line; });
}

std::string hard_wrapped(const std::string& text, std::size_t columns) {
  return line_by_line(text, [&](std::string line) {
    for (std::size_t start = 0; line.size() - start > columns; ++start) {
      start = line.rfind(' ', start + columns);
      line.at(start) = '\n';
    }
    return line;
  });
}

std::string as_html(const std::string& text) {
  return line_by_line(text, [](const std::string& line) {
    return "<div>" + (line.empty() ? "<br>" : replaced(line, "  ", "&nbsp; ")) + "</div>";
  });
}

}  // namespace sw::test
