#include "mail/headers.hpp"

#include <gmime/gmime.h>

#include "mail/address.hpp"
#include "mail/ascii.hpp"
#include "mail/gmime.hpp"
#include "text/layout.hpp"

namespace sw::mail {
namespace {

constexpr std::size_t longest_value = 2000;

}  // namespace

std::string_view head_of(std::string_view message) {
  message = message.substr(0, std::size_t{256} << 10);
  auto rest = message;
  while (!ascii::take_line(rest).empty()) continue;
  return message.substr(0, message.size() - rest.size());
}

std::string printable(std::string_view bytes) {
  const std::string start(bytes.substr(0, longest_value));
  return text::one_line(adopt(g_utf8_make_valid(start.c_str(), -1)));
}

Headers::Headers(std::string_view text) {
  for (text = head_of(text); !text.empty();) {
    const auto line = ascii::take_line(text);
    if (ascii::indent(line) > 0) {
      if (!fields_.empty()) fields_.back().second += line;
    } else if (const auto colon = line.find(':'); colon != ascii::npos) {
      fields_.emplace_back(ascii::lower(ascii::trim(line.substr(0, colon))), line.substr(colon + 1));
    }
  }
}

std::vector<std::string_view> Headers::all(std::string_view name) const {
  std::vector<std::string_view> values;
  for (const auto& [field, value] : fields_)
    if (field == name) values.push_back(ascii::trim(value).substr(0, longest_value));
  return values;
}

std::optional<std::string_view> Headers::find(std::string_view name) const {
  const auto values = all(name);
  return values.empty() ? std::nullopt : std::optional(values.front());
}

std::vector<std::string> Headers::addresses(std::string_view name) const {
  need_gmime();
  std::string joined;
  for (const auto value : all(name)) joined.append(joined.empty() ? "" : ", ").append(value);
  if (joined.size() >= longest_value) return {};

  const Owned<InternetAddressList> list(internet_address_list_parse(nullptr, joined.c_str()));
  std::vector<std::string> found;
  for (int i = 0; list && i < internet_address_list_length(list.get()); ++i) {
    InternetAddress* entry = internet_address_list_get_address(list.get(), i);
    const char* address = INTERNET_ADDRESS_IS_MAILBOX(entry)
                              ? internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(entry))
                              : nullptr;
    found.push_back(ascii::lower(address ? address : ""));
  }
  return found;
}

std::optional<clocks::Time> Headers::date() const {
  need_gmime();
  GDateTime* date = g_mime_utils_header_decode_date(std::string((*this)["date"]).c_str());
  if (!date) return std::nullopt;
  const clocks::Time time{std::chrono::seconds(g_date_time_to_unix(date))};
  g_date_time_unref(date);
  return time;
}

std::string Headers::message_id() const {
  auto id = (*this)["message-id"];
  id.remove_prefix(id.find('<') + 1);
  id = id.substr(0, id.find('>'));
  return std::string(is_message_id(id) ? id : "");
}

std::string Headers::subject() const {
  need_gmime();
  return printable(adopt(g_mime_utils_header_decode_text(nullptr, std::string((*this)["subject"]).c_str())));
}

}  // namespace sw::mail
