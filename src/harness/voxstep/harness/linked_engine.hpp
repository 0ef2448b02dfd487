#pragma once

#include "voxstep/engine/controller_engine.hpp"
#include "voxstep/harness.hpp"

namespace voxstep {

/// A controller that is a class of this very program. An exception counts as its crash.
class LinkedEngine final : public ControllerEngine {
 public:
  LinkedEngine(harness::Factory factory, const harness::Options& options);

  Answer ask(const Request& request, const StopCondition& stop) const override;

 private:
  Answer play(const Request& request) const;

  harness::Factory factory_;
};

}  // namespace voxstep
