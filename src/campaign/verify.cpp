#include "campaign/verify.hpp"

#include <fmt/core.h>

#include "archive/history.hpp"
#include "campaign/play.hpp"
#include "campaign/ruling.hpp"
#include "dice/dice.hpp"
#include "turn/resolve.hpp"

namespace sw::campaign {
namespace {

class Verifier {
 public:
  explicit Verifier(const archive::Archive& archive)
      : archive_(archive), shelf_(archive), masthead_(archive::masthead_of(archive)), secret_(archive.secret("dice")) {}

  Verdict run() {
    if (!secret_) throw Fault("the dice secret has been removed from this archive, so its months cannot be replayed");
    if (commitment_to(*secret_) != masthead_.commitment)
      throw Fault("the dice secret is not the one that reports have been committed to since month 0");
    const std::vector<archive::Record> records = archive::all_records(archive_);
    if (records.empty()) throw Fault("month 0 is missing");
    for (const archive::Record& record : records) {
      try {
        check(record);
      } catch (const archive::Damaged& damage) {
        fail(record, damage.what());
      }
    }
    if (archive::history_outlasts(archive_, records.back()))
      throw Fault(
          fmt::format("month {}, or a rerun of month {}, has been removed", verdict_.months + 1, verdict_.months));
    archive_.check_integrity();
    return verdict_;
  }

 private:
  [[noreturn]] static void fail(const archive::Record& record, std::string_view why) {
    throw Fault(fmt::format("month {}{}: {}", record.month,
                            record.revision > 1 ? fmt::format(" (revision {})", record.revision) : "", why));
  }

  void check(const archive::Record& record) {
    const bool rerun = latest_ && record.month == verdict_.months && record.month > 0;
    const int expected = latest_ ? verdict_.months + 1 : 0;
    if (!rerun && record.month != expected) throw Fault(fmt::format("month {} is missing", expected));
    if (shelf_.hash_anew(record, verdict_.last_hash) != record.hash)
      fail(record, "its orders, events or world do not match its hash; the archive has been changed");
    if (!rerun) before_ = std::move(latest_);
    latest_ = shelf_.whole(record);
    if (!archive::history_agrees(archive_, record, *latest_))
      fail(record, "the history tables do not say what happened in it");

    if (record.month > 0 && record.engine == turn::engine_revision)
      replay(record);
    else if (record.month > 0 && (verdict_.by_hash_alone.empty() || verdict_.by_hash_alone.back() != record.month))
      verdict_.by_hash_alone.push_back(record.month);
    verdict_.superseded += rerun ? 1 : 0;
    verdict_.months = record.month;
    verdict_.last_hash = record.hash;
  }

  void replay(const archive::Record& record) {
    const std::vector<archive::Entry> inputs = archive::inputs_of(archive_, record.id);
    archive::Chapter eve{before_->setting, before_->world};
    apply_rulings(eve, inputs, *secret_);
    if (!is_same_month(play(Board(masthead_, std::move(eve)), inputs, *secret_), *latest_))
      fail(record, "replaying its orders gives another result than the one stored");
    ++verdict_.replayed;
  }

  const archive::Archive& archive_;
  archive::Shelf shelf_;
  Masthead masthead_;
  std::optional<Digest> secret_;
  std::optional<archive::Chapter> before_;
  std::optional<archive::Chapter> latest_;
  Verdict verdict_;
};

}  // namespace

Verdict verify(const archive::Archive& archive) { return Verifier(archive).run(); }

}  // namespace sw::campaign
