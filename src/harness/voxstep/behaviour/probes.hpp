#pragma once

#include "voxstep/behaviour/testbed.hpp"

// Whether a game has a mechanic at all, from trying it in the plainest scene.

namespace voxstep::behaviour {

/// Whether sneaking stops the player at a straight edge, in any of the four directions.
bool guards_edges(const Testbed& testbed);
/// Whether a fall stands still on some ticks, as in a game whose own fixed step is longer.
bool skips_ticks(const Testbed& testbed);
bool places_blocks(const Testbed& testbed);
bool climbs_ladders(const Testbed& testbed);
bool is_hurt_by_falls(const Testbed& testbed);

/// All the health that a fall from rest costs, with no key held, or infinity if it kills. The
/// floor's top is the bottom of the cell `landing`. Nothing, if the player does not land in time.
std::optional<double> plain_drop_damage(const Testbed& testbed, const Cell& landing, double start_y,
                                        double seconds);

}  // namespace voxstep::behaviour
