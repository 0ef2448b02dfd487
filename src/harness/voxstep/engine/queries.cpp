#include "voxstep/engine/queries.hpp"

namespace voxstep {
namespace {

/// An answer names a cell and a face, so the hit lies where the ray crosses that face's plane.
RayHit hit_of(const harness::Hit& given, const World& world, const Ray& ray) {
  RayHit hit{.cell = vector_of(given.cell), .normal = vector_of(given.normal)};
  const Box box = world.place_box(hit.cell, whole_cell);
  for (const int axis : {axis_x, axis_y, axis_z}) {
    if (hit.normal[axis] != 0 && ray.direction[axis] != 0) {
      const double face = (hit.normal[axis] > 0 ? box.max : box.min)[axis];
      hit.distance = std::max(0.0, (face - ray.origin[axis]) / ray.direction[axis]);
    }
  }
  hit.point = ray.origin + ray.direction * hit.distance;
  hit.is_floor = world.floor_y() && box.min.y < *world.floor_y() - world.cell_size() / 2;
  hit.block = hit.is_floor ? bedrock_block : world.block_at(hit.cell);
  return hit;
}

}  // namespace

std::vector<std::optional<RayHit>> ask_for_hits(const QueryContext& context, const World& world,
                                                std::span<const Ray> rays) {
  std::vector<std::optional<RayHit>> hits(rays.size());
  if (rays.empty() || !is_finite(rays.front().origin)) {
    return hits;
  }
  // Only the blocks nearby are sent, with enough to spare for a ray that goes too far to hit one.
  const Vec3& origin = rays.front().origin;
  const int reach = floor_to_cell(std::min(2 * rays.front().length / world.cell_size() + 8, 1e7));
  const Cell middle = world.cell_at(origin);
  Request request = request_for(
      {world, context.run.rules, context.run.spawn, {}, floor_around(world, origin, reach)},
      context.engine.profile(), {middle - reach, middle + reach});
  for (const Ray& ray : rays) {
    request.rays.push_back({array_of(ray.origin), array_of(ray.direction + 0.0), ray.length});
  }
  const Answer answer = context.engine.ask(request, context.stop);
  for (std::size_t index = 0; index < rays.size(); ++index) {
    if (const auto& hit = answer.hits[index]) {
      hits[index] = hit_of(*hit, world, rays[index]);
    }
  }
  return hits;
}

std::vector<bool> ask_for_kept(const QueryContext& context, const Camera& camera,
                               std::span<const Box> boxes) {
  if (boxes.empty() || !is_finite(camera.eye)) {
    std::vector<bool> all(boxes.size(), true);
    return all;
  }
  const ControlledRun& run = context.run;
  Request request =
      request_for({run.world.emptied(), run.rules, run.spawn, {}}, context.engine.profile());
  const CameraSettings& settings = camera.settings;
  request.view = {array_of(camera.eye),
                  camera.yaw + 0.0,
                  camera.pitch + 0.0,
                  camera.fov,
                  static_cast<double>(settings.viewport.x) / settings.viewport.y,
                  settings.near_plane,
                  settings.far_plane};
  for (const Box& box : boxes) {
    request.boxes.push_back({array_of(box.min), array_of(box.max)});
  }
  return context.engine.ask(request, context.stop).kept;
}

}  // namespace voxstep
