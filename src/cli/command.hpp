#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "clock/time.hpp"

namespace sw::cli {

enum class Exit : std::uint8_t { done = 0, fault = 1, usage = 2, try_later = 75 };

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A command line, taken apart.
struct Call {
  std::filesystem::path folder;
  std::vector<std::string> words;
  std::map<std::string, std::string> options;  ///< A switch has an empty value.

  bool has(const std::string& option) const { return options.contains(option); }
  std::optional<std::string> text(const std::string& option) const;
  std::optional<std::int64_t> number(const std::string& option, std::int64_t least, std::int64_t most) const;
  /// The place of the option's value in `choices`, or 0 if it is not given.
  std::size_t choice(const std::string& option, std::span<const std::string_view> choices) const;
  /// From --now, or the clock.
  clocks::Time now() const;
};

std::int64_t whole_number(std::string_view what, std::string_view typed, std::int64_t least, std::int64_t most);

struct Option {
  std::string name;
  std::string value;  ///< What to call its value. Empty for a switch.
  std::string help;
};

struct Command {
  std::string_view name;
  std::string_view arguments;  ///< Those in brackets may be left out; "..." takes any number.
  std::string_view summary;
  std::string_view example;
  std::vector<Option> options;
  Exit (*run)(const Call&);
};

std::vector<Command> game_commands();
std::vector<Command> player_commands();
std::vector<Command> post_commands();
std::vector<Command> desk_commands();

/// The whole program.
int run(const std::vector<std::string>& arguments);

/// A sentence or two on standard output, set in 72 columns.
void say(std::string_view words);
void print(std::string_view text);
void complain(std::string_view words);

}  // namespace sw::cli
