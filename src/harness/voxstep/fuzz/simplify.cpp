#include "voxstep/fuzz/shrink.hpp"
#include "voxstep/sim/parameters.hpp"

namespace voxstep {
namespace {

using Changes = std::vector<Simplification>;

template <class Value>
bool assign(Value& field, const Value& value) {
  return std::exchange(field, value) != value;
}

/// Halves, then quarters, and so on down to single items.
template <class Item>
void add_removals(std::vector<Item> Draft::*list, std::size_t size, Changes& changes) {
  for (std::size_t length = size; length > 0; length /= 2) {
    for (std::size_t start = 0; start + length <= size; start += length) {
      changes.emplace_back([=](Draft& draft) {
        const auto first = (draft.*list).begin() + static_cast<std::ptrdiff_t>(start);
        (draft.*list).erase(first, first + static_cast<std::ptrdiff_t>(length));
        return true;
      });
    }
  }
}

/// Starts the run from a later state of itself, with the edits so far as part of the world.
void start_from(Draft& draft, const Player& state, bool at_rest) {
  Ticks skipped = state.tick;
  for (Segment& input : draft.inputs) {
    const Ticks dropped = std::min(input.ticks, skipped);
    if (dropped > 0) {
      const std::vector<Fill> edits = input.commands.value_or(Commands()).edits;
      draft.blocks.insert(draft.blocks.end(), edits.begin(), edits.end());
      input.turn_yaw *= 1 - static_cast<double>(dropped) / static_cast<double>(input.ticks);
      input = {input.ticks - dropped, input.held, input.forward, input.strafe, {}, {},
               input.turn_yaw};
    }
    skipped -= dropped;
  }
  std::erase_if(draft.inputs, [](const Segment& input) { return input.ticks == 0; });
  draft.spawn.position = state.position;
  draft.spawn.velocity = at_rest ? Vec3(0) : state.momentum;
  draft.spawn.yaw = state.yaw;
  draft.spawn.pitch = state.pitch;
  draft.spawn.mode = state.mode;
}

void add_later_starts(const std::vector<Player>& states, bool at_rest, Changes& changes) {
  const std::size_t last = states.size() - 1;
  for (std::size_t kept = 1; kept < last; kept = kept * 3 / 2 + 1) {
    changes.emplace_back([state = states[last - kept], at_rest](Draft& draft) {
      start_from(draft, state, at_rest);
      return largest_magnitude(state.momentum) <= max_speed;
    });
  }
}

void add_smaller_blocks(const Draft& shown, const Cell& fault_cell, Changes& changes) {
  for (std::size_t index = 0; index < shown.blocks.size(); ++index) {
    for (const int reach : {0, 1, 2, 8}) {
      changes.emplace_back([=](Draft& draft) {
        CellRange& cells = draft.blocks[index].cells;
        const Cell nearest = glm::clamp(fault_cell, cells.min, cells.max);
        return assign(cells, intersection(cells, {nearest - reach, nearest + reach}));
      });
    }
    for (int side = 0; side < 12; ++side) {
      changes.emplace_back([=](Draft& draft) {
        CellRange& cells = draft.blocks[index].cells;
        const int axis = side % 3;
        const int spare = cells.max[axis] - cells.min[axis];
        const int cut = side < 6 ? (spare + 1) / 2 : std::min(spare, 1);
        (side / 3 % 2 == 0 ? cells.min : cells.max)[axis] += side / 3 % 2 == 0 ? cut : -cut;
        return cut > 0 && (side < 6 || spare > 2);
      });
    }
    changes.emplace_back([=](Draft& draft) {
      return draft.blocks[index].block != air_block &&
             assign(draft.blocks[index].block, stone_block);
    });
  }
}

/// To a multiple of each step in turn. Each is a multiple of the next, so this comes to an end.
template <class Field>
void add_roundings(Field field, std::initializer_list<double> steps, Changes& changes) {
  for (const double step : steps) {
    changes.emplace_back([=](Draft& draft) {
      double* value = field(draft);
      return value != nullptr &&
             assign(*value, step < 1
                                ? std::round(*value * std::round(1 / step)) / std::round(1 / step)
                                : std::round(*value / step) * step);
    });
  }
}

/// The next input's ticks become more of this one.
bool absorb_next_input(Draft& draft, std::size_t index) {
  if (index + 1 == draft.inputs.size()) {
    return false;
  }
  draft.inputs[index].ticks += draft.inputs[index + 1].ticks;
  draft.inputs.erase(draft.inputs.begin() + static_cast<std::ptrdiff_t>(index) + 1);
  return true;
}

void add_plainer_input(const Segment& shown, std::size_t index, Changes& changes) {
  changes.emplace_back([index](Draft& draft) { return absorb_next_input(draft, index); });
  const auto change = [&](auto simplify) {
    changes.emplace_back([=](Draft& draft) { return simplify(draft.inputs[index]); });
  };
  change([](Segment& input) { return std::exchange(input.commands, std::nullopt).has_value(); });
  change([](Segment& input) { return assign(input.turn_yaw, 0.0); });
  change([](Segment& input) { return assign(input.strafe, 0.0); });
  change([](Segment& input) { return assign(input.forward, 0.0); });
  change([](Segment& input) { return assign(input.look_pitch, {}); });
  change([](Segment& input) { return assign(input.look_yaw, {}); });
  change([](Segment& input) { return assign(input.ticks, (input.ticks + 1) / 2); });
  for (const Action action : shown.held.members()) {
    change([action](Segment& input) {
      input.held.remove(action);
      return true;
    });
  }
  add_roundings(
      [index](Draft& draft) {
        return draft.inputs[index].look_yaw ? &*draft.inputs[index].look_yaw : nullptr;
      },
      {90, 45, 1}, changes);
}

void add_moves_to_origin(const Cell& fault_cell, Changes& changes) {
  for (const int axis : {axis_x, axis_y, axis_z}) {
    for (const int distance : {fault_cell[axis], fault_cell[axis] / 2}) {
      changes.emplace_back([=](Draft& draft) {
        move_everything(draft, along(axis, -distance));
        return std::abs(fault_cell[axis]) > 2;
      });
    }
  }
}

void add_usual_settings(const CaseSpace& space, Changes& changes) {
  Physics physics;
  const std::vector<Parameter> parameters = parameters_of(physics);
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (!space.is_fixed("physics." + std::string(parameters[index].name))) {
      changes.emplace_back([index](Draft& draft) {
        Physics usual = draft.preset->physics;
        const Parameter::Field source = parameters_of(usual)[index].field;
        return std::visit(
                   [&](auto* field) { return assign(*field, *std::get<decltype(field)>(source)); },
                   parameters_of(draft.physics)[index].field) &&
               (draft.physics.collider == Collider::column || draft.physics.width >= min_box_width);
      });
    }
  }
  const auto unless_fixed = [&](std::string_view path, const Simplification& change) {
    if (!space.is_fixed(path)) {
      changes.push_back(change);
    }
  };
  for (const double usual : {60.0, 20.0}) {
    if (std::ranges::count(space.tick_rates(), usual) > 0) {
      changes.emplace_back([usual](Draft& draft) {
        return draft.tick_rate != 60 && assign(draft.tick_rate, usual);
      });
    }
  }
  unless_fixed("player.mode",
               [](Draft& draft) { return assign(draft.spawn.mode, draft.preset->mode); });
  unless_fixed("world.floor_y", [](Draft& draft) {
    const bool had_floor = draft.world.floor_y().has_value();
    draft.world.set_floor_y(std::nullopt);
    return had_floor;
  });
}

void add_plainer_spawn(Changes& changes) {
  changes.emplace_back([](Draft& draft) { return assign(draft.spawn.pitch, 0.0); });
  add_roundings([](Draft& draft) { return &draft.spawn.yaw; }, {3600, 90, 45, 1}, changes);
  for (const int axis : {axis_x, axis_y, axis_z}) {
    add_roundings([axis](Draft& draft) { return &draft.spawn.velocity[axis]; },
                  {4 * max_speed, 10, 1, 0.01}, changes);
    add_roundings([axis](Draft& draft) { return &draft.spawn.position[axis]; },
                  {0.5, 0.1, 0.01, 0.0001}, changes);
  }
}

}  // namespace

