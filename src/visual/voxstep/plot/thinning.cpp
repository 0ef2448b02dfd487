#include "voxstep/plot/thinning.hpp"

#include <utility>

namespace voxstep {

void ThinnedSeries::add(const Sample& sample) {
  if (!open_ || sample.tick >= span_end_) {
    close_span();
    open_ = {sample, sample, sample, sample};
    span_end_ = sample.tick + span_;
  }
  auto& [first, lowest, highest, last] = *open_;
  lowest = std::isnan(lowest.value) || sample.value < lowest.value ? sample : lowest;
  highest = std::isnan(highest.value) || sample.value > highest.value ? sample : highest;
  last = sample;
}

void ThinnedSeries::close_span() {
  if (!open_) {
    return;
  }
  std::ranges::sort(*open_, {}, &Sample::tick);
  for (const Sample& sample : *open_) {
    if (kept_.empty() || kept_.back().tick != sample.tick) {
      kept_.push_back(sample);
    }
  }
  open_.reset();
}

std::vector<Sample> ThinnedSeries::finish() {
  close_span();
  return std::move(kept_);
}

ThinnedPath::ThinnedPath(const Frame& frame)
    : frame_(frame),
      size_(frame.size / pitch + 1.0),
      covered_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y)) {}

void ThinnedPath::add(const Point& point) {
  const glm::vec<2, std::size_t> place(
      glm::clamp((point - frame_.corner) / pitch, Point(0), Point(size_ - 1)));
  const std::size_t spot = place.y * static_cast<std::size_t>(size_.x) + place.x;
  if (last_ && spot == last_spot_) {
    return;
  }
  const bool is_new = !covered_[spot];
  if (is_new && !is_drawing_) {
    add_point(data_, last_.value_or(point), true);
  }
  if (is_new || is_drawing_) {
    add_point(data_, point, false);
  }
  covered_[spot] = true;
  is_drawing_ = is_new;
  last_ = point;
  last_spot_ = spot;
}

}  // namespace voxstep
