#include "work.hpp"

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

template <class Vector>
std::string listed(const Vector& vector) {
  return fmt::format("{},{},{}", vector.x, vector.y, vector.z);
}

/// A list, with a list for each item of the numbers that `write` gives.
template <class Items, class Write>
std::string rows_of(const Items& items, Write write) {
  std::vector<std::string> rows;
  rows.reserve(std::size(items));
  for (const auto& item : items) {
    rows.push_back(fmt::format("[{}]", write(item)));
  }
  return fmt::format("[{}]", fmt::join(rows, ","));
}

std::string type_row(const BlockType& type) {
  return fmt::format(
      R"("{}",{},{})", name_of(type.kind), type.climbable,
      rows_of(type.boxes, [](const Box& box) { return listed(box.min) + "," + listed(box.max); }));
}

std::string fill_row(const Fill& fill) {
  return fmt::format("{},{},{}", listed(fill.cells.min), listed(fill.cells.max), fill.block);
}

std::string input_row(const Input& input) {
  return fmt::format("{},{},{},{:d},{:d}", stick_of(input).y, stick_of(input).x, input.yaw,
                     input.held.has(Action::sprint), input.held.has(Action::jump));
}

std::string ray_row(const Ray& ray) { return listed(ray.origin) + "," + listed(ray.direction); }

}  // namespace

const Scenario& hills() {
  static const char* const path = std::getenv("VOXSTEP_BENCH_SCENARIO");
  static const Scenario scenario = load_scenario(path != nullptr ? path : "tools/bench/hills.json");
  return scenario;
}

void export_work(std::string_view name, const Work& work) {
  const char* const folder = std::getenv("VOXSTEP_BENCH_EXPORT");
  if (folder == nullptr) {
    return;
  }
  std::vector<Input> inputs;
  for (ScriptCursor cursor(hills().script, 0, 0); std::ssize(inputs) < work.ticks;) {
    inputs.push_back(cursor.next());
  }
  const World& world = work.world;
  write_text(
      std::filesystem::path(folder) / fmt::format("{}.json", name),
      fmt::format(
          R"({{"types":{},"fills":{},"min":[{}],"max":[{}],"starts":{},"inputs":{},"rays":{}}})",
          rows_of(world.types().all(), type_row), rows_of(fills_of(world), fill_row),
          listed(world.bounds().min), listed(world.bounds().max),
          rows_of(work.starts, listed<Vec3>), rows_of(inputs, input_row),
          rows_of(work.rays, ray_row)));
}

}  // namespace voxstep
