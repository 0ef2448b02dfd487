#pragma once

#include <algorithm>
#include <cmath>

#include "voxstep/collision/box_search.hpp"
#include "voxstep/fast/cache.hpp"

namespace voxstep::fast {

/// Gives BoxSearch's answers for one move, from the cache wherever the body is among whole cubes.
class CubeSearch : public detail::BoxSearch {
 public:
  CubeSearch(const BoxSearch& plain, Cache& cache, const Vec3& position, const Vec3& travel)
      : BoxSearch(plain),
        cubes_(cache.contacts),
        traits_(cache.traits),
        is_among_cubes_(body.collider() != Collider::discrete &&
                        meets_only_cubes(position, travel) && cubes_.follow(body, position)) {}

  template <int Axis>
  double stop_along(const Vec3& position, double travel) {
    const double end = position[Axis] + travel;
    // The endless floor is no cube, but stops only a fall that reaches it.
    const bool meets_floor = Axis == axis_y && world.floor_y() && end < *world.floor_y();
    if (is_among_cubes_ && !meets_floor) {
      if (cubes_.is_within_cells<Axis>(end)) {
        return end;
      }
      if (std::abs(travel) < longest_short_cut && cubes_.follow(body, position)) {
        return travel > 0 ? cubes_.stop_toward<Axis, 1>(end, world, body)
                          : cubes_.stop_toward<Axis, -1>(end, world, body);
      }
    }
    return plain().stop_along<Axis>(copy_of(position), travel);
  }

  detail::Impact first_impact(const Vec3& position, const Vec3& travel) {
    const bool meets_floor =
        travel.y < 0 && world.floor_y() && position.y + travel.y <= *world.floor_y() + least_margin;
    if (!is_among_cubes_ || meets_floor || !is_short(travel) || !cubes_.follow(body, position)) {
      return plain().first_impact(copy_of(position), copy_of(travel));
    }
    // A face that the body already touches is hit at time 0, so test the axes in `tie_order`.
    Cell layers(0);
    double contact = 0;
    if (is_pressed_on<axis_y>(position.y, travel.y, contact, layers.y)) {
      return {0, 1, 0, contact};
    }
    if (is_pressed_on<axis_x>(position.x, travel.x, contact, layers.x)) {
      return {0, 1, 1, contact};
    }
    if (is_pressed_on<axis_z>(position.z, travel.z, contact, layers.z)) {
      return {0, 1, 2, contact};
    }
    if (layers == Cell(0)) {
      return {};
    }
    const CellRange& own = cubes_.cells();
    const CellRange reached{own.min + glm::min(layers, 0), own.max + glm::max(layers, 0)};
    return world.has_any(Trait::solid, reached)
               ? plain().first_impact_in(reached, copy_of(position), copy_of(travel))
               : detail::Impact{};
  }

  void slide_line(const Vec3& travel, Slide& slide) const {
    const Vec3& position = slide.position;
    if (is_among_cubes_ && cubes_.is_within_cells<axis_x>(position.x + travel.x) &&
        cubes_.is_within_cells<axis_z>(position.z + travel.z)) {
      slide.position += travel;
    } else {
      Slide slid{copy_of(position)};
      plain().slide_line(copy_of(travel), slid);
      slide = slid;
    }
  }

  void step_up(const Vec3& start, const Vec3& travel, double step_height, Move& move) {
    // A cube's top is at a whole number, so one must lie between the feet and the highest step.
    const double foot = detail::foot_height(body, start, move);
    const double margin = contact_margin(foot);
    const double next_top = std::max(foot + margin, floor_to_cell(foot + margin) + 1.0);
    if (next_top <= start.y + step_height + 2 * margin || !has_only_cubes(move.position, travel)) {
      Move stepped{{copy_of(move.position), copy_of(move.blocked), copy_of(move.normals)}};
      plain().step_up(copy_of(start), copy_of(travel), step_height, stepped);
      move = stepped;
    }
  }

  double top_underfoot(const Vec3& position) {
    const double slack = 2 * contact_margin(position.y);
    const bool may_touch_top = is_near_whole_number(position.y, slack) ||
                               position.y - slack <= world.floor_y().value_or(-never);
    if (!may_touch_top && has_only_cubes(position, Vec3(0))) {
      return never;
    }
    return plain().top_underfoot(copy_of(position));
  }

 private:
  BoxSearch plain() const { return {world, body}; }

  /// Whether all that this move could touch, or step up to by one cell, is cubes of size 1.
  bool has_only_cubes(const Vec3& position, const Vec3& travel) {
    static_assert(NearbyTraits::reach > 1);
    return is_all_cubes(world) || (world.has_unit_cells() && glm::dot(travel, travel) < 1 &&
                                   !traits_.may_have(Trait::shaped, world, body, position));
  }

  /// The same without the step, by a closer look if there are other shapes in the chunks around.
  bool meets_only_cubes(const Vec3& position, const Vec3& travel) {
    return has_only_cubes(position, travel) ||
           (world.has_unit_cells() && is_short(travel) &&
            !has_shapes_near(world, stretched(body.box_at(position), travel)));
  }

  /// Whether the body already leans on a cube's face on this axis. If not, it sets `layers` to the
  /// number of layers of cells that the move may reach, with the sign of the travel.
  template <int Axis>
  bool is_pressed_on(double from, double travel, double& contact, int& layers) {
    const auto toward = [&]<int Sign>() {
      const double end = from + travel + Sign * least_margin;
      contact = cubes_.next_contact<Axis, Sign>();
      if (!is_before<Sign>(contact, end)) {
        return false;
      }
      if (!is_before<Sign>(from, contact) && cubes_.is_walled<Axis, Sign>(world)) {
        return true;
      }
      layers = Sign * cubes_.layers_before<Axis, Sign>(end, body);
      return false;
    };
    return travel > 0 ? toward.template operator()<1>()
                      : travel < 0 && toward.template operator()<-1>();
  }

  ContactCache& cubes_;
  NearbyTraits& traits_;
  bool is_among_cubes_;
};

}  // namespace voxstep::fast
