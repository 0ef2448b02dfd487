#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/math/duration.hpp"
#include "voxstep/plot/svg.hpp"

namespace voxstep {

struct Sample {
  Ticks tick = 0;
  double value = 0;  ///< Not a number where there is none.
};

/// A series that keeps the first, lowest, highest and last of each span of ticks. With a span to a
/// pixel, it draws just as the whole would.
class ThinnedSeries {
 public:
  explicit ThinnedSeries(Ticks ticks_in_all) : span_(ticks_in_all / spans + 1) {}

  /// In rising order of ticks.
  void add(const Sample& sample);
  std::vector<Sample> finish();

 private:
  static constexpr Ticks spans = 1800;

  void close_span();

  Ticks span_;
  Ticks span_end_ = 0;
  std::optional<std::array<Sample, 4>> open_;
  std::vector<Sample> kept_;
};

/// A path too long to draw whole. It keeps each step onto a part of the picture that the path has
/// not yet covered, so its size follows the picture's area and not the run's length.
class ThinnedPath {
 public:
  explicit ThinnedPath(const Frame& frame);

  void add(const Point& point);
  /// The next point is not joined to the last.
  void leave_gap() {
    last_.reset();
    is_drawing_ = false;
  }
  const std::string& data() const { return data_; }

 private:
  static constexpr double pitch = 2;  ///< Pixels.

  Frame frame_;
  glm::ivec2 size_;
  std::vector<bool> covered_;
  std::optional<Point> last_;
  bool is_drawing_ = false;
  std::size_t last_spot_ = 0;
  std::string data_;
};

}  // namespace voxstep
