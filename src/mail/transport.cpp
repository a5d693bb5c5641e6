#include "mail/transport.hpp"

#include <fmt/core.h>
#include <sysexits.h>
#include <unistd.h>

#include <cstring>

#include "mail/address.hpp"
#include "mail/ascii.hpp"
#include "mail/child.hpp"
#include "mail/headers.hpp"
#include "text/fault.hpp"
#include "text/files.hpp"

namespace sw::mail {
namespace {

class OutboxTransport : public Transport {
 public:
  explicit OutboxTransport(std::filesystem::path folder) : folder_(std::move(folder)) {}

  Delivery send(const Outgoing& message) override {
    if (message.name.empty() || message.name.starts_with('.') || ascii::contains(message.name, "/") ||
        printable(message.name) != message.name)
      return {Delivery::Result::refused, "the message's name cannot be a file's name"};
    try {
      text::write_file(folder_ / (message.name + ".eml"), message.bytes);
      return {};
    } catch (const std::system_error& error) {
      return {Delivery::Result::unavailable, trouble(error.code().message())};
    }
  }

  std::string test() override {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error) throw TryLater(trouble(error.message()));
    if (access(folder_.c_str(), W_OK) != 0) throw TryLater(trouble(std::strerror(errno)));
    return fmt::format("saving mail in {}, and sending none", folder_.string());
  }

 private:
  std::string trouble(std::string_view cause) const {
    return fmt::format("cannot write in {}: {}", folder_.string(), cause);
  }

  std::filesystem::path folder_;
};

class SendmailTransport : public Transport {
 public:
  SendmailTransport(Sendmail sendmail, std::string from) : sendmail_(std::move(sendmail)), from_(std::move(from)) {}

  Delivery send(const Outgoing& message) override {
    if (!is_address(message.to)) return {Delivery::Result::refused, "the recipient is not a mail address"};
    const std::string program = sendmail_.program;
    const std::string lines = ascii::replaced(message.bytes, "\r\n", "\n");
    try {
      // Without -i, a line with a lone dot would end the message.
      const auto [status, output] = run_command({.words = {program, "-i", "-f", from_, "--", message.to},
                                                 .time_limit = sendmail_.time_limit,
                                                 .input = lines,
                                                 .keep_errors = true},
                                                program);
      if (status == EX_OK) return {};
      return {result_of(status), fmt::format("{} failed with status {}{}{}", program, status,
                                             output.empty() ? "" : ": ", printable(output))};
    } catch (const TryLater& trouble) {
      return {Delivery::Result::unavailable, trouble.what()};
    }
  }

  std::string test() override {
    if (access(sendmail_.program.c_str(), X_OK) != 0 || !std::filesystem::is_regular_file(sendmail_.program))
      throw TryLater(fmt::format("{} cannot be run; give the path of a sendmail program", sendmail_.program.string()));
    return fmt::format("sending through {}", sendmail_.program.string());
  }

 private:
  static Delivery::Result result_of(int status) {
    // Not EX_NOHOST, which a relaying sendmail also gives when it cannot find its own server.
    if (status == EX_NOUSER) return Delivery::Result::refused;
    if (status == EX_TEMPFAIL || status == EX_NOHOST || status == EX_DATAERR) return Delivery::Result::deferred;
    return Delivery::Result::unavailable;
  }

  Sendmail sendmail_;
  std::string from_;
};

}  // namespace

std::unique_ptr<Transport> open_transport(const Outbox& outbox) {
  return std::make_unique<OutboxTransport>(outbox.folder);
}

std::unique_ptr<Transport> open_transport(const Sendmail& sendmail, const std::string& from) {
  return std::make_unique<SendmailTransport>(sendmail, from);
}

std::unique_ptr<Transport> open_transport(const Settings& settings) {
  if (const auto* smtp = std::get_if<Smtp>(&settings.out)) return open_transport(*smtp, settings.address);
  if (const auto* sendmail = std::get_if<Sendmail>(&settings.out)) return open_transport(*sendmail, settings.address);
  return open_transport(std::get<Outbox>(settings.out));
}

}  // namespace sw::mail
