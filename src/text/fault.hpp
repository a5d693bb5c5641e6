#pragma once

#include <stdexcept>
#include <string>

namespace sw {

/// Something wrong with what a person gave us. `what()` reads "file, line 3: cause", less any part that is unknown.
class Fault : public std::runtime_error {
 public:
  explicit Fault(std::string cause, int line = 0, const std::string& file = {});

  const std::string& cause() const { return cause_; }
  int line() const { return line_; }

 private:
  std::string cause_;
  int line_;
};

/// Nothing is wrong with the input, but a lock or a server is in the way for now.
class TryLater : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sw
