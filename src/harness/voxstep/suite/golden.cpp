#include "voxstep/suite/golden.hpp"

#include <fmt/format.h>

#include "voxstep/io/errors.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/trace/cells.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {
namespace {

constexpr std::string_view golden_title = "voxstep golden ";
constexpr const char* record_again =
    "if it cannot be restored, record it again with `voxstep test --update`";

std::string title_line() { return fmt::format("{}{}", golden_title, golden_version); }

std::string_view line_of(const Source& source, std::size_t index) {
  const std::string_view rest = std::string_view(source.text).substr(source.line_starts[index]);
  return without_blanks(rest.substr(0, rest.find_first_of("\r\n")));
}

class GoldenParser {
 public:
  explicit GoldenParser(const Source& source) : source_(source), place_{&source, 0} {}

  Golden parse() {
    bool has_title = false;
    for (std::size_t index = 0; index < source_.line_starts.size(); ++index) {
      const std::string_view line = line_of(source_, index);
      if (line.empty() || line.starts_with('#')) {
        continue;
      }
      place_.offset = source_.line_starts[index];
      if (std::exchange(has_title, true)) {
        take(line);
      } else if (line != title_line()) {
        fail("this is not a golden: it should start with " + in_quotes(title_line()));
      }
    }
    if (run_ != nullptr || golden_.empty()) {
      fail("the golden is cut short: it has no `end` line");
    }
    return std::move(golden_);
  }

 private:
  [[noreturn]] void fail(std::string message) const {
    throw InputError(place_, std::move(message), record_again);
  }

  void take(std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    if (words[0].starts_with("<<<<<<<")) {
      fail("the golden holds a merge conflict");
    }
    if (run_ == nullptr && words[0] != "run") {
      fail("expected a `run` line");
    }
    if (run_ != nullptr && words[0] == "run") {
      fail("the run before this one has no `end` line");
    }
    if (run_ == nullptr) {
      const auto [entry, is_new] = golden_.emplace(without_blanks(line.substr(words[0].size())),
                                                   GoldenRun{place_, {}, {}, {}, {}});
      if (!is_new) {
        fail("this run is in the golden twice");
      }
      run_ = &entry->second;
    } else if (words[0] == "keeps") {
      take_form(line_from(words));
    } else if (words[0] == "end") {
      if (run_->states.empty()) {
        fail("this run has no ticks");
      }
      run_->end = line_from(words);
      run_->end.tick = run_->states.back().tick;
      run_ = nullptr;
    } else {
      take_tick(words);
    }
  }

  GoldenLine line_from(std::span<const std::string_view> words) const {
    GoldenLine line{place_, 0, {}, {}};
    for (const std::string_view word : words.subspan(1)) {
      const std::size_t equals = word.find('=');
      if (equals == std::string_view::npos) {
        fail("expected NAME=VALUE, found " + in_quotes(word));
      }
      line.fields.push_back({word.substr(0, equals), word.substr(equals + 1)});
    }
    return line;
  }

  std::int64_t count_in(std::string_view text, std::uint64_t least) const {
    const auto count = parse_count(text);
    if (!count || *count < least || static_cast<double>(*count) > limits::ticks.max) {
      fail("expected a whole number, found " + in_quotes(text));
    }
    return static_cast<std::int64_t>(*count);
  }

  void take_form(const GoldenLine& line) {
    if (line.fields.size() != 2 || line.fields[0].name != "every" ||
        line.fields[1].name != "events") {
      fail("expected `keeps every=N events=N`");
    }
    run_->form.every = count_in(line.fields[0].value, 1);
    run_->form.events_kept = count_in(line.fields[1].value, 0);
  }

  void take_tick(std::span<const std::string_view> words) {
    const Ticks tick = count_in(words[0], 0);
    const bool is_event = words.size() > 1 && words[1].find('=') == std::string_view::npos;
    GoldenLine line = line_from(words.subspan(is_event ? 1 : 0));
    line.tick = tick;
    line.event = is_event ? words[1] : "";
    std::vector<GoldenLine>& lines = is_event ? run_->events : run_->states;
    if (!lines.empty() && tick < lines.back().tick + (is_event ? 0 : 1)) {
      fail("the ticks are out of order here");
    }
    if (!is_event && lines.empty()) {
      take_columns(line);
    } else if (!is_event &&
               !std::ranges::equal(line.fields, lines[0].fields, {}, &GoldenLine::Field::name,
                                   &GoldenLine::Field::name)) {
      fail("this tick has other fields than the run's first");
    }
    lines.push_back(std::move(line));
  }

  void take_columns(const GoldenLine& first) {
    for (const GoldenLine::Field& field : first.fields) {
      const Column* column = column_headed(field.name);
      if (column != nullptr && column->field.name == field.name) {
        run_->form.columns.push_back(column);
      } else if (field.name != "hash") {
        fail("unknown column " + in_quotes(field.name));
      }
    }
    if (run_->form.columns.empty()) {
      fail("this tick has no values");
    }
  }

  const Source& source_;
  Place place_;
  Golden golden_;
  GoldenRun* run_ = nullptr;
};

}  // namespace

std::filesystem::path golden_path(std::filesystem::path scenario) {
  return scenario.replace_extension(".golden");
}

std::string golden_heading() { return title_line() + "\n# Written by `voxstep test --update`.\n"; }

void check_golden_size(std::size_t bytes, const char* help) {
  if (bytes > max_file_bytes) {
    throw InputError(
        Place{}, fmt::format("the golden would be over the limit of {} MiB", max_file_bytes >> 20U),
        help);
  }
}

void check_golden_version(const Source& source) {
  const std::string_view first = line_of(source, 0);
  if (first.starts_with(golden_title) &&
      parse_count(first.substr(golden_title.size())) > std::uint64_t{golden_version}) {
    throw InputError({&source, golden_title.size()},
                     fmt::format("this voxstep reads goldens of version {}", golden_version),
                     upgrade_help);
  }
}

Golden parse_golden(const Source& source) {
  check_golden_version(source);
  return GoldenParser(source).parse();
}

}  // namespace voxstep
