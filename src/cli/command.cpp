#include "cli/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <charconv>

#include "archive/archive.hpp"
#include "cli/map_commands.hpp"
#include "cli/study_commands.hpp"
#include "text/fault.hpp"
#include "text/layout.hpp"
#include "text/words.hpp"

namespace sw::cli {
namespace {

namespace po = boost::program_options;

std::vector<Command> all_commands() {
  std::vector<Command> all;
  for (const auto group : {game_commands, map_commands, player_commands, post_commands, desk_commands, study_commands})
    std::ranges::move(group(), std::back_inserter(all));
  return all;
}

void print_overview(const std::vector<Command>& commands) {
  std::string help = "Serpentwake runs a naval campaign by mail.\n\nUsage: serpentwake [-C DIR] COMMAND [--help]\n\n";
  for (const Command& command : commands)
    text::wrap(help, fmt::format("  {:<10}", command.name), command.summary.substr(0, command.summary.find(". ")), 80);
  print(help +
        "\n-C names the campaign folder, which is otherwise the current one.\n"
        "Exit status: 0 done, 1 the input is at fault, 2 wrong usage, 75 try again later.\n\nExample: serpentwake "
        "demo\n");
}

void print_help(const Command& command) {
  std::string help =
      fmt::format("Usage: serpentwake [-C DIR] {}{}{}{}\n\n", command.name, command.arguments.empty() ? "" : " ",
                  command.arguments, command.options.empty() ? "" : " [OPTIONS]");
  text::wrap(help, "", std::string(command.summary) + ".", 80);
  if (!command.options.empty()) help += '\n';
  for (const Option& option : command.options)
    text::wrap(help, fmt::format("  {:<20}", "--" + option.name + " " + option.value), option.help, 80);
  print(fmt::format("{}\nExample: serpentwake {}\n", help, command.example));
}

/// With no command yet known, options are passed over, so that its name can be found among the words.
po::variables_map parse(const std::vector<std::string>& arguments, const Command* command) {
  po::options_description known;
  known.add_options()("folder,C", po::value<std::string>()->default_value("."))("help,h", "")("version", "")(
      "word", po::value<std::vector<std::string>>()->default_value({}, ""));
  for (const Option& option : command != nullptr ? command->options : std::vector<Option>{}) {
    if (option.value.empty())
      known.add_options()(option.name.c_str(), "");
    else
      known.add_options()(option.name.c_str(), po::value<std::string>());
  }
  po::positional_options_description words;
  words.add("word", -1);
  po::command_line_parser parser(arguments);
  parser.options(known).positional(words).style(po::command_line_style::default_style &
                                                ~po::command_line_style::allow_guessing);
  if (command == nullptr) parser.allow_unregistered();
  po::variables_map values;
  po::store(parser.run(), values);
  return values;
}

void check_word_count(const Command& command, const std::vector<std::string>& words) {
  const std::string_view needed = command.arguments.substr(0, command.arguments.find('['));
  const auto count = [](std::string_view names) {
    return names.empty() ? 0 : std::ranges::count(names.substr(0, names.size() - 1), ' ') + 1;
  };
  if (std::ssize(words) < count(needed)) throw UsageError(fmt::format("{} needs {}", command.name, command.arguments));
  if (command.arguments.find("...") == std::string_view::npos && std::ssize(words) > count(command.arguments))
    throw UsageError(fmt::format("{} does not take {}", command.name, text::quoted(words.back())));
}

Exit dispatch(const std::vector<std::string>& arguments, std::string& help_on) {
  const std::vector<Command> commands = all_commands();
  const po::variables_map first_look = parse(arguments, nullptr);
  std::vector<std::string> words = first_look["word"].as<std::vector<std::string>>();
  if (first_look.contains("version")) {
    print("serpentwake " SERPENTWAKE_VERSION "\n");
    return Exit::done;
  }
  if (words.empty()) {
    if (!first_look.contains("help")) throw UsageError("name a command");
    print_overview(commands);
    return Exit::done;
  }
  const auto command = std::ranges::find(commands, words[0], &Command::name);
  if (command == commands.end()) {
    std::vector<std::string_view> names;
    names.reserve(commands.size());
    for (const Command& known : commands) names.push_back(known.name);
    throw UsageError(text::no_such("command", words[0], names));
  }
  help_on = words[0] + " ";
  if (first_look.contains("help")) {
    print_help(*command);
    return Exit::done;
  }

  const po::variables_map values = parse(arguments, &*command);
  words = values["word"].as<std::vector<std::string>>();
  Call call{values["folder"].as<std::string>(), {words.begin() + 1, words.end()}};
  check_word_count(*command, call.words);
  for (const Option& option : command->options)
    if (values.contains(option.name))
      call.options[option.name] = option.value.empty() ? "" : values[option.name].as<std::string>();
  try {
    return command->run(call);
  } catch (...) {
    archive::rethrow_explained();
  }
}

}  // namespace

std::optional<std::string> Call::text(const std::string& option) const {
  return has(option) ? std::optional(options.at(option)) : std::nullopt;
}

std::int64_t whole_number(std::string_view what, std::string_view typed, std::int64_t least, std::int64_t most) {
  std::int64_t number = 0;
  const char* end = std::to_address(typed.end());
  if (std::from_chars(std::to_address(typed.begin()), end, number) != std::from_chars_result{end, {}} ||
      number < least || number > most)
    throw UsageError(
        fmt::format("{} takes whole numbers from {} to {}, not {}", what, least, most, text::quoted(typed)));
  return number;
}

std::optional<std::int64_t> Call::number(const std::string& option, std::int64_t least, std::int64_t most) const {
  return has(option) ? std::optional(whole_number("--" + option, options.at(option), least, most)) : std::nullopt;
}

std::size_t Call::choice(const std::string& option, std::span<const std::string_view> choices) const {
  if (!has(option)) return 0;
  const auto found = std::ranges::find(choices, text::fold(options.at(option)));
  if (found == choices.end()) throw UsageError(text::no_such(option, options.at(option), choices));
  return static_cast<std::size_t>(found - choices.begin());
}

clocks::Time Call::now() const {
  try {
    return has("now") ? clocks::parse_time(options.at("now"))
                      : std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  } catch (const Fault& fault) {
    throw UsageError("--now: " + fault.cause());
  }
}

void print(std::string_view text) { fmt::print("{}", text); }

void say(std::string_view words) {
  std::string lines;
  text::wrap(lines, "", words);
  print(lines);
}

void complain(std::string_view words) { fmt::print(stderr, "serpentwake: {}\n", words); }

int run(const std::vector<std::string>& arguments) {
  std::string help_on;
  const auto fail = [](Exit status, std::string_view words) {
    complain(words);
    return static_cast<int>(status);
  };
  const auto misused = [&](const std::exception& error) {
    return fail(Exit::usage, fmt::format("{}\nSee `serpentwake {}--help`.", error.what(), help_on));
  };
  try {
    const Exit status = dispatch(arguments, help_on);
    return std::fflush(stdout) == 0 ? static_cast<int>(status) : fail(Exit::try_later, "cannot write the output");
  } catch (const UsageError& error) {
    return misused(error);
  } catch (const po::error& error) {
    return misused(error);
  } catch (const TryLater& error) {
    return fail(Exit::try_later, error.what());
  } catch (const std::system_error& error) {
    return fail(Exit::try_later, error.what());
  } catch (const std::exception& error) {
    return fail(Exit::fault, error.what());
  }
}

}  // namespace sw::cli
