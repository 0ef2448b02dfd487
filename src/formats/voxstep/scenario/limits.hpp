#pragma once

#include <cstddef>

#include "voxstep/math/cell_range.hpp"
#include "voxstep/math/interval.hpp"

// What a scenario may ask for. docs/scenarios.md lists these for users.

namespace voxstep::limits {

constexpr Interval cell{-max_cell_coordinate, max_cell_coordinate};
constexpr Interval coordinate{-1e9, 1e9};
constexpr Interval angle{-1e9, 1e9};
constexpr Interval amount{0, 1e9};
constexpr Interval analog{-1000, 1000};
/// The whole numbers that a double holds exactly.
constexpr Interval terrain_seed{1 - 0x1p53, 0x1p53 - 1};
constexpr Interval wavelength{2, 1e6};
constexpr Interval expected_count{-1e15, 1e15};
constexpr Interval pixels{1, 1e6};
constexpr Interval shot_distance{0.001, 1e7};
constexpr Interval friction{0, 1000};
constexpr Interval cell_size{0.001, 1000};
constexpr Interval tick_rate{0.01, 1e6};
/// At the spawn, under the minecraft preset: five times the fastest fall.
constexpr double untunable_speed = 400;
/// Of a run, and of its substeps too.
constexpr Interval ticks{0, 1e9};
constexpr Interval search_budget{1, 1e15};
/// That a run with `walk_to` or `until` plays, all of which it keeps.
constexpr std::size_t route_inputs = 250'000;
/// The body's width, height and step height, in cells.
constexpr double body_cells = 2048;
/// Storage chunks touched by all of a scenario's boxes, in its world and its edits.
constexpr double filled_chunks = 1 << 22;
/// Columns times (relief + 16), over all terrain: the part of it that cannot be shared.
constexpr double terrain_cells = 1 << 29;
/// Of a scenario's matrix.
constexpr double variants = 100'000;
constexpr std::size_t world_file_depth = 16;
constexpr std::size_t boxes_per_block = 256;

}  // namespace voxstep::limits
