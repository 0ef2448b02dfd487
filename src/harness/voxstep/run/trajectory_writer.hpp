#pragma once

#include <string>
#include <vector>

#include "voxstep/io/output_file.hpp"
#include "voxstep/run/run.hpp"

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
