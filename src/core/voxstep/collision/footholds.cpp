#include "voxstep/collision/footholds.hpp"

#include <iterator>
#include <map>
#include <tuple>

#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/slide.hpp"

namespace voxstep {
namespace {

std::vector<Cell> chunk_corners_near(const World& world, const Vec3& middle) {
  std::vector<Cell> corners;
  world.for_each_chunk(all_cells, [&](const Chunk&, const Cell& corner, const CellRange&) {
    corners.push_back(corner);
  });
  const auto last =
      corners.begin() + static_cast<std::ptrdiff_t>(std::min(most_surveyed_chunks, corners.size()));
  std::ranges::partial_sort(corners, last, {}, [&](const Cell& corner) {
    return std::tuple(glm::length(horizontal(Vec3(corner + Chunk::size / 2) - middle)), corner.x,
                      corner.z, -corner.y);
  });
  corners.erase(last, corners.end());
  return corners;
}

class FootholdSurvey {
 public:
  FootholdSurvey(const World& world, const Body& body)
      : world_(world),
        body_(body),
        stride_(std::max(1, floor_to_cell(body.width() / world.cell_size() / 2))),
        highest_step_(std::max(0.7 * body.height(), world.cell_size())) {}

  std::vector<Foothold> take(const Vec3& middle) {
    gather_columns(middle);
    thin_columns(middle);
    for (auto& [place, column] : columns_) {
      std::ranges::sort(column.solids);
      add_footholds(place, column);
      link(column, {place.first - stride_, place.second});
      link(column, {place.first, place.second - stride_});
    }
    // Over the walls, and then the eaves.
    widen_roofs();
    widen_roofs();
    return std::move(footholds_);
  }

 private:
  using ColumnPlace = std::pair<int, int>;  ///< X and Z.

  struct SurveyedColumn {
    std::vector<int> solids;  ///< The heights of its solid cells.
    std::size_t first = 0;    ///< Its footholds, from the lowest up, run from here to `end`.
    std::size_t end = 0;
  };

  void gather_columns(const Vec3& middle) {
    const auto add_floor = [&](const CellRange& cells) {
      for_each_cell({{cells.min.x - 2, 0, cells.min.z - 2}, {cells.max.x + 2, 0, cells.max.z + 2}},
                    [&](const Cell& cell) {
                      columns_.try_emplace({cell.x, cell.z});
                    });
    };
    for (const Cell& corner : chunk_corners_near(world_, middle)) {
      world_.find_chunk(Chunk::containing(corner))
          ->for_each(Trait::solid, Chunk::whole(), [&](const Cell& local, BlockId) {
            const Cell cell = corner + local;
            columns_[{cell.x, cell.z}].solids.push_back(cell.y);
          });
      if (world_.floor_y()) {
        add_floor(intersection(shifted(Chunk::whole(), corner), world_.bounds()));
      }
    }
    if (world_.floor_y() && columns_.empty()) {
      add_floor({Cell(0), Cell(0)});
    }
  }

  /// A wide body rests on many columns, so it is tried at few.
  void thin_columns(const Vec3& middle) {
    if (columns_.empty()) {
      return;
    }
    const ColumnPlace nearest =
        std::ranges::min_element(columns_, {}, [&](const auto& entry) {
          return glm::length(horizontal(middle_of(entry.first, 0) - middle));
        })->first;
    std::erase_if(columns_, [&](const auto& entry) {
      return (entry.first.first - nearest.first) % stride_ != 0 ||
             (entry.first.second - nearest.second) % stride_ != 0;
    });
  }

  static Vec3 middle_of(const ColumnPlace& place, double y) {
    return {place.first + 0.5, y, place.second + 0.5};
  }

  void add_footholds(const ColumnPlace& place, SurveyedColumn& column) {
    const double cell_size = world_.cell_size();
    const double thickest_roof = 2.5 * std::max(body_.height() / cell_size, 1.0);
    column.first = footholds_.size();
    int thickness = 0;
    const auto add = [&](const Vec3& feet, bool is_open) {
      const bool is_lowest = footholds_.size() == column.first;
      if ((is_lowest || feet.y > footholds_.back().feet.y) && can_stand_at(feet)) {
        footholds_.push_back({feet, is_open, !is_lowest && thickness <= thickest_roof});
        thickness = 0;
      }
    };
    if (const auto floor = world_.floor_y()) {
      Vec3 feet = middle_of(place, 0) * cell_size;
      feet.y = *floor;
      add(feet, column.solids.empty() || column.solids.back() * cell_size < *floor);
    }
    for (const int y : column.solids) {
      ++thickness;
      const Traits above =
          world_.types().traits_of(world_.block_at({place.first, y + 1, place.second}));
      if (!above.has(Trait::solid) || above.has(Trait::shaped)) {
        const bool is_top = y == column.solids.back();
        add(lowered_onto(middle_of(place, y), is_top), is_top);
      }
    }
    column.end = footholds_.size();
  }

  /// A wide body may come to rest on a higher column nearby, so it starts higher.
  Vec3 lowered_onto(const Vec3& bottom, bool is_top) const {
    double above = max_box_top;
    if (stride_ > 1) {
      above += is_top ? world_.bounds().max.y - bottom.y : stride_;
    }
    Slide feet{(bottom + Vec3(0, above, 0)) * world_.cell_size()};
    slide_vertically(-above * world_.cell_size(), world_, body_, feet);
    return feet.position;
  }

  bool can_stand_at(const Vec3& feet) const {
    return fits(world_, body_, feet) && support_under(world_, body_, feet) &&
           !world_.is_liquid_at(feet) &&
           !world_.is_liquid_at(feet + Vec3(0, 0.9 * body_.height(), 0));
  }

  /// At the higher one's level, the body must fit over both and in between.
  bool are_joined(Vec3 a, Vec3 b) const {
    a.y = b.y = std::max(a.y, b.y);
    return fits(world_, body_, (a + b) / 2.0) && fits(world_, body_, a) && fits(world_, body_, b);
  }

  void link(const SurveyedColumn& column, const ColumnPlace& beside) {
    const auto found = columns_.find(beside);
    if (found == columns_.end()) {
      return;
    }
    for (std::size_t own = column.first; own < column.end; ++own) {
      for (std::size_t other = found->second.first; other < found->second.end; ++other) {
        Foothold& a = footholds_[own];
        Foothold& b = footholds_[other];
        if (std::abs(a.feet.y - b.feet.y) <= highest_step_ && are_joined(a.feet, b.feet)) {
          a.neighbours.push_back(other);
          b.neighbours.push_back(own);
        }
      }
    }
  }

  void widen_roofs() {
    std::vector<std::size_t> beside_roofs;
    for (const Foothold& foothold : footholds_) {
      if (foothold.is_raised && foothold.is_open) {
        std::ranges::copy(foothold.neighbours, std::back_inserter(beside_roofs));
      }
    }
    for (const std::size_t index : beside_roofs) {
      footholds_[index].is_raised = footholds_[index].is_raised || footholds_[index].is_open;
    }
  }

  const World& world_;
  const Body& body_;
  int stride_;
  double highest_step_;
  std::map<ColumnPlace, SurveyedColumn> columns_;
  std::vector<Foothold> footholds_;
};

}  // namespace

std::vector<Foothold> footholds_near(const World& world, const Body& body, const Vec3& middle) {
  return FootholdSurvey(world, body).take(middle);
}

}  // namespace voxstep
