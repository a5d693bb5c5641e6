#include "mail/address.hpp"

#include "mail/ascii.hpp"

namespace sw::mail {
namespace {

bool is_dotted(std::string_view text, std::string_view marks) {
  const auto allowed = [&](char c) {
    return ascii::is_letter(c) || ascii::is_digit(c) || c == '.' || marks.find(c) != ascii::npos;
  };
  return !text.empty() && !text.starts_with('-') && !text.starts_with('.') && !text.ends_with('.') &&
         !ascii::contains(text, "..") && std::ranges::all_of(text, allowed);
}

}  // namespace

bool is_address(std::string_view text) {
  const auto at = text.find('@');
  // The standard also allows | / % and !, which mail servers may take for a program, a file or a route.
  return at <= 64 && text.size() <= 254 && is_dotted(text.substr(0, at), "-_+='#&~") &&
         is_dotted(text.substr(at + 1), "-") && !ascii::contains(text, "=?");
}

bool is_message_id(std::string_view text) {
  const auto allowed = [](char c) { return c > ' ' && c <= '~' && c != '<' && c != '>'; };
  return !text.empty() && text.size() <= 250 && std::ranges::all_of(text, allowed) && !ascii::contains(text, "=?");
}

}  // namespace sw::mail
