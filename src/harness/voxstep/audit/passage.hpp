#pragma once

#include <cstdint>
#include <span>

#include "voxstep/math/box.hpp"

namespace voxstep::audit {

/// A move to be explained: from where to where, and the space that a lawful collider may use.
struct Passage {
  Vec3 from;
  Vec3 to;
  Box room;
  Vec3 depth;  ///< Overlaps this thin do not count.
  bool is_line;
  double budget = 2e8;  ///< How many times a search may test a point against a box.
};

/// A search that runs out of its budget has decided nothing.
enum class Way : std::uint8_t { open, barred, unknown };

/// Whether the straight way is free, or one with a single corner. It is quick, and usually enough.
bool has_plain_way(std::span<const Box> obstacles, const Passage& passage);

/// Whether any free path within the room joins the two ends. It assumes no order of axes, so it
/// holds for a swept move, for one made axis by axis, and for a step-up.
Way find_way(std::span<const Box> obstacles, const Passage& passage);

/// Whether the straight way is more than `depth` inside the box anywhere.
bool cuts(const Box& box, const Vec3& from, const Vec3& to, const Vec3& depth);

}  // namespace voxstep::audit
