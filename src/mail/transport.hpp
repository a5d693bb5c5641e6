#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "mail/settings.hpp"

namespace sw::mail {

struct Outgoing {
  std::string name;  ///< In an outbox it is saved as NAME.eml, replacing any such file. No folders.
  std::string to;
  std::string_view bytes;  ///< With CRLF or LF.
};

struct Delivery {
  enum class Result {
    sent,
    refused,     ///< This recipient or message, for good.
    deferred,    ///< This recipient or message, for now. Others may still go.
    unavailable  ///< Nothing can be sent now. The message may have gone even so, so retry under the same Message-ID.
  };

  Result result = Result::sent;
  std::string cause;  ///< One line, with the server's own words where it gave any.
};

class Transport {
 public:
  virtual ~Transport() = default;

  /// Every failure is in the result. A connection is kept open for the next message.
  virtual Delivery send(const Outgoing& message) = 0;
  /// Tries the settings without sending anything, and says in one line where mail would go. Throws TryLater.
  virtual std::string test() = 0;
};

/// Bounces go to `from`. Opening a transport reads nothing and connects to nothing.
std::unique_ptr<Transport> open_transport(const Smtp& smtp, const std::string& from);
std::unique_ptr<Transport> open_transport(const Sendmail& sendmail, const std::string& from);
std::unique_ptr<Transport> open_transport(const Outbox& outbox);
std::unique_ptr<Transport> open_transport(const Settings& settings);

}  // namespace sw::mail
