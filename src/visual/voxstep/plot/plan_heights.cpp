#include "voxstep/plot/plan_sheet.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

/// A carpet or a path is level with the floor around it.
double rough_height(const Tile& tile, const Tiling& tiling) {
  const double step = tiling.side / tiling.stride / 2;
  return std::round(tile.view.height / step) * step;
}

/// Reached tiles that are side by side and level, the largest patch first.
std::vector<std::vector<Cell>> level_patches(const Sheet& sheet, const Tiling& tiling) {
  std::vector<std::vector<Cell>> patches;
  TileGrid<char> is_taken(sheet.tiles());
  for_each_cell(sheet.tiles(), [&](const Cell& seed) {
    std::vector<Cell> patch;
    const auto take = [&](const Cell& tile) {
      if (contains(sheet.tiles(), tile) && sheet[tile].marks.has(TileMark::reached) &&
          rough_height(sheet[tile], tiling) == rough_height(sheet[seed], tiling) &&
          std::exchange(is_taken[tile], 1) == 0) {
        patch.push_back(tile);
      }
    };
    take(seed);
    // NOLINTNEXTLINE(modernize-loop-convert): the patch grows.
    for (std::size_t next = 0; next < patch.size(); ++next) {
      for (const Cell step : {Cell(1, 0, 0), Cell(-1, 0, 0), Cell(0, 0, 1), Cell(0, 0, -1)}) {
        take(patch[next] + step);
      }
    }
    if (!patch.empty()) {
      patches.push_back(std::move(patch));
    }
  });
  std::ranges::stable_sort(patches, std::greater(), [](const auto& patch) { return patch.size(); });
  return patches;
}

/// Of the tiles that have most of the patch's level around them, the nearest to its middle.
Cell roomiest_tile(const std::vector<Cell>& patch, const Sheet& sheet, const Tiling& tiling) {
  Vec3 middle(0);
  for (const Cell& tile : patch) {
    middle += Vec3(tile) / static_cast<double>(patch.size());
  }
  return std::ranges::min(patch, {}, [&](const Cell& tile) {
    int unlike = 0;
    for_each_cell(intersection({tile - 1, tile + 1}, sheet.tiles()), [&](const Cell& beside) {
      unlike += static_cast<int>(!sheet[beside].marks.has(TileMark::reached) ||
                                 rough_height(sheet[beside], tiling) !=
                                     rough_height(sheet[tile], tiling));
    });
    return std::pair(unlike, glm::distance(Vec3(tile), middle));
  });
}

}  // namespace

bool shows_heights(const Sheet& sheet, const Tiling& tiling) {
  std::optional<double> first;
  return std::ranges::any_of(sheet.values(), [&](const Tile& tile) {
    if (!tile.marks.has(TileMark::reached)) {
      return false;
    }
    first = first.value_or(rough_height(tile, tiling));
    return first != rough_height(tile, tiling);
  });
}

void write_heights(const Sheet& sheet, const Tiling& tiling, const Frame& frame, Svg& svg) {
  constexpr std::size_t most_written = 80;
  constexpr double least_area = 400;  // In pixels.
  if (!shows_heights(sheet, tiling)) {
    return;
  }
  std::vector<Point> written;
  for (const std::vector<Cell>& patch : level_patches(sheet, tiling)) {
    if (written.size() == most_written ||
        static_cast<double>(patch.size()) * tiling.pixels * tiling.pixels <
            least_area * (tiling.pixels < 14 ? 4 : 0.4)) {
      break;
    }
    const Cell tile = roomiest_tile(patch, sheet, tiling);
    const Cell offset = tile - sheet.tiles().min;
    const Point middle = frame.corner + (Point(offset.x, offset.z) + 0.5) * tiling.pixels;
    const std::string text = rounded(rough_height(sheet[tile], tiling));
    const Point size(text_width(text) * 0.85 + 3, 11);
    if (std::ranges::none_of(written, [&](const Point& other) {
          return glm::all(glm::lessThan(glm::abs(other - middle), size + 2.0));
        })) {
      written.push_back(middle);
      svg.rect({middle - size / 2.0, size}, R"(rx="2" fill="#fff" fill-opacity=".7")");
      svg.text(middle + Point(0, 3.5), text, R"(text-anchor="middle" font-size="10")");
    }
  }
}

}  // namespace voxstep
