#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "voxstep/controller/controller.hpp"

namespace voxstep::cli {

/// `--controller` and the options that go with it.
class EngineOptions {
 public:
  /// A command's own options, and then these.
  std::vector<Option> added_to(std::vector<Option> options);
  /// Null if none is named.
  std::unique_ptr<Controller> controller() const;

 private:
  std::optional<std::string> command_;
  std::vector<std::string> features_;
  std::optional<std::string> timeout_;
};

}  // namespace voxstep::cli
