#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/run/run.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/suite/golden.hpp"

namespace voxstep {

/// The form for a new golden of one of a file's `variants`: the longer and the more they are, the
/// fewer ticks it keeps.
GoldenForm usual_form(const Scenario& scenario, std::size_t variants);

/// Writes one run of a golden, from its `run` line to its `end` line.
class GoldenWriter final : public Recorder {
 public:
  /// Lines after `last_wanted` are left out, but for the last tick's.
  GoldenWriter(std::string_view label, GoldenForm form, Ticks last_wanted = all_ticks.last);

  void on_event(const Event& event) override;
  void on_tick(Observation& now) override;
  void on_end(Observation& now) override;

  std::string take() { return std::move(text_); }

 private:
  bool keeps(Ticks tick) const { return tick % form_.every == 0 && tick <= last_wanted_; }
  void add_state(Observation& now);
  void add_to_hash(const Datum& datum);
  void add_field(std::string_view name, const Datum& datum);

  GoldenForm form_;
  Ticks last_wanted_;
  std::int64_t events_seen_ = 0;
  /// Of all that a full golden would hold, and no more. The run's own hash also covers counters
  /// that may change while no trajectory or event does.
  std::uint64_t hash_ = 0;
  std::vector<std::uint64_t> words_;
  std::string text_;
};

}  // namespace voxstep
