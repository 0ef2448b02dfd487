#include <map>

#include "voxstep/maps/minecraft/palette.hpp"

namespace voxstep {
namespace {

enum class JoinKind : std::uint8_t { none, stairs, door, chest, fence, gate, pane, wall, chorus };

/// In the order of turns to the left.
constexpr std::array<std::string_view, 4> side_names{"north", "west", "south", "east"};
constexpr std::array<Cell, 4> side_steps{{{0, 0, -1}, {-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}};
constexpr Cell step_up(0, 1, 0);

constexpr std::size_t turned_left(std::size_t side, std::size_t turns) {
  return (side + turns) % 4;
}

/// What its neighbours need to know of a block.
struct Neighbour {
  JoinKind kind = JoinKind::none;
  std::size_t facing = 0;
  bool is_upper = false;
  bool is_nether_fence = false;
  bool raises_post = false;  ///< Of a straight wall beneath it.
  bool bears_chorus = false;
  std::array<bool, 4> is_sturdy{};  ///< On each side, whether a fence can join it.
};

JoinKind join_kind_of(const BlockState& state) {
  constexpr auto kinds = std::to_array<std::pair<std::string_view, JoinKind>>(
      {{"*_stairs", JoinKind::stairs},
       {"*_door", JoinKind::door},
       {"chest trapped_chest", JoinKind::chest},
       {"*_fence", JoinKind::fence},
       {"*_fence_gate", JoinKind::gate},
       {"*_pane *_bars", JoinKind::pane},
       {"*_wall", JoinKind::wall},
       {"chorus_plant", JoinKind::chorus}});
  const auto found =
      std::ranges::find_if(kinds, [&](const auto& row) { return is_one_of(state, row.first); });
  return found != kinds.end() && state.name.starts_with(minecraft_namespace) ? found->second
                                                                             : JoinKind::none;
}

/// How much of one face of the cell the boxes cover. They do not overlap.
double area_on_face(const BlockType& type, const Cell& outward) {
  double area = 0;
  for (const Box& whole : type.boxes) {
    const Box box = within_cell(whole);
    const Vec3 way(outward);
    const bool reaches = glm::dot(glm::max(way, 0.0), box.max) == 1 ||
                         glm::dot(glm::max(-way, 0.0), 1.0 - box.min) == 1;
    const Vec3 size = glm::mix(box.max - box.min, Vec3(1), glm::notEqual(outward, Cell(0)));
    area += reaches && type.kind == BlockKind::solid ? size.x * size.y * size.z : 0;
  }
  return area;
}

Neighbour as_neighbour(const BlockState& state, const BlockType& type) {
  const std::string_view half = property(state, "half");
  const auto facing = std::ranges::find(side_names, property(state, "facing"));
  Neighbour block{.kind = join_kind_of(state),
                  .facing = static_cast<std::size_t>(facing - side_names.begin()) % 4,
                  .is_upper = half == "top" || half == "upper",
                  .is_nether_fence = is_one_of(state, "nether_brick_fence"),
                  .bears_chorus = is_one_of(state, "chorus_plant chorus_flower")};
  const double bottom = area_on_face(type, -step_up);
  block.raises_post = block.kind == JoinKind::wall
                          ? property(state, "up") == "true"
                          : (bottom > 0 && bottom < 1 && block.kind != JoinKind::pane) ||
                                is_one_of(state, "*torch *_sign *_banner *_pressure_plate");
  const bool never_joins =
      is_one_of(state, "*_leaves barrier *pumpkin jack_o_lantern melon *shulker_box");
  // The feet sink into it, but it counts as a whole cube.
  const bool always_joins = is_one_of(state, "soul_sand");
  for (std::size_t side = 0; side < 4; ++side) {
    block.is_sturdy[side] =
        always_joins || (!never_joins && area_on_face(type, side_steps[side]) >= 1);
  }
  return block;
}

/// The properties that a block takes from its neighbours.
using Joins = std::vector<std::pair<std::string_view, std::string_view>>;

class Joiner {
 public:
  Joiner(Model& model, MinecraftPalette& palette) : model_(model), palette_(palette) {}

  /// From the top down, since a wall's post follows from the block above.
  void join_all(EnumSet<JoinKind> kinds) {
    std::vector<bool> is_due;
    for (std::size_t entry = 0; entry < model_.palette.size(); ++entry) {
      is_due.push_back(model_.palette[entry].lacks_joins && kinds.has(of_entry(entry).kind));
    }
    if (std::ranges::count(is_due, true) == 0) {
      return;
    }
    std::vector<Cell> corners;
    model_.cells.for_each_chunk(all_cells, [&](const Chunk&, const Cell& corner, const CellRange&) {
      corners.push_back(corner);
    });
    std::ranges::sort(corners, {}, [](const Cell& it) { return std::tuple(-it.y, it.x, it.z); });
    ModelBrush brush(model_);
    std::vector<std::pair<Cell, std::size_t>> due;
    for (const Cell& corner : corners) {
      due.clear();
      model_.cells.find_chunk(Chunk::containing(corner))
          ->for_each(Trait::present, Chunk::whole(), [&](const Cell& cell, BlockId stored) {
            if (stored <= is_due.size() && is_due[stored - 1U]) {
              due.emplace_back(corner + cell, stored - 1U);
            }
          });
      std::ranges::stable_sort(due, {}, [](const auto& it) { return -it.first.y; });
      for (const auto& [cell, entry] : due) {
        brush.put(cell, joined(entry, joins_at(cell)));
      }
    }
  }

 private:
  Neighbour of_entry(std::size_t entry) {
    while (blocks_.size() <= entry) {
      const PaletteEntry& next = model_.palette[blocks_.size()];
      blocks_.push_back(as_neighbour(next.state, model_.types[next.block]));
    }
    return blocks_[entry];
  }

  Neighbour at(const Cell& cell) {
    const BlockId stored = model_.cells.block_at(cell);
    return stored != air_block ? of_entry(stored - 1U) : Neighbour();
  }

  /// Of a cell that is not empty.
  const BlockState& state_at(const Cell& cell) const {
    return model_.palette[model_.cells.block_at(cell) - 1U].state;
  }

  std::size_t joined(std::size_t entry, const Joins& joins) {
    const auto [known, is_new] = joined_.try_emplace({entry, joins});
    if (is_new) {
      BlockState state = model_.palette[entry].state;
      for (const auto& [key, value] : joins) {
        state.properties[std::string(key)] = value;
      }
      known->second = palette_.joined_entry(entry, state);
    }
    return known->second;
  }

  Joins joins_at(const Cell& cell) {
    const Neighbour own = at(cell);
    switch (own.kind) {
      case JoinKind::stairs:
        return {{"shape", corner_of_stairs(cell, own)}};
      case JoinKind::door:
        return from_other_half(cell, own);
      case JoinKind::chest:
        return {{"type", half_of_chest(cell, own)}};
      case JoinKind::chorus:
        return stems_of_chorus(cell);
      default:
        return arms_of(cell, own);
    }
  }

  std::string_view corner_of_stairs(const Cell& cell, const Neighbour& own) {
    const auto facing_of_like = [&](std::size_t side) {
      const Neighbour other = at(cell + side_steps[side]);
      return other.kind == JoinKind::stairs && other.is_upper == own.is_upper
                 ? std::optional(other.facing)
                 : std::nullopt;
    };
    const auto is_across = [&](std::optional<std::size_t> facing) {
      return facing && *facing % 2 != own.facing % 2;
    };
    // A like stair on the side that would be cut away, or filled in, keeps this one straight.
    const std::size_t left = turned_left(own.facing, 1);
    if (const auto ahead = facing_of_like(own.facing);
        is_across(ahead) && facing_of_like(turned_left(*ahead, 2)) != own.facing) {
      return ahead == left ? "outer_left" : "outer_right";
    }
    if (const auto behind = facing_of_like(turned_left(own.facing, 2));
        is_across(behind) && facing_of_like(*behind) != own.facing) {
      return behind == left ? "inner_left" : "inner_right";
    }
    return "straight";
  }

  /// The lower half has the facing and whether it is open, and the upper half the hinge.
  Joins from_other_half(const Cell& cell, const Neighbour& own) {
    const Cell other_cell = own.is_upper ? cell - step_up : cell + step_up;
    const Neighbour other = at(other_cell);
    if (other.kind != JoinKind::door || other.is_upper == own.is_upper) {
      return {};
    }
    const BlockState& state = state_at(other_cell);
    return own.is_upper ? Joins{{"facing", side_names[other.facing]},
                                {"open", property(state, "open") == "true" ? "true" : "false"}}
                        : Joins{{"hinge", property(state, "hinge") == "right" ? "right" : "left"}};
  }

  std::string_view half_of_chest(const Cell& cell, const Neighbour& own) {
    const auto is_partner = [&](std::size_t turns) {
      const Cell beside = cell + side_steps[turned_left(own.facing, turns)];
      return at(beside).kind == JoinKind::chest && at(beside).facing == own.facing &&
             state_at(beside).name == state_at(cell).name;
    };
    if (is_partner(3)) {
      return "left";
    }
    return is_partner(1) ? "right" : "single";
  }

  Joins stems_of_chorus(const Cell& cell) {
    const auto word = [](bool joins) { return joins ? "true" : "false"; };
    const Cell below = cell - step_up;
    const bool is_rooted =
        model_.cells.block_at(below) != air_block && is_one_of(state_at(below), "end_stone");
    Joins joins{{"up", word(at(cell + step_up).bears_chorus)},
                {"down", word(is_rooted || at(below).bears_chorus)}};
    for (std::size_t side = 0; side < 4; ++side) {
      joins.emplace_back(side_names[side], word(at(cell + side_steps[side]).bears_chorus));
    }
    return joins;
  }

  static bool has_arm(const Neighbour& own, const Neighbour& other, std::size_t side) {
    if (other.kind == JoinKind::gate) {
      return own.kind != JoinKind::pane && other.facing % 2 != side % 2;
    }
    const bool is_kin =
        own.kind == JoinKind::fence
            ? other.kind == JoinKind::fence && other.is_nether_fence == own.is_nether_fence
            : other.kind == JoinKind::pane || other.kind == JoinKind::wall;
    return is_kin || other.is_sturdy[turned_left(side, 2)];
  }

  Joins arms_of(const Cell& cell, const Neighbour& own) {
    const bool is_wall = own.kind == JoinKind::wall;
    const auto words = is_wall ? std::array{"none", "low"} : std::array{"false", "true"};
    std::array<bool, 4> arms{};
    Joins joins;
    for (std::size_t side = 0; side < 4; ++side) {
      arms[side] = has_arm(own, at(cell + side_steps[side]), side);
      joins.emplace_back(side_names[side], words[arms[side] ? 1 : 0]);
    }
    if (is_wall) {
      const bool runs_through = arms[0] == arms[2] && arms[1] == arms[3] && (arms[0] || arms[1]);
      joins.emplace_back("up", !runs_through || at(cell + step_up).raises_post ? "true" : "false");
    }
    return joins;
  }

  Model& model_;
  MinecraftPalette& palette_;
  std::vector<Neighbour> blocks_;  ///< For each entry of the palette.
  std::map<std::pair<std::size_t, Joins>, std::size_t> joined_;
};

}  // namespace

void join_old_blocks(Model& model, MinecraftPalette& palette) {
  Joiner joiner(model, palette);
  // Arms come last, since they join only the whole faces of stairs and doors.
  joiner.join_all({JoinKind::stairs, JoinKind::door, JoinKind::chest, JoinKind::chorus});
  joiner.join_all({JoinKind::fence, JoinKind::pane, JoinKind::wall});
}

}  // namespace voxstep
