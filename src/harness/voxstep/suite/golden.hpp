#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/io/source.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/observe/columns.hpp"

// The golden file; docs/testing.md shows one.

namespace voxstep {

constexpr int golden_version = 1;

/// A tick's state, or an event.
struct GoldenLine {
  struct Field {
    std::string_view name;
    std::string_view value;
  };

  Place place;
  Ticks tick = 0;
  std::string_view event;  ///< Empty for a state.
  std::vector<Field> fields;
};

/// How much of a run is kept. A run is compared in the form that its golden has, so that a golden
/// outlives changes to these defaults.
struct GoldenForm {
  std::vector<const Column*> columns;
  Ticks every = 1;
  /// If `every` is over 1, later events go only into the hash.
  std::int64_t events_kept = 0;
};

struct GoldenRun {
  Place place;
  GoldenForm form;
  std::vector<GoldenLine> states;
  std::vector<GoldenLine> events;
  GoldenLine end;
};

/// The runs by the labels of their variants. It points into the source that it was read from.
using Golden = std::map<std::string, GoldenRun, std::less<>>;

std::filesystem::path golden_path(std::filesystem::path scenario);

/// The line that a golden starts with.
std::string golden_heading();

/// Throws InputError if a golden of this size could not be read back.
void check_golden_size(std::size_t bytes, const char* help);

/// Throws InputError if the golden is for a newer voxstep.
void check_golden_version(const Source& source);

/// Throws InputError.
Golden parse_golden(const Source& source);

// golden_compare.cpp
/// How `actual` departs from the golden's run, if it does. With a tolerance, hashes are ignored.
std::optional<Failure> compare_with_golden(const GoldenRun& golden, const GoldenRun& actual,
                                           double tolerance);

}  // namespace voxstep
