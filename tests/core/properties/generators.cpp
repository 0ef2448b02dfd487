#include "core/properties/generators.hpp"

#include <cstdlib>
#include <numbers>

#include <rapidcheck.h>

#include "support/printers.hpp"

namespace voxstep::test {
namespace {

// The same cases on every run, unless RC_PARAMS is set.
constexpr const char* usual_parameters = "seed=1 max_success=3000";
#ifdef _WIN32
[[maybe_unused]] const bool seeded =
    std::getenv("RC_PARAMS") != nullptr || _putenv_s("RC_PARAMS", usual_parameters) == 0;
#else
[[maybe_unused]] const int seeded = setenv("RC_PARAMS", usual_parameters, 0);
#endif

}  // namespace

int draw_int(int low, int high) {
  // At full size, since inRange keeps to its low end in the early cases.
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

Cell draw_cell(int reach) {
  return Cell{draw_int(-reach, reach), draw_int(-reach, reach), draw_int(-reach, reach)};
}

double draw_rough(double reach) {
  return reach * (draw_int(-99'999, 99'998) + 1 / std::numbers::pi) / 100'000;
}

Vec3 draw_rough_vector(double reach) {
  return Vec3{draw_rough(reach), draw_rough(reach), draw_rough(reach)};
}

Scene draw_scene() {
  WorldSettings settings;
  settings.cell_size = draw_one({1.0, 1.0, 0.5, 0.3, 2.0});
  const Cell origin = draw_one({Cell(0), Cell(16, -32, 1), Cell(-1024, 255, 4096),
                                Cell(30'000'000, -30'000'000, -29'999'999)});
  if (draw_int(0, 3) == 3) {
    settings.floor_y = (origin.y - 2.5) * settings.cell_size;
  }
  Scene scene{World(settings),
              {settings.cell_size, settings.floor_y, {}},
              Vec3(origin) * settings.cell_size};
  for (int piles = draw_int(0, 24); piles > 0; --piles) {
    const Cell low = origin + draw_cell(4);
    const CellRange cells{low, low + glm::abs(draw_cell(2))};
    const std::string block = draw_one({"stone", "stone", "slab", "fence", "stairs_north",
                                        "stairs_east", "water", "flower", "air"});
    RC_LOG() << block << " from " << cells.min << " to " << cells.max << '\n';
    scene.world.fill({cells, settings.types.find(block).value()});
    brute::fill(scene.blocks, cells.min, cells.max, block);
  }
  return scene;
}

}  // namespace voxstep::test
