#pragma once

#include <optional>

#include "voxstep/judge/judge.hpp"
#include "voxstep/suite/golden.hpp"

namespace voxstep {

/// How `actual` departs from the golden's run, if it does. With a tolerance, hashes are ignored.
std::optional<Failure> compare_with_golden(const GoldenRun& golden, const GoldenRun& actual,
                                           double tolerance);

}  // namespace voxstep
