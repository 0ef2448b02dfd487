#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include "voxstep/conform/fixed_case.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/text/describe.hpp"

// Whether the adapter speaks the protocol. Each probe is the plainest scene that shows one thing,
// and what the player did there tells the usual slips apart.

namespace voxstep::conform {
namespace {

/// Its coordinates are positive and unlike, so that swapped axes show.
constexpr Cell probe_origin{40, 12, 70};
constexpr double drop_height = 2;

bool is_about(double value, double wanted) { return std::abs(value - wanted) <= on_surface; }

std::string slip_in_rest(double over_floor, const Testbed& testbed) {
  const double height = testbed.body().height() / testbed.cell();
  if (is_about(over_floor, height / 2)) {
    return "It rests half its height over the floor: a position is the centre of the feet, and not "
           "the centre of the body.";
  }
  if (over_floor > 0.75 * height && over_floor < height + on_surface) {
    return "It rests at the height of its eye or its head: a position is the centre of the feet, "
           "and not the camera.";
  }
  if (is_about(over_floor, -height / 2) || is_about(over_floor, -height)) {
    return "It rests deep in the floor: a position is the centre of the feet, in the request and "
           "in the answer alike.";
  }
  if (is_about(over_floor, -1)) {
    return "It rests a cell too low: a range of solids includes both its ends.";
  }
  if (is_about(std::abs(over_floor), 0.5)) {
    return "It rests half a cell off the floor: cell 0 runs from 0 to 1, and is not centred on 0.";
  }
  return fmt::format(
      "It comes to rest {} cells off the floor's top: a position is the centre of the feet, and "
      "cell n runs from n to n + 1.",
      rounded(over_floor));
}

std::string slip_in_drop(const FixedResult& drop, const Testbed& testbed) {
  const Vec3& first = drop.path[1];
  const Vec3& last = drop.path.back();
  const Vec3 spawn = drop.draft.spawn.position / testbed.cell();
  const auto starts_near = [&](const Vec3& point) {
    return glm::distance(spawn + first, point) < 2;
  };
  if (!is_finite(last)) {
    return "A position is not a number, in a plain drop.";
  }
  if (starts_near({spawn.x, spawn.z, spawn.y}) || starts_near({spawn.x, -spawn.z, spawn.y}) ||
      (std::abs(last.z) > 0.5 && is_about(last.x, 0) && is_about(last.y, first.y))) {
    return "It looks as if Z is up in your game. In the protocol +Y is up: swap the axes in the "
           "request, and back in the answer.";
  }
  if (starts_near(Vec3(0))) {
    return "It starts at the origin: the player must begin at the request's position, and "
           "positions are not relative to it.";
  }
  const double half_width = testbed.body().width() / 2 / testbed.cell();
  if (!is_about(last.x, 0) || !is_about(last.z, 0)) {
    return is_about(std::abs(last.x), half_width) && is_about(std::abs(last.z), half_width)
               ? "It is off by half its width: a position is the centre of the feet, and not a "
                 "corner of the box."
               : "It moves sideways with no key held: the axes may be swapped or mirrored, or "
                 "state be left over from another run.";
  }
  if (is_about(last.y, first.y) && std::abs(first.y) < drop_height - on_surface) {
    return "It does not fall: the adapter must run one tick of dt seconds for each input, and "
           "answer with a copy of the position after each.";
  }
  if (last.y > first.y) {
    return "It falls upward: in the protocol +Y is up.";
  }
  if (last.y < -drop_height - 4) {
    return "It falls through the floor: solids are ranges of cells, [x0, y0, z0, x1, y1, z1], with "
           "both ends included.";
  }
  return is_about(last.y, drop.path[drop.path.size() * 3 / 4].y)
             ? slip_in_rest(last.y + drop_height, testbed)
             : "It has not come to rest after three seconds: dt is in seconds.";
}

/// The yaw at which `forward` would give this path.
double heading_of(const FixedResult& walk) { return yaw_toward(horizontal(walk.path.back())); }

bool heads(const FixedResult& walk, double yaw) {
  return std::abs(std::remainder(heading_of(walk) - yaw, 360)) < 0.75;
}

bool stays_put(const FixedResult& walk) { return glm::length(horizontal(walk.path.back())) < 0.1; }

std::string slip_in_walk(const FixedResult& walk, const Testbed& /*testbed*/) {
  if (stays_put(walk)) {
    return "The inputs are ignored: with forward at 1 for a second, it does not move.";
  }
  return heads(walk, 180) ? "It walks toward +Z: at yaw 0, forward is -Z."
                          : fmt::format("It walks as if its yaw were {}: at yaw 0, forward is -Z.",
                                        rounded(heading_of(walk)));
}

std::string slip_in_turn(const FixedResult& walk, const Testbed& /*testbed*/) {
  if (heads(walk, glm::degrees(90.0)) || heads(walk, -glm::degrees(90.0))) {
    return "The yaw is taken for radians, and it is in degrees.";
  }
  if (heads(walk, glm::radians(90.0)) || heads(walk, -glm::radians(90.0))) {
    return "The yaw is turned into radians once too often.";
  }
  if (heads(walk, -90)) {
    return "The yaw is mirrored: it turns to the left, so that 90 faces -X.";
  }
  return heads(walk, 0)
             ? "The yaw is ignored: at 90, forward is -X."
             : fmt::format(
                   "At yaw 90 it walks as if at {}: the yaw is in degrees, and 90 faces -X.",
                   rounded(heading_of(walk)));
}

std::string slip_in_strafe(const FixedResult& walk, const Testbed& /*testbed*/) {
  if (stays_put(walk)) {
    return "The strafe input is ignored.";
  }
  return heads(walk, 90) ? "The strafe is mirrored: 1 is to the right, which is +X at yaw 0."
                         : "At yaw 0, a strafe of 1 must go toward +X.";
}

std::string slip_in_reverse(const FixedResult& /*walk*/, const Testbed& /*testbed*/) {
  return "Forward and strafe run from -1 to 1: below 0 they mean back, and to the left.";
}

std::string slip_on_slab(const FixedResult& drop, const Testbed& /*testbed*/) {
  return is_about(drop.path.back().y, -drop_height)
             ? "It falls through a slab: with --supports boxes, the request's boxes are solid too."
             : "It does not rest on a slab's top: a box is two corners in world units, and not a "
               "range of cells.";
}

Sketch on_a_floor(double height, std::vector<Segment> inputs) {
  return {{stone({-12, -3, -12}, {12, -1, 12})}, {0.5, height, 0.5}, std::move(inputs)};
}

Demand stays_in_line(int axis) {
  return {fmt::format("keeps its {}", axis == axis_x ? "x" : "z"), When::always,
          slab_of(axis, 0.5 - on_surface, 0.5 + on_surface)};
}

FixedCase drop_on_slab(const Testbed& testbed) {
  FixedCase fixed{
      on_a_floor(drop_height, {testbed.hold(3)}),
      {{"lands on the slab", When::end, slab_of(axis_y, 0.5 - on_surface, 0.5 + on_surface)}}};
  fixed.sketch.blocks.push_back({{{-1, 0, -1}, {1, 0, 1}}, built_in_block("slab")});
  return fixed;
}

FixedCase walk_along(const Testbed& testbed, Action key, double yaw, int axis, int way) {
  Segment wait = testbed.hold(0.5);
  Segment walk = testbed.hold(1, {key});
  wait.look_yaw = walk.look_yaw = yaw;
  return {on_a_floor(0, {wait, walk}),
          {{fmt::format("goes toward {}{}", way > 0 ? "+" : "-", axis == axis_x ? "X" : "Z"),
            When::end, way > 0 ? slab_of(axis, 0.6, open_end) : slab_of(axis, -open_end, 0.4)},
           stays_in_line(axis == axis_x ? axis_z : axis_x)}};
}

/// A game whose position is a corner of its box stands and walks as any other, and stops short of
/// one wall by as much as it goes into the opposite one.
std::optional<FixedResult> off_centre_stop(const Testbed& testbed) {
  const double half_width = testbed.body().width() / 2 / testbed.cell();
  FixedCase fixed{on_a_floor(0, {testbed.hold(2, {Action::forward})}),
                  {{"stops half its width from the wall", When::end,
                    slab_of(axis_z, half_width - on_surface, half_width + on_surface)}}};
  fixed.sketch.blocks.push_back(stone({-4, 0, -3}, {4, 8, -1}));
  fixed.sketch.feet.z = 2 * half_width + 0.5;
  std::array<double, 4> shortfalls{};
  std::optional<FixedResult> result;
  for (std::size_t turns = 0; turns < shortfalls.size(); ++turns) {
    result = play_fixed(testbed, fixed, static_cast<int>(turns), probe_origin);
    if (result->unmet.empty() || result->path.empty()) {
      return std::nullopt;
    }
    shortfalls[turns] = fixed.sketch.feet.z + result->path.back().z - half_width;
  }
  const bool is_shifted = is_about(std::abs(shortfalls[0]), half_width) &&
                          is_about(shortfalls[0], -shortfalls[2]) &&
                          is_about(shortfalls[1], -shortfalls[3]);
  return is_shifted ? result : std::nullopt;
}

}  // namespace

Check check_adapter(const Examination& exam) {
  Check check{"adapter", "It stands, falls, walks and turns as the protocol says."};
  const Testbed& testbed = exam.testbeds.front();
  if (testbed.has(Ability::parameters)) {
    check.grade = Grade::not_applicable;
    check.reason = "voxstep's own player has none";
    return check;
  }
  struct Probe {
    FixedCase fixed;
    std::string (*slip)(const FixedResult&, const Testbed&);
  };
  std::vector<Probe> probes{
      {{on_a_floor(drop_height, {testbed.hold(3)}),
        {stays_in_line(axis_x),
         stays_in_line(axis_z),
         {"lands on the floor", When::end, slab_of(axis_y, -on_surface, on_surface)}}},
       slip_in_drop},
      {walk_along(testbed, Action::forward, 0, axis_z, -1), slip_in_walk},
      {walk_along(testbed, Action::forward, 90, axis_x, -1), slip_in_turn},
      {walk_along(testbed, Action::right, 0, axis_x, 1), slip_in_strafe},
      {walk_along(testbed, Action::back, 0, axis_z, 1), slip_in_reverse},
      {walk_along(testbed, Action::left, 0, axis_x, -1), slip_in_reverse}};
  if (testbed.has(Ability::boxes)) {
    probes.push_back({drop_on_slab(testbed), slip_on_slab});
  }
  for (const Probe& probe : probes) {
    const FixedResult result = play_fixed(testbed, probe.fixed, 0, probe_origin);
    if (!result.errors.empty() && &probe == probes.data()) {
      throw EngineError(result.errors);
    }
    if (!result.unmet.empty()) {
      fail_with(result, "",
                result.errors.empty() ? probe.slip(result, testbed)
                                      : "It gives no answer to a plain walk.",
                exam, check);
      return check;
    }
  }
  if (const auto result = off_centre_stop(testbed)) {
    fail_with(*result, "",
              "It is off by half its width at every wall: a position is the centre of the feet, "
              "and not a corner of the box.",
              exam, check);
  }
  return check;
}

}  // namespace voxstep::conform
