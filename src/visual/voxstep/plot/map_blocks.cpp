#include <fmt/format.h>

#include "voxstep/plot/block_finder.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

/// Paled, so that paths stand out; `shade` runs from 0, for low ground, to 1.
std::string block_fill(const BlockType& type, double shade) {
  const double strength = type.kind == BlockKind::solid ? 0.35 + 0.35 * shade : 0.3;
  const Cell rgb(glm::mix(Vec3(1), rgb_of(type.color) * 0.92, strength) * 255.0);
  return fmt::format(R"(fill="#{:02x}{:02x}{:02x}")", rgb.x, rgb.y, rgb.z);
}

/// What can be walked through is still paler, so that it is not taken for a wall.
std::string true_fill(const BlockType& type) {
  const double strength = type.kind == BlockKind::solid ? 1 : 0.6;
  return fmt::format(R"(fill="#{:06x}")",
                     color_of(glm::mix(Vec3(1), rgb_of(type.color), strength)));
}

class BlockPainter {
 public:
  BlockPainter(const MapView& view, const Surroundings& around, Svg& svg)
      : view_(view),
        around_(around),
        world_(around.first),
        finder_(around),
        svg_(svg),
        depth_axis_(3 - view.across_axis - view.up_axis) {}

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
    std::vector<MapPlace> last_row;
    for (int row = up[0]; row <= up[1]; row += stride_) {
      std::vector<MapPlace> places;
      for (int column = across[0]; column <= across[1]; column += stride_) {
        const Cell cell = along(view_.across_axis, column) + along(view_.up_axis, row);
        places.push_back({cell, depth_axis_ == axis_y
                                    ? finder_.from_above(cell)
                                    : finder_.from_the_side(cell, depth_axis_, stride_)});
      }
      paint_row(places);
      if (depth_axis_ == axis_y) {
        outline_row(places, last_row);
      }
      last_row = std::move(places);
    }
    svg_.path(drops_, R"(fill="none" stroke="#000" stroke-opacity=".3")");
    svg_.path(
        eaves_,
        R"(fill="none" stroke="#555" stroke-width="1.2" stroke-linecap="round" stroke-dasharray="0.1 4")");
  }

 private:
  struct MapPlace {
    Cell cell;
    BlocksSeen seen;
  };

  bool is_changed(const Cell& cell) const {
    return world_.block_at(cell) != around_.last.block_at(cell);
  }

  void paint_row(std::span<const MapPlace> places) {
    // From above, the ground shows around a post and through a block that comes or goes.
    const auto lets_ground_show = [&](const Cell& at) {
      return is_changed(at) || world_.types().traits_of(world_.block_at(at)).has(Trait::shaped);
    };
    for (const auto& [place, seen] : places) {
      if (!seen.block) {
        continue;
      }
      Cell ground = *seen.block;
      while (depth_axis_ == axis_y && seen.block->y - ground.y < 4 && lets_ground_show(ground)) {
        --ground.y;
      }
      if (ground != *seen.block) {
        paint_cell(place, ground, false);
      }
      paint_cell(place, *seen.block, false);
    }
    for (const auto& [place, seen] : places) {
      if (seen.overhead) {
        paint_cell(place, *seen.overhead, true);
      }
    }
    flush();
  }

  void paint_cell(const Cell& place, const Cell& cell, bool is_overhead) {
    const BlockType& type = world_.types()[finder_.block_ever_in(cell)];
    std::string style =
        has_true_colors_
            ? true_fill(type)
            : block_fill(type, depth_axis_ == axis_y ? finder_.height_share(cell) : 0.7);
    if (is_overhead) {
      style += R"( fill-opacity=".45")";
    }
    style += is_changed(cell) && !is_overhead
                 ? R"( fill-opacity=".5" stroke="#555" stroke-dasharray="2 2")"
                 : R"( shape-rendering="crispEdges")";
    for (const Box& fractions : stride_ == 1 || type.boxes.empty()
                                    ? type.boxes
                                    : std::vector{Box{Vec3(0), Vec3(stride_)}}) {
      const Frame frame = frame_on(view_, world_.place_box(place, fractions));
      if (!extends_run(frame, style)) {
        flush();
        run_ = frame;
        run_style_ = style;
      }
    }
  }

  /// From above, only an edge tells a platform from ground of the same colour.
  void outline_row(std::span<const MapPlace> places, std::span<const MapPlace> last_row) {
    for (std::size_t index = 0; index < places.size(); ++index) {
      if (index > 0) {
        outline_border(places[index], places[index - 1].seen, view_.up_axis);
      }
      if (!last_row.empty()) {
        outline_border(places[index], last_row[index].seen, view_.across_axis);
      }
    }
  }

  /// The border runs along `axis` from the place's low corner.
  void outline_border(const MapPlace& place, const BlocksSeen& other, int axis) {
    constexpr double least_pixels = 8;
    const auto& [cell, seen] = place;
    const Box border = world_.place_box(cell, {Vec3(0), along(axis, static_cast<double>(stride_))});
    const Point from = point_on(view_, border.min);
    const Point to = point_on(view_, border.max);
    const auto add_to = [&](std::string& data) {
      add_point(data, from, true);
      add_point(data, to, false);
    };
    const double pixels_a_cell = glm::distance(from, to) / stride_;
    if (seen.block && other.block &&
        std::abs(seen.block->y - other.block->y) * pixels_a_cell >= least_pixels) {
      add_to(drops_);
    }
    if (seen.overhead.has_value() != other.overhead.has_value()) {
      add_to(eaves_);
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
  const Surroundings& around_;
  const World& world_;
  BlockFinder finder_;
  Svg& svg_;
  int depth_axis_;
  bool has_true_colors_ = has_map_blocks(world_.types());
  int stride_ = 1;
  Frame run_;
  std::string run_style_;
  std::string drops_;  ///< Path data, as are the eaves: the edges of what is overhead.
  std::string eaves_;
};

}  // namespace

void draw_blocks(const MapView& view, const Surroundings& around, Svg& svg) {
  BlockPainter(view, around, svg).paint();
}

}  // namespace voxstep
