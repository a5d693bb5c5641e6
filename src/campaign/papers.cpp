#include "campaign/papers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/files.hpp"
#include "cores/cores.hpp"
#include "read/founding.hpp"
#include "report/reports.hpp"
#include "text/files.hpp"

namespace sw::campaign {
namespace {

std::string page_of(const View& view, std::string_view text) {
  return report::html_page(fmt::format("{}, month {} of {}", view.banner().name, view.month, view.masthead.campaign),
                           text);
}

std::string under_summary(const Board& board, const std::vector<std::string>& reports) {
  std::string everything = report::referee_summary(board.views(), board.world());
  for (const std::string& report : reports) (everything += '\n') += report;
  return everything;
}

void write_reports(Campaign& campaign, int month) {
  const Settings& settings = campaign.settings();
  const auto board = campaign.past(month);
  const auto folder = campaign.month_folder("turns", month);
  const auto& views = board->views().rows;
  std::vector<std::string> texts(views.size());
  std::filesystem::create_directories(folder);
  on_all_cores(views.size(), [&](std::size_t i) {
    const View& view = views[i];
    const report::Story story = report::story_of(view);
    texts[i] = report::text_report(view, story);
    for (const Format format : settings.reports)
      text::write_file(folder / (view.banner().id + std::string(format_endings[static_cast<std::size_t>(format)])),
                       format == Format::text   ? texts[i]
                       : format == Format::html ? page_of(view, texts[i])
                                                : report::json_report(view, story));
  });
  text::write_file(folder / "gazette.txt", board->gazette());
  if (!settings.blind)
    text::write_file(folder / (std::string(read::referee_id) + ".txt"), under_summary(*board, texts));
}

void write_forms(Campaign& campaign) {
  const auto board = campaign.present();
  for (const View& view : board->views()) {
    if (view.ending || view.banner().fallen) continue;
    const std::string form = form_for(campaign, view);
    text::write_file(campaign.month_folder("turns", view.month) / (view.banner().id + ".orders.yaml"), form);
    archive::note_form(campaign.archive, form_hash(form));
  }
}

void write_order_file(const Campaign& campaign, const archive::PendingFile& pending) {
  const std::string name = pending.realm + ".yaml";
  const auto path = campaign.month_folder("orders", pending.month) / name;
  const auto standing = archive::standing_orders(campaign.archive, pending.month, pending.realm);
  if (!standing) {
    std::filesystem::remove(path);
    return;
  }
  text::write_file(path, standing->text);
  archive::note_order_file(campaign.archive, pending.month, name, digest_of(standing->text));
}

}  // namespace

std::string report_as(Format format, const View& view, const report::Story& story) {
  if (format == Format::json) return report::json_report(view, story);
  std::string plain = report::text_report(view, story);
  return format == Format::text ? plain : page_of(view, plain);
}

std::string referee_report(const Board& board) {
  std::vector<std::string> texts;
  for (const View& view : board.views()) texts.push_back(report::text_report(view, report::story_of(view)));
  return under_summary(board, texts);
}

std::string form_for(Campaign& campaign, const View& present) {
  return report::order_form(present, campaign.key(present.banner().id, present.month + 1));
}

Digest form_hash(std::string_view text) {
  // Editors also add a byte-order mark.
  std::string marks(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  std::erase_if(marks, [](char c) { return c == ' ' || c == '\r' || c == '\n'; });
  return digest_of(marks);
}

bool finish_pending_files(Campaign& campaign) {
  const std::vector<archive::PendingFile> pending = archive::pending_files(campaign.archive);
  if (pending.empty()) return false;
  archive::Transaction transaction(campaign.archive);
  bool reports = false;
  for (const archive::PendingFile& file : pending) {
    if (file.realm.empty()) {
      write_reports(campaign, file.month);
      reports = true;
    } else if (file.realm != archive::all_forms) {
      write_order_file(campaign, file);
    }
  }
  if (reports || std::ranges::count(pending, archive::all_forms, &archive::PendingFile::realm) > 0)
    write_forms(campaign);
  archive::clear_pending(campaign.archive);
  transaction.commit();
  return reports;
}

}  // namespace sw::campaign
