#pragma once
// Runs the built serpentwake, whose path the test's target defines as PROGRAM.

#include "mail/child.hpp"
#include "support/scratch.hpp"
#include "text/files.hpp"

namespace sw::test {

using Words = std::vector<std::string>;

struct Ran {
  int status;
  std::string out;
  std::string errors;
};

inline Ran run_program(Words words, std::string_view input = {}, const std::filesystem::path& folder = {}) {
  // The shell only keeps the two outputs apart, and whole however long they are.
  const Scratch outputs;
  words.insert(words.begin(), {"/bin/sh", "-c", R"(exec "$@" >"$0/out" 2>"$0/errors")", outputs.path(), PROGRAM});
  const int status = mail::run_command({words, std::chrono::seconds(60), input, folder}, "serpentwake").status;
  return {status, text::read_file(outputs / "out"), text::read_file(outputs / "errors")};
}

}  // namespace sw::test
