#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "voxstep/view/culling.hpp"

namespace voxstep {

/// The sections with a block in `cells` that may draw a pixel for this camera, in CellOrder. It
/// goes by the matrices that OpenGL is given, and not by the Frustum, which they are used to
/// verify.
std::vector<Cell> sections_in_view(const World& world, const Camera& camera,
                                   const CellRange& cells = all_cells);

struct JudgedSection {
  Cell index;
  std::optional<Verdict> verdict{};  ///< None if its chunks differ.
};

struct JudgedSections {
  std::vector<JudgedSection> sections;
  /// By verdict, the camera's chunks that have a block in those sections.
  std::array<std::int64_t, 3> chunk_counts{};
};

/// The sections must come in CellOrder.
JudgedSections judge_sections(const World& world, const Camera& culling,
                              std::span<const Cell> sections);

}  // namespace voxstep
