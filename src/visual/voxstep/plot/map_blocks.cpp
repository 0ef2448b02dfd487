#include <fmt/format.h>

#include "voxstep/plot/panels.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

/// Paled, so that paths stand out; `shade` runs from 0, for low ground, to 1.
std::string block_fill(const BlockType& type, double shade) {
  const double strength = type.kind == BlockKind::solid ? 0.35 + 0.35 * shade : 0.3;
  const Cell rgb(glm::mix(Vec3(1), rgb_of(type.color) * 0.92, strength) * 255.0);
  return fmt::format(R"(fill="#{:02x}{:02x}{:02x}")", rgb.x, rgb.y, rgb.z);
}

class BlockPainter {
 public:
  BlockPainter(const MapView& view, const Track& track, Svg& svg)
      : view_(view),
        track_(track),
        scenario_(std::get<Scenario>(*track.run->source)),
        world_(scenario_.world),
        svg_(svg),
        depth_axis_(3 - view.across_axis - view.up_axis) {
    constexpr std::size_t most_guides = 1500;
    for (std::size_t index = 0; index < track.path.size();
         index += track.path.size() / most_guides + 1) {
      guides_.push_back(track.path[index].position / world_.cell_size());
    }
  }

  void paint() {
    const Chart& chart = view_.chart;
    if (const auto floor = world_.floor_y()) {
      const double top = view_.up_axis == axis_y
                             ? std::max(point_on(chart, 0, *floor).y, chart.frame.corner.y)
                             : chart.frame.corner.y;
      svg_.rect({{chart.frame.corner.x, top}, chart.frame.size}, R"(fill="#ececee")");
    }
    const auto cells_of = [&](const Scale& scale) {
      return glm::ivec2(floor_to_cell(std::min(scale.first, scale.last) / world_.cell_size()),
                        floor_to_cell(std::max(scale.first, scale.last) / world_.cell_size()));
    };
    const glm::ivec2 across = cells_of(chart.across);
    const glm::ivec2 up = cells_of(chart.up);
    // Where cells would be under three pixels, one stands for several.
    const double cells_across = static_cast<double>(across[1]) - across[0];
    stride_ = floor_to_cell(std::max(cells_across, static_cast<double>(up[1]) - up[0]) /
                            (chart.frame.size.x / 3)) +
              1;
    for (int row = up[0]; row <= up[1]; row += stride_) {
      for (int column = across[0]; column <= across[1]; column += stride_) {
        paint_place(along(view_.across_axis, column) + along(view_.up_axis, row));
      }
      flush();
    }
  }

 private:
  BlockId block_ever_in(const Cell& cell) const {
    const BlockId first = world_.block_at(cell);
    return first != air_block ? first : track_.last_world->block_at(cell);
  }

  /// The cell to show at a place in the picture, by where the path comes nearest to it.
  Cell cell_shown(Cell cell) const {
    const Vec3 flat = Vec3(1) - along(depth_axis_, 1.0);
    const Vec3& guide = *std::ranges::min_element(guides_, {}, [&](const Vec3& point) {
      const Vec3 gap = (point - Vec3(cell) - 0.5) * flat;
      return glm::dot(gap, gap);
    });
    if (depth_axis_ != axis_y) {
      cell[depth_axis_] = floor_to_cell(guide[depth_axis_]);
      return cell;
    }
    constexpr int deepest_sight = 64;
    cell.y = std::min(floor_to_cell(guide.y + scenario_.physics.height / world_.cell_size() - 1e-6),
                      std::max(world_.bounds().max.y, track_.last_world->bounds().max.y));
    for (int left = deepest_sight; left > 0 && block_ever_in(cell) == air_block; --left) {
      --cell.y;
    }
    return cell;
  }

  bool is_changed(const Cell& cell) const {
    return world_.block_at(cell) != track_.last_world->block_at(cell);
  }

  void paint_place(const Cell& place) {
    const Cell cell = cell_shown(place);
    // From above, the ground shows around a post and through a block that comes or goes.
    const auto lets_ground_show = [&](const Cell& at) {
      return is_changed(at) || traits_of(world_.types()[world_.block_at(at)]).has(Trait::shaped);
    };
    Cell ground = cell;
    while (depth_axis_ == axis_y && cell.y - ground.y < 4 && lets_ground_show(ground)) {
      --ground.y;
    }
    if (ground != cell) {
      paint_cell(ground);
    }
    paint_cell(cell);
  }

  void paint_cell(const Cell& cell) {
    const BlockType& type = world_.types()[block_ever_in(cell)];
    const double low = track_.bounds.min.y / world_.cell_size() - 3;
    const double shade =
        depth_axis_ == axis_y
            ? std::clamp((cell.y - low) / (track_.bounds.max.y / world_.cell_size() + 1 - low), 0.0,
                         1.0)
            : 0.7;

    const std::string style =
        block_fill(type, shade) +
        (is_changed(cell) ? R"( fill-opacity=".5" stroke="#555" stroke-dasharray="2 2")"
                          : R"( shape-rendering="crispEdges")");
    for (const Box& fractions : stride_ == 1 || type.boxes.empty()
                                    ? type.boxes
                                    : std::vector{Box{Vec3(0), Vec3(stride_)}}) {
      const Frame frame = frame_on(view_, world_.place_box(cell, fractions));
      if (!extends_run(frame, style)) {
        flush();
        run_ = frame;
        run_style_ = style;
      }
    }
  }

  /// Neighbours that look alike are joined, which keeps the file small.
  bool extends_run(const Frame& frame, const std::string& style) {
    const double left = std::min(frame.corner.x, run_.corner.x);
    const double right = std::max(frame.corner.x + frame.size.x, run_.corner.x + run_.size.x);
    if (style != run_style_ || frame.corner.y != run_.corner.y || frame.size.y != run_.size.y ||
        right - left > frame.size.x + run_.size.x + 0.01) {
      return false;
    }
    run_.corner.x = left;
    run_.size.x = right - left;
    return true;
  }

  void flush() {
    if (!run_style_.empty()) {
      svg_.rect(run_, std::exchange(run_style_, ""));
    }
  }

  const MapView& view_;
  const Track& track_;
  const Scenario& scenario_;
  const World& world_;
  Svg& svg_;
  int depth_axis_;
  int stride_ = 1;
  std::vector<Vec3> guides_;  ///< Points of the path, in cells.
  Frame run_;
  std::string run_style_;
};

}  // namespace

void draw_blocks(const MapView& view, const Track& track, Svg& svg) {
  BlockPainter(view, track, svg).paint();
}

}  // namespace voxstep
