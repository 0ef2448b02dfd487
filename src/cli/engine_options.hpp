#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "voxstep/engine/kinds.hpp"

namespace voxstep::cli {

/// An option for each row of `engine_kinds`, and the options that go with them.
class EngineOptions {
 public:
  /// A command's own options, and then these.
  std::vector<Option> added_to(std::vector<Option> options);
  /// voxstep's own, unless another is named.
  const Engine& engine();

 private:
  std::vector<std::optional<std::string>> arguments_{engine_kinds().size()};
  std::vector<std::string> features_;
  std::optional<std::string> precision_;
  bool is_digital_ = false;
  std::optional<double> timeout_;
  std::optional<double> startup_timeout_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace voxstep::cli
