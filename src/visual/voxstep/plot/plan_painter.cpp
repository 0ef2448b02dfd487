#include <map>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/plot/plan_sheet.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

/// Each mark has a sign of its own, so that none depends on its colour.
struct TileLook {
  std::string_view label;
  std::string_view sign;  ///< Path data, from the middle of a square of 12.
  std::string_view ink;
  std::string_view sample;  ///< The fill in the legend.
  std::string_view tint{};  ///< If given, it lies over the floor, and the area is outlined.
};

// In the order of TileMark. The last two stand aside, as they go with any other and with a tag.
constexpr auto tile_looks = std::to_array<TileLook>({
    {"reached, in its block's colour", "", "#222", "#63a548"},
    {"floor not reached", "m-6 6l12-12", "#a8a8a8", "#e3eadf"},
    {"far below, or on another storey", "", "#ddd", "#f1f3ef"},
    {"wall", "m-6-6l12 12", "#77777c", "#2c2c30"},
    {"ladder", "m-3-5v10m6-10v10m-6-7h6m-6 4h6", "#3b2508", "#fff"},
    {"hazard", "m-5 2l2.5-4 2.5 4 2.5-4 2.5 4", "#000", "#e8701c"},
    {"opened by the change", "m-4 0h8m-4-4v8", "#003f8a", "#a6d4f5", "#7cc4f7"},
    {"closed by the change", "m-4 0h8", "#7a2e00", "#fbc98a", "#ffb347"},
    {"trap", "m-4-4l8 8m0-8l-8 8", "#a00030", "#ffc2cc", "#ff9aae"},
    {"costs health to reach", "m-4.5-2a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0", "#c8003c", "#fff"},
    {"can fall out of the level, or be killed by a fall", "m-1.5 0h6l-3 5z", "#5b1496", "#fff"},
});

const TileLook& look_of(TileMark mark) { return tile_looks[static_cast<std::size_t>(mark)]; }

Vec3 as_wall(std::uint32_t color) { return glm::mix(rgb_of(color), Vec3(0.1, 0.1, 0.12), 0.75); }

Vec3 faded(const Vec3& rgb, double strength) {
  const double grey = (rgb.x + rgb.y + rgb.z) / 3;
  return glm::mix(Vec3(1), glm::mix(rgb, Vec3(grey), 0.3), strength);
}

bool is_at_full_strength(const Tile& tile) {
  return tile.view.kind == ColumnView::Kind::floor && !tile.marks.has(TileMark::unreached) &&
         !tile.marks.has(TileMark::distant);
}

/// Paths are written in tiles from the sheet's corner, which keeps them short. A row of tiles is a
/// stroke along its middle.
class SheetPainter {
 public:
  SheetPainter(const Sheet& sheet, const Tiling& tiling, const Frame& frame, Svg& svg)
      : sheet_(sheet), tiling_(tiling), frame_(frame), svg_(svg) {}

