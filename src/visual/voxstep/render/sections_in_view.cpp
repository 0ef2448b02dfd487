#include "voxstep/render/sections_in_view.hpp"

#include "voxstep/render/section_meshes.hpp"

namespace voxstep {
namespace {

/// Whether all eight corners are past the same side of clip space.
bool is_clipped_away(const Box& box, const glm::dmat4& to_clip, const CameraSettings& settings) {
  unsigned sides = ~0U;
  for_each_cell({Cell(0), Cell(1)}, [&](const Cell& corner) {
    const glm::dvec4 clip = to_clip * glm::dvec4(glm::mix(box.min, box.max, glm::bvec3(corner)), 1);
    unsigned past = 0;
    for (const double excess : {clip.x - clip.w, -clip.x - clip.w, clip.y - clip.w,
                                -clip.y - clip.w, -clip.w, clip.w - settings.far_plane}) {
      past = past << 1U | (excess > 0 ? 1U : 0U);
    }
    sides &= past;
  });
  return sides != 0;
}

/// Counts each chunk once, however many sections it is met in.
class ChunkCounter {
 public:
  explicit ChunkCounter(const Cell& chunk_size) : chunk_size_(chunk_size) {}

  void add(const Cell& chunk, Verdict verdict) {
    const Cell low = chunk * chunk_size_;
    const auto row = static_cast<std::size_t>(verdict);
    if (Chunk::containing(low) == Chunk::containing(low + chunk_size_ - 1)) {
      ++counts_[row];
    } else {
      open_[row].push_back(chunk);
    }
  }

  /// Counts and forgets the chunks that end before cell `x`, which no later section can have.
  const std::array<std::int64_t, 3>& count_before(int x) {
    for (std::size_t row = 0; row < open_.size(); ++row) {
      std::vector<Cell>& chunks = open_[row];
      std::ranges::sort(chunks, CellOrder{});
      chunks.erase(std::unique(chunks.begin(), chunks.end()), chunks.end());
      counts_[row] += static_cast<std::int64_t>(std::erase_if(
          chunks, [&](const Cell& chunk) { return (chunk.x + 1) * chunk_size_.x <= x; }));
    }
    return counts_;
  }

 private:
  Cell chunk_size_;
  std::array<std::int64_t, 3> counts_{};
  std::array<std::vector<Cell>, 3> open_;
};

}  // namespace

std::vector<Cell> sections_in_view(const World& world, const Camera& camera,
                                   const CellRange& cells) {
  const double sight = camera.settings.far_plane * glm::length(Vec3(half_view(camera), 1));
  const CellRange in_sight{world.cell_at(camera.eye - sight), world.cell_at(camera.eye + sight)};
  const glm::dmat4 to_clip = view_projection_matrix(camera);
  std::vector<Cell> sections;
  world.for_each_chunk(
      intersection(cells, in_sight), [&](const Chunk&, const Cell& corner, const CellRange& part) {
        // A cell more on each side is far more than the GPU's rounding can bring into view.
        const Box box = world.place_box(corner, {Vec3(part.min - 1), Vec3(part.max + 2)});
        if (!is_clipped_away(box, to_clip, camera.settings)) {
          sections.push_back(Chunk::containing(corner));
        }
      });
  std::ranges::sort(sections, CellOrder{});
  return sections;
}

JudgedSections judge_sections(const World& world, const Camera& culling,
                              std::span<const Cell> sections) {
  const Culler culler(world, culling);
  const Cell& size = culling.settings.chunk_size;
  ChunkCounter counter(size);
  JudgedSections judged;
  for (const Cell& section : sections) {
    const CellRange cells = intersection(cells_of_section(section), world.bounds());
    if (!judged.sections.empty() && judged.sections.back().index.x != section.x) {
      counter.count_before(cells.min.x);
    }
    const Chunk& stored = *world.find_chunk(section);
    std::optional<Verdict> last;
    bool is_mixed = false;
    for_each_cell(chunks_with(cells, size), [&](const Cell& chunk) {
      const CellRange part = intersection(cells, {chunk * size, chunk * size + size - 1});
      if (stored.has_any(Trait::present, shifted(part, -section * Chunk::size))) {
        const Verdict verdict = culler.judge_place(chunk);
        is_mixed = is_mixed || verdict != last.value_or(verdict);
        last = verdict;
        counter.add(chunk, verdict);
      }
    });
    judged.sections.push_back({section, is_mixed ? std::nullopt : last});
  }
  judged.chunk_counts = counter.count_before(std::numeric_limits<int>::max());
  return judged;
}

}  // namespace voxstep
