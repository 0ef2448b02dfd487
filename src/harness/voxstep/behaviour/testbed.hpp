#pragma once

#include <span>
#include <vector>

#include "voxstep/behaviour/recording.hpp"
#include "voxstep/engine/engine.hpp"
#include "voxstep/scenario/draft.hpp"

namespace voxstep {

/// Cells above a surface at which the feet still count as on it: just over the thickest skin.
constexpr double on_surface = 0.06;

/// Plays small scenes of its own with one engine, one tuning and one tick rate.
class Testbed {
 public:
  /// It keeps the draft's physics, tick rate, cell size and mode. The engine must outlive it.
  Testbed(const Engine& engine, Draft like, const StopCondition& stop = {});

  const Engine& engine() const { return *engine_; }
  bool has(Ability ability) const { return engine_->profile().abilities.has(ability); }
  const Physics& physics() const { return base_.physics; }
  double tick_rate() const { return base_.tick_rate; }
  double cell() const { return base_.world.cell_size(); }
  Mode mode() const { return base_.spawn.mode; }
  Body body() const { return make_rules(physics(), tick_rate()).body; }
  /// `on_surface` in world units.
  double touch() const { return on_surface * cell(); }
  /// How many whole cells it takes to hold this length.
  int cells_for(double length) const;

  Testbed at_rate(double tick_rate) const;
  Segment hold(double seconds, Actions held = {}) const;
  /// The feet are given in cells.
  Draft scene(std::vector<Fill> blocks, const Vec3& feet, std::vector<Segment> inputs) const;
  /// It throws as the engine does.
  Recording play(const Draft& draft) const;

 private:
  const Engine* engine_;
  Draft base_;
  StopCondition stop_;
};

inline Fill stone(const Cell& min, const Cell& max) { return {{min, max}, stone_block}; }

/// A block that every world has.
BlockId built_in_block(std::string_view name);

/// Of a path that is not empty.
double highest_y(std::span<const Vec3> path);

}  // namespace voxstep
