#pragma once

#include <functional>
#include <string>

#include <gtest/gtest.h>

#include "voxstep/io/errors.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep::test {

/// Ten ticks of standing on an endless floor, for overrides to change.
constexpr const char* standing =
    R"({"world": {"floor_y": 0}, "player": {"position": [0.5, 0, 0.5]}, "inputs": [{"ticks": 10}]})";

/// What a user would read, or "accepted".
inline std::string error_from(const std::function<void()>& load) {
  try {
    load();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

inline testing::AssertionResult mentions(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "\nwanted: " << part << "\nin: " << text;
}

}  // namespace voxstep::test
