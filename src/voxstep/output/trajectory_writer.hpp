#pragma once

#include <string>
#include <vector>

#include "voxstep/harness/run.hpp"
#include "voxstep/output/output_file.hpp"

namespace voxstep {

/// Streams trajectory.csv: the header at once, then a row a tick.
class TrajectoryWriter final : public Recorder {
 public:
  TrajectoryWriter(OutputFile& file, const Extras& extras);

  void on_tick(Observation& now) override;

 private:
  OutputFile& file_;
  std::vector<const Column*> columns_;
  std::string row_;
};

}  // namespace voxstep