bool cut_inputs_after(Draft& draft, Ticks last) {
  const Ticks before = script_of(draft.inputs).ticks();
  for (Segment& input : draft.inputs) {
    const Ticks kept = std::min(input.ticks, last);
    input.turn_yaw *=
        kept == input.ticks ? 1 : static_cast<double>(kept) / static_cast<double>(input.ticks);
    input.ticks = kept;
    last -= kept;
  }
  std::erase_if(draft.inputs, [](const Segment& input) { return input.ticks == 0; });
  return script_of(draft.inputs).ticks() < before;
}

void move_everything(Draft& draft, const Cell& shift) {
  const Vec3 offset = Vec3(shift) * draft.world.cell_size();
  for (Fill& fill : draft.blocks) {
    fill.cells = shifted(fill.cells, shift);
  }
  for (Segment& input : draft.inputs) {
    for (Fill& edit : input.commands ? std::span(input.commands->edits) : std::span<Fill>()) {
      edit.cells = shifted(edit.cells, shift);
    }
  }
  draft.spawn.position += offset;
  if (const auto floor = draft.world.floor_y()) {
    draft.world.set_floor_y(*floor + offset.y);
  }
}

std::vector<Simplification> simplifications(const Draft& draft, const std::vector<Player>& states,
                                            const CaseSpace& space, const TrialRules& rules) {
  Changes changes;
  const Player& last = states.back();
  // A body that is flung far away, or to nowhere, met its fault where it last was.
  const Vec3& before = states[std::max(states.size(), std::size_t{2}) - 2].position;
  const bool is_lost = !is_finite(last.position) ||
                       largest_magnitude(last.position - before) > 1000 * draft.world.cell_size();
  const Cell fault_cell = draft.world.cell_at(is_lost ? before : last.position);
  // For `in_bounds`, keep the spawn and the blocks: changing them could make escape trivial.
  if (!rules.audit.invariants.has(Invariant::in_bounds)) {
    add_later_starts(states, !rules.engine->profile().abilities.has(Ability::parameters), changes);
    add_removals(&Draft::blocks, draft.blocks.size(), changes);
  }
  add_removals(&Draft::inputs, draft.inputs.size(), changes);
  for (std::size_t index = 0; index < draft.inputs.size(); ++index) {
    add_plainer_input(draft.inputs[index], index, changes);
  }
  if (!rules.audit.invariants.has(Invariant::in_bounds)) {
    add_smaller_blocks(draft, fault_cell, changes);
    add_plainer_spawn(changes);
    add_usual_settings(space, changes);
    if (!space.is_fixed("placement.origin")) {
      add_moves_to_origin(fault_cell, changes);
    }
  }
  return changes;
}

}  // namespace voxstep
