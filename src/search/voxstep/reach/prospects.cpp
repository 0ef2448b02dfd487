#include "voxstep/reach/prospects.hpp"

namespace voxstep {

Prospects::Prospects(const Rollout& start, const Rollout& hop, const SpotGrid& grid,
                     IsKnown is_known)
    : start_(start), world_(start.state().world), grid_(grid), is_known_(std::move(is_known)) {
  // A ceiling may cut the hop short, and another engine need not follow the parameters.
  const Rules& rules = start.course().rules;
  const double time_up =
      std::max(static_cast<double>(hop.player().tick - start.player().tick) / rules.tick_rate,
               std::max(rules.jump_velocity, rules.auto_jump ? rules.auto_jump_velocity : 0) /
                   std::max(rules.gravity, 1e-9));
  rise_ = rules.step_height + std::max(hop.player().position.y - start.player().position.y,
                                       rules.gravity * time_up * time_up / 2);
  range_ = 3 * start.course().stride +
           std::max(rules.sprint_speed, rules.walk_speed) * (2 * time_up + rules.coyote_time);
}

std::optional<Vec3> Prospects::along(double yaw) const {
  const Course& course = start_.course();
  const Vec3& feet = start_.player().position;
  const auto [ahead, right, up] = orientation(yaw, 0);
  // Looking costs more than it saves among tiny cells, or for a very long jump.
  constexpr double most_cells = 64;
  if (range_ + rise_ > most_cells * world_.cell_size() || start_.can_drift()) {
    return feet + ahead * range_;
  }
  const int level = grid_.cell_of(feet).y;
  int lowest = level;
  const double step = world_.cell_size() / 2;
  std::array<Cell, 2> last{Cell(max_cell_coordinate), Cell(max_cell_coordinate)};
  // A jump into a drop goes on for longer.
  for (int steps = 0; steps * step < range_ * (level - lowest > 2 ? 3 : 1); ++steps) {
    const Vec3 point = feet + ahead * (steps * step);
    if (start_.stage() < course.targets.size()) {
      const Goal& target = course.targets[start_.stage()];
      const Vec3 miss = nearest_point(target, point) - point;
      if (glm::length(horizontal(miss)) < target.radius + course.stride &&
          miss.y < target.radius + rise_) {
        return point + miss;
      }
    }
    for (std::size_t side = 0; side < last.size(); ++side) {
      const double aside =
          std::min(course.rules.width, world_.cell_size()) * (side == 0 ? -0.5 : 0.5);
      const Cell column = grid_.cell_of(point + right * aside + Vec3(0, rise_, 0));
      if (std::exchange(last[side], column) != column && has_new_foothold(column, lowest)) {
        return (Vec3(column) + 0.5) * world_.cell_size();
      }
    }
  }
  return std::nullopt;
}

bool Prospects::has_new_foothold(Cell column, int& lowest) const {
  const auto type_at = [&](const Cell& cell) -> const BlockType& {
    return world_.types()[world_.block_at(cell)];
  };
  const auto is_cube = [](const BlockType& type) {
    return type.kind == BlockKind::solid && is_whole_cube(type);
  };
  const Cell one_up(0, 1, 0);
  const bool is_tall = start_.course().rules.height > world_.cell_size();
  const std::optional<double> floor = world_.floor_y();
  const int bottom = floor ? grid_.cell_of(Vec3(*floor)).y : world_.bounds().min.y;
  constexpr int deepest = 256;
  const int last = std::max(bottom, column.y - deepest);
  for (Cell cell = column + one_up; cell.y >= last; --cell.y) {
    const BlockType& type = type_at(cell);
    const bool holds_body = world_.is_climbable(cell, type) || type.kind == BlockKind::liquid;
    const bool is_low_enough = cell.y < column.y || (cell.y == column.y && !is_cube(type));
    const bool has_room = type.kind == BlockKind::solid && is_low_enough &&
                          !is_cube(type_at(cell + one_up)) &&
                          !(is_tall && is_cube(type) && is_cube(type_at(cell + 2 * one_up)));
    if ((holds_body && !is_known_(cell) && !is_known_(cell - one_up)) ||
        (has_room && !is_known_(cell + one_up) && (is_cube(type) || !is_known_(cell)))) {
      return true;
    }
    if (is_cube(type) && cell.y < lowest) {
      lowest = cell.y + 1;
      return false;
    }
  }
  lowest = std::min(lowest, last);
  const Cell on_floor(column.x, bottom, column.z);
  return last > bottom ||
         (floor && contains(grid_.bounds(), world_.place_box(on_floor, whole_cell).max) &&
          !is_cube(type_at(on_floor)) && !is_known_(on_floor));
}

}  // namespace voxstep
