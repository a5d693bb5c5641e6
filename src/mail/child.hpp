#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sw::mail {

struct Command {
  std::vector<std::string> words;  ///< The program's path and its arguments. No shell sees them.
  std::chrono::milliseconds time_limit;
  std::string_view input;
  std::filesystem::path folder;
  bool keep_errors = false;  ///< Standard error joins the output, and is otherwise thrown away.
};

struct Finished {
  int status;
  std::string output;  ///< Its first 64 kB.
};

/// Throws TryLater, naming the command only as `what`, if it cannot start, is killed or outlasts its time limit.
/// In the last case it is ended, along with the processes that it started.
Finished run_command(const Command& command, std::string_view what);

}  // namespace sw::mail
