#pragma once

#include <string>

#include "report/story.hpp"

namespace sw::report {

std::string text_report(const View& view, const Story& story);
std::string json_report(const View& view, const Story& story);

/// One log book, as the text report has it.
std::string log_book_text(const LogBook& log);

/// A text report as a web page.
std::string html_page(std::string_view title, std::string_view text);

/// Next month's orders, filled in and valid as they stand. This is the only place where a key is ever written.
std::string order_form(const View& view, std::string_view key);

/// The head of the referee's report: the standings and the serpents. Every realm's own report follows it.
std::string referee_summary(const Table<RealmId, View>& views, const World& world);

}  // namespace sw::report
