#include "voxstep/io/errors.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

constexpr std::size_t most_shown = 20;

std::string render(const std::vector<Diagnostic>& diagnostics, bool more) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += point_at(diagnostic.location, "error", diagnostic.message);
    if (!diagnostic.help.empty()) {
      text += fmt::format("  help: {}\n", diagnostic.help);
    }
  }
  return more ? text + "There are more errors than these.\n" : text;
}

}  // namespace

std::string point_at(const Location& location, std::string_view severity,
                     std::string_view message) {
  const std::string file = location.file.empty() ? "voxstep" : printable(location.file);
  if (location.line == 0) {
    return fmt::format("{}: {}: {}\n", file, severity, message);
  }
  const std::string line = std::to_string(location.line);
  return fmt::format("{}:{}:{}: {}: {}\n  {} | {}\n  {} | {}^\n", file, line, location.column,
                     severity, message, line, location.excerpt, std::string(line.size(), ' '),
                     std::string(location.caret, ' '));
}

UserError::UserError(std::vector<Diagnostic> diagnostics, bool more)
    : std::runtime_error(render(diagnostics, more)), diagnostics_(std::move(diagnostics)) {}

UserError::UserError(const Place& place, std::string message, std::string help)
    : UserError({Diagnostic{locate(place), std::move(message), std::move(help)}}) {}

void Diagnostics::add(const Place& place, std::string message, std::string help) {
  if (!overflowing()) {
    found_.push_back({locate(place), std::move(message), std::move(help)});
  }
}

bool Diagnostics::attempt(const std::function<void()>& read) {
  if (overflowing()) {
    return false;
  }
  const std::size_t before = found_.size();
  try {
    read();
  } catch (const InputError& error) {
    found_.insert(found_.end(), error.diagnostics().begin(), error.diagnostics().end());
  }
  return found_.size() == before;
}

bool Diagnostics::overflowing() const { return found_.size() > most_shown; }

void Diagnostics::throw_if_any() const {
  if (found_.empty()) {
    return;
  }
  std::vector<Diagnostic> shown = found_;
  shown.resize(std::min(shown.size(), most_shown));
  std::stable_sort(shown.begin(), shown.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::tie(a.location.file, a.location.line, a.location.column) <
           std::tie(b.location.file, b.location.line, b.location.column);
  });
  throw InputError(std::move(shown), overflowing());
}

}  // namespace voxstep
