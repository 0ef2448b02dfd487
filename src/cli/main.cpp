#include <cmath>
#include <exception>
#include <istream>
#include <iterator>
#include <new>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/system/console.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/system/interrupts.hpp"
#include "voxstep/system/shell.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/suggest.hpp"

namespace voxstep::cli {
namespace {

constexpr const char* overview = R"(
Examples:
  voxstep init jump.json
  voxstep run jump.json --out out
  voxstep run --help

Exit status: 0 all held; 1 an expectation, invariant or comparison failed;
2 bad usage or input;
3 the machine lacks something, such as disk space.)";

/// CLI11 reads a plain double by way of long double, which rounds differently by machine.
struct Decimal {
  // With no constructor from a number, CLI11 uses the operator below.
  explicit Decimal() = default;

  double value = 0;

  friend std::istream& operator>>(std::istream& in, Decimal& decimal) {
    // Only libc++ reads nan and inf.
    if (in >> decimal.value && !std::isfinite(decimal.value)) {
      in.setstate(std::ios::failbit);
    }
    return in;
  }
};

// CLI11 reads `[wip]` as a list, by rules that vary with its version. So it is given each argument
// that ends in a bracket with a NUL added, which no real argument can hold.

/// In reverse, as CLI11 takes them.
std::vector<std::string> guarded(std::vector<std::string> arguments) {
  for (std::string& argument : arguments) {
    argument.append(argument.ends_with(']') ? 1 : 0, '\0');
  }
  std::ranges::reverse(arguments);
  return arguments;
}

std::string unguarded(std::string argument) {
  std::erase(argument, '\0');
  return argument;
}

CLI::Option* add_number(const std::string& name, const Form& form, CLI::App& app) {
  const auto take = [=](const Decimal& typed) { read_number(name, typed.value, form); };
  return app.add_option_function<Decimal>(name, take)->each([name](std::string text) {
    if (!CLI::TypeValidator<Decimal>()(text).empty()) {
      throw InputError({{{name + " " + text}, "expected a number, found " + in_quotes(text), ""}});
    }
  });
}

template <class Take>
CLI::Option* add_text(const std::string& name, CLI::App& app, Take take) {
  return app.add_option_function<std::string>(name, [name, take](const std::string& value) {
    // As in `--out $EMPTY --json`, which would otherwise make a folder named --json.
    if (value.starts_with("--")) {
      throw CLI::ValidationError(name, "its value is missing");
    }
    take(value);
  });
}

CLI::Option* add_paths(const std::string& name, std::vector<Path>& paths, CLI::App& app) {
  using Words = std::vector<std::string>;
  return app.add_option_function<Words>(name, [&paths](const Words& arguments) {
    for (const std::string& argument : arguments) {
      std::ranges::move(paths_meant_by(argument), std::back_inserter(paths));
    }
  });
}

void bind(const Option& option, CLI::App& app) {
  const std::string& name = option.name;
  const Overloaded add{
      [&](bool* flag) { return app.add_flag(name, *flag); },
      [&](std::string* text) { return app.add_option(name, *text)->required(); },
      [&](std::optional<std::string>* text) {
        return add_text(name, app, [text](const std::string& value) { *text = value; });
      },
      [&](std::vector<std::string>* list) {
        return app.add_option(name, *list)->allow_extra_args(option.takes_several);
      },
      [&](const Number& number) { return add_number(name, number.form, app); },
      [&](Path* path) {
        const auto take = [path](const std::string& value) { *path = path_from(value); };
        return app.add_option_function<std::string>(name, take)->required();
      },
      [&](std::optional<Path>* path) {
        return add_text(name, app, [path](const std::string& value) { *path = path_from(value); });
      },
      [&](std::vector<Path>* paths) {
        return add_paths(name, *paths, app)->required(!option.may_be_empty);
      },
  };
  std::visit(add, option.target)
      ->transform(unguarded)
      ->description(option.help)
      ->type_name(option.value_name);
}

void bind(Command& command, CLI::App& app) {
  const Command::Help help = command.help();
  CLI::App* subcommand = app.add_subcommand(help.name, help.summary)->group("Subcommands");
  for (const Option& option : command.options()) {
    bind(option, *subcommand);
  }
}

/// The examples are not a footer, which newer versions of CLI11 would wrap in mid-command.
std::string help_text(const CLI::App& app, const Command* chosen) {
  std::string text = app.help();
  text.erase(text.find_last_not_of('\n') + 1);
  if (chosen == nullptr) {
    return text + "\n" + overview + "\n";
  }
  return fmt::format("{}\n\nExamples:\n  {}\n", text, fmt::join(chosen->help().examples, "\n  "));
}

InputError usage_error(const CLI::ParseError& error, const CLI::App& app) {
  const std::vector<std::string> unknown = app.remaining(true);
  const bool has_command = !app.get_subcommands().empty();
  const CLI::App& scope = has_command ? *app.get_subcommands().front() : app;
  const std::string see_help =
      fmt::format("see `voxstep {}--help`", has_command ? scope.get_name() + " " : "");
  if (system_shell() == ShellKind::cmd && !unknown.empty() && unknown.back().ends_with('\'')) {
    return {Place{}, printable(error.what()), R"(in cmd, quote with " and not with ')"};
  }
  if (unknown.empty() || (has_command && !unknown.front().starts_with("--"))) {
    return {Place{}, printable(error.what()), see_help};
  }
  const bool is_option = unknown.front().starts_with('-');
  std::vector<std::string> known;
  if (is_option) {
    for (const CLI::Option* option :
         scope.get_options([](const CLI::Option* it) { return it->nonpositional(); })) {
      known.push_back(option->get_name());
    }
  } else {
    for (const CLI::App* command : app.get_subcommands({})) {
      known.push_back(command->get_name());
    }
  }
  const std::vector<std::string_view> names(known.begin(), known.end());
  return {Place{},
          fmt::format("unknown {} {}", is_option ? "option" : "command",
                      in_quotes(unguarded(unknown.front()))),
          suggest(unknown.front(), names)};
}

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.reserve(command_makers.size());
  for (const auto make : command_makers) {
    commands.push_back(make());
  }
  return commands;
}

Exit run_command_line(int argc, const char* const* argv) {
  const std::vector<std::unique_ptr<Command>> commands = all_commands();
  CLI::App app("voxstep: a deterministic simulator and test harness for voxel player physics.",
               "voxstep");
  app.set_version_flag("--version", "voxstep " VOXSTEP_VERSION)
      ->description("Print the version and exit");
  app.require_subcommand(0, 1);
  // On Windows it would take /maps/a.json for an option.
  app.allow_windows_style_options(false);
  for (const auto& command : commands) {
    bind(*command, app);
  }
  const auto chosen = [&] {
    const auto found = std::ranges::find_if(
        commands, [&](const auto& command) { return app.got_subcommand(command->help().name); });
    return found != commands.end() ? found->get() : nullptr;
  };
  try {
    app.parse(guarded(program_arguments(argc, argv)));
  } catch (const CLI::CallForVersion&) {
    print(app.version() + "\n");
    return Exit::held;
  } catch (const CLI::CallForHelp&) {
    print(help_text(app, chosen()));
    return Exit::held;
  } catch (const CLI::ParseError& error) {
    throw usage_error(error, app);
  }
  if (Command* command = chosen()) {
    return command->run();
  }
  print_diagnostic(help_text(app, nullptr));
  return Exit::bad_input;
}

Exit run_and_report(int argc, const char* const* argv) {
  try {
    return run_command_line(argc, argv);
  } catch (const UserError& error) {
    print_diagnostic(error.what());
    return Exit::bad_input;
  } catch (const std::bad_alloc&) {
    print_diagnostic("voxstep: error: out of memory\n");
  } catch (const std::exception& error) {
    print_diagnostic("voxstep: error: ");
    print_diagnostic(error.what());
    print_diagnostic("\n");
  }
  return Exit::machine;
}

}  // namespace
}  // namespace voxstep::cli

int main(int argc, char** argv) {
  voxstep::clean_up_on_signals();
  voxstep::use_binary_streams();
  return static_cast<int>(voxstep::cli::run_and_report(argc, argv));
}