  void paint_ground() {
    std::map<std::uint32_t, std::string> rows;
    for_each_run([&](const Cell& index) { return color_at(index); },
                 [&](std::uint32_t color, const std::string& run) { rows[color] += run; });
    for (const auto& [color, data] : rows) {
      paint_rows(data, fmt::format(R"(stroke="#{:06x}" shape-rendering="crispEdges")", color));
    }
  }

  void paint_fixtures(const World& world) {
    std::map<BlockId, std::string> shapes;
    for_each_cell(sheet_.tiles(), [&](const Cell& index) {
      const BlockId block = sheet_[index].view.fixture;
      for (const Box& box : world.types()[block].boxes) {
        const Vec3 low = Vec3(index - sheet_.tiles().min) + box.min;
        shapes[block] += fmt::format("M{:.2f} {:.2f}h{:.2f}v{:.2f}H{:.2f}z", low.x, low.z,
                                     box.max.x - box.min.x, box.max.z - box.min.z, low.x);
      }
    });
    for (const auto& [block, data] : shapes) {
      svg_.path(data, fmt::format(R"(fill="#{:06x}" {})",
                                  color_of(as_wall(world.types()[block].color)), placing(0)));
    }
  }

  void paint_edges() {
    const auto rise = [](const Tile& a, const Tile& b) {
      return is_at_full_strength(a) && is_at_full_strength(b)
                 ? std::abs(a.view.height - b.view.height)
                 : 0;
    };
    const double drop = 1.6 * tiling_.side;
    if (tiling_.pixels >= 5) {
      outline([&](const Tile& a, const Tile& b) { return rise(a, b) > 0.3 * tiling_.side; }, 1,
              R"(stroke="#000" stroke-opacity=".25")");
    }
    outline(
        [&](const Tile& a, const Tile& b) {
          return rise(a, b) > drop ||
                 a.marks.has(TileMark::reached) != b.marks.has(TileMark::reached);
        },
        tiling_.pixels >= 5 ? 1.2 : 0.6, R"(stroke="#222")");
  }

  void paint_mark(TileMark mark) {
    const TileLook& look = look_of(mark);
    if (look.sign.empty()) {
      return;
    }
    std::string data;
    for_each_run(
        [&](const Cell& index) {
          return sheet_[index].marks.has(mark) ? std::optional(true) : std::nullopt;
        },
        [&](bool, const std::string& run) { data += run; });
    if (!look.tint.empty() && !data.empty()) {
      paint_rows(data, fmt::format(R"(stroke="{}" stroke-opacity=".5")", look.tint));
      outline([&](const Tile& a, const Tile& b) { return a.marks.has(mark) != b.marks.has(mark); },
              2, fmt::format(R"(stroke="{}")", look.ink));
    }
    paint_rows(data, fmt::format(R"svg(stroke="url(#{})")svg", name_of(mark)));
  }

 private:
  std::optional<std::uint32_t> color_at(const Cell& index) const {
    const auto& [view, marks] = sheet_[index];
    const Vec3 rgb = rgb_of(view.color);
    if (view.kind == ColumnView::Kind::nothing) {
      return std::nullopt;
    }
    if (marks.has(TileMark::distant) || marks.has(TileMark::unreached)) {
      return color_of(faded(rgb, marks.has(TileMark::distant) ? 0.17 : 0.33));
    }
    if (view.kind == ColumnView::Kind::liquid && !view.has_hazard) {
      return color_of(glm::mix(Vec3(1), rgb, 0.6));
    }
    return color_of(view.kind == ColumnView::Kind::wall ? as_wall(view.color)
                                                        : rgb * light_at(index));
  }

  /// As on a relief map, ground that lies below its neighbour to the north or west is in shade.
  /// Large tiles would look like other blocks, and have lines and heights instead.
  double light_at(const Cell& index) const {
    const Tile& tile = sheet_[index];
    const auto is_under = [&](int axis) {
      const Tile& beside = tile_at(index - along(axis, 1));
      return is_at_full_strength(beside) &&
             beside.view.height > tile.view.height + 0.3 * tiling_.side;
    };
    return tiling_.pixels < 12 && (is_under(axis_x) || is_under(axis_z)) ? 0.86 : 1;
  }

  const Tile& tile_at(const Cell& index) const {
    return contains(sheet_.tiles(), index) ? sheet_[index] : outside_;
  }

  /// Calls visit(key, path data) for each run along X of tiles that have the same key.
  template <class KeyOf, class Visit>
  void for_each_run(KeyOf key_of, Visit visit, int axis = axis_x, int beyond = 0) const {
    const int other = axis_x + axis_z - axis;
    const Cell size = sheet_.tiles().max - sheet_.tiles().min + 1;
    for (int row = 0; row < size[other] + beyond; ++row) {
      Cell start = along(other, row);
      auto running = key_of(sheet_.tiles().min + start);
      for (Cell at = start + along(axis, 1); at[axis] <= size[axis]; ++at[axis]) {
        const auto key = at[axis] < size[axis] ? key_of(sheet_.tiles().min + at) : std::nullopt;
        if (key == running) {
          continue;
        }
        if (running) {
          visit(*running,
                fmt::format("M{} {}{}{}", start.x, start.z, "h v"[axis], at[axis] - start[axis]));
        }
        running = key;
        start = at;
      }
    }
  }

  /// A line between each two neighbours that `differ`.
  template <class Differ>
  void outline(Differ differ, double width, std::string_view style) {
    std::string data;
    for (const int axis : {axis_x, axis_z}) {
      const auto has_border = [&](const Cell& index) {
        return differ(tile_at(index), tile_at(index - along(axis_x + axis_z - axis, 1)))
                   ? std::optional(true)
                   : std::nullopt;
      };
      for_each_run(
          has_border, [&](bool, const std::string& run) { data += run; }, axis, 1);
    }
    svg_.path(data, fmt::format(R"({} stroke-width="{:.3f}" stroke-linecap="square" {})", style,
                                width / tiling_.pixels, placing(0)));
  }

  void paint_rows(const std::string& data, std::string_view style) {
    svg_.path(data, fmt::format("{} {}", style, placing(0.5)));
  }

  std::string placing(double tiles_down) const {
    return fmt::format(R"svg(transform="translate({} {}) scale({})")svg", frame_.corner.x,
                       frame_.corner.y + tiles_down * tiling_.pixels, tiling_.pixels);
  }

  const Sheet& sheet_;
  const Tiling& tiling_;
  Frame frame_;
  Svg& svg_;
  Tile outside_;
};

}  // namespace

void define_tile_patterns(const TileMarks& marks, const Tiling& tiling, Svg& svg) {
  constexpr double least_pixels = 7;
  const double tiles = std::ceil(least_pixels / tiling.pixels);
  for (const TileMark mark : marks.members()) {
    if (const TileLook& look = look_of(mark); !look.sign.empty()) {
      const bool is_solid = mark == TileMark::leads_out || mark == TileMark::costs_health;
      const double width = mark < TileMark::ladder || is_solid ? 0.7 : 1.3;
      svg.pattern(name_of(mark), {{0, -0.5}, Point(tiles)}, 12, look.sign,
                  fmt::format(R"(fill="{}" stroke="{}" stroke-width="{:.2f}")",
                              is_solid ? look.ink : "none", is_solid ? "#fff" : look.ink,
                              width * std::min(1.0, 16 / tiling.pixels)));
    }
  }
}

std::vector<LegendEntry> legend_of_tiles(const TileMarks& marks, const std::string& hazard_names) {
  std::vector<LegendEntry> entries;
  for (const TileMark mark : marks.members()) {
    const TileLook& look = look_of(mark);
    const bool is_solid = mark == TileMark::leads_out || mark == TileMark::costs_health;
    entries.push_back(
        {fmt::format("{}{}", is_solid ? "" : "m-6-6h12v12h-12zm6 6", look.sign),
         fmt::format(R"(fill="{}" stroke="{}")", is_solid ? look.ink : look.sample, look.ink),
         std::string(look.label) + (mark == TileMark::hazard ? ": " + hazard_names : "")});
  }
  return entries;
}

void paint_sheet(const Sheet& sheet, const World& world, const Tiling& tiling, const Frame& frame,
                 Svg& svg) {
  SheetPainter painter(sheet, tiling, frame, svg);
  painter.paint_ground();
  painter.paint_mark(TileMark::unreached);
  painter.paint_mark(TileMark::wall);
  if (tiling.pixels >= 4 && tiling.stride == 1) {
    painter.paint_fixtures(world);
  }
  painter.paint_edges();
  for (auto mark = static_cast<std::size_t>(TileMark::ladder); mark < tile_looks.size(); ++mark) {
    painter.paint_mark(static_cast<TileMark>(mark));
  }
}

}  // namespace voxstep
