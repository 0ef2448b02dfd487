#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "voxstep/collision/ray.hpp"
#include "voxstep/sim/tick.hpp"
#include "voxstep/sim/tick_batch.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep {

/// Whatever moves one player through one run: voxstep's own rules, an outside controller, or a
/// faulty copy in a test. It is given the same rules and the same world on every call. Only `step`
/// and `fork` must be written; the rest answer as voxstep's own player does, unless overridden.
class Character {
 public:
  virtual ~Character() = default;

  /// Makes one tick, as voxstep::step does: it counts the tick in `player`, and tells the listener
  /// of each move, event and change to the world.
  virtual void step(Player& player, const Input& input, const Rules& rules, World& world,
                    Listener& listener) = 0;
  /// Makes many ticks, for one that can do so faster than by a `step` for each.
  virtual void play(const TickBatch& batch);
  /// A copy that goes on from here by itself.
  virtual std::unique_ptr<Character> fork() const = 0;

  /// May change the state at tick 0, where it knows better than voxstep's rules.
  virtual void adjust_spawn(Player& /*player*/) const {}
  virtual MoveLimits limits(const CompletedMove& move) const;
  /// Whether `on_ground` is its own word, and not worked out from where the body is.
  virtual bool reports_ground() const { return true; }
  virtual Vec3 eye(const Player& player, const Rules& rules) const;
  virtual std::optional<RayHit> cast_ray(const World& world, const Ray& ray) const;
  /// Casts many, for one that can do so faster than by a `cast_ray` for each.
  virtual std::vector<std::optional<RayHit>> cast_rays(const World& world,
                                                       std::span<const Ray> rays) const;
  /// For each box, whether the frustum keeps it.
  virtual std::vector<bool> cull(const Camera& camera, std::span<const Box> boxes) const;
  /// Replaces `kept` with the chunks in range that `cull` keeps, sorted by CellOrder.
  virtual void find_kept_chunks(const World& world, const Camera& camera,
                                std::vector<Cell>& kept) const;
};

/// voxstep's own player. It remembers the blocks around the body, and so is faster than `step`.
std::unique_ptr<Character> make_built_in_character(const Rules& rules);

/// Owns a Character, and forks it when copied.
class OwnedCharacter {
 public:
  explicit OwnedCharacter(std::unique_ptr<Character> owned) : owned_(std::move(owned)) {}
  OwnedCharacter(const OwnedCharacter& other) : owned_(other->fork()) {}
  OwnedCharacter(OwnedCharacter&&) noexcept = default;
  OwnedCharacter& operator=(OwnedCharacter other) noexcept {
    owned_ = std::move(other.owned_);
    return *this;
  }

  Character& operator*() const { return *owned_; }
  Character* operator->() const { return owned_.get(); }

 private:
  std::unique_ptr<Character> owned_;
};

/// All that changes in the course of a run. Copying it saves or forks the run.
struct RunState {
  Player player;
  World world;
  OwnedCharacter character;
};

}  // namespace voxstep
