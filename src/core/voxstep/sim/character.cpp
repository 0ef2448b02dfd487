#include "voxstep/sim/character.hpp"

#include <iterator>

#include "voxstep/fast/cache.hpp"
#include "voxstep/sim/player_view.hpp"

namespace voxstep {
namespace {

class BuiltInCharacter final : public Character {
 public:
  BuiltInCharacter(const detail::MotionModel& motion, std::unique_ptr<fast::Cache> cache)
      : motion_(motion), cache_(std::move(cache)) {}

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    play({{&input, 1}, player, rules, world, listener});
  }

  void play(const TickBatch& batch) override {
    if (!cache_) {
      cache_ = std::make_unique_for_overwrite<fast::Cache>();
    }
    motion_.play(batch, cache_.get());
  }

  /// A search stores many forks and plays few, so a fork has no cache until it is played.
  std::unique_ptr<Character> fork() const override {
    return std::make_unique<BuiltInCharacter>(motion_, nullptr);
  }

  void find_kept_chunks(const World& world, const Camera& camera,
                        std::vector<Cell>& kept) const override {
    Culler(world, camera).find_kept(kept);
  }

 private:
  const detail::MotionModel& motion_;
  std::unique_ptr<fast::Cache> cache_;
};

}  // namespace

std::unique_ptr<Character> make_built_in_character(const Rules& rules) {
  return std::make_unique<BuiltInCharacter>(detail::model_of(rules.motion),
                                            std::make_unique_for_overwrite<fast::Cache>());
}

void Character::play(const TickBatch& batch) {
  for (const Input& input : batch.inputs) {
    step(batch.player, input, batch.rules, batch.world, batch.listener);
    if (batch.meter != nullptr) {
      batch.meter->add(batch.player);
    }
  }
}

MoveLimits Character::limits(const CompletedMove& move) const {
  return detail::model_of(move.rules.motion).limits(move);
}

Vec3 Character::eye(const Player& player, const Rules& rules) const {
  return eye_of(player, rules);
}

std::optional<RayHit> Character::cast_ray(const World& world, const Ray& ray) const {
  return voxstep::cast_ray(world, ray);
}

std::vector<std::optional<RayHit>> Character::cast_rays(const World& world,
                                                        std::span<const Ray> rays) const {
  std::vector<std::optional<RayHit>> hits;
  for (const Ray& ray : rays) {
    hits.push_back(cast_ray(world, ray));
  }
  return hits;
}

std::vector<bool> Character::cull(const Camera& camera, std::span<const Box> boxes) const {
  const Frustum frustum(camera);
  std::vector<bool> kept;
  for (const Box& box : boxes) {
    kept.push_back(!frustum.excludes(box));
  }
  return kept;
}

void Character::find_kept_chunks(const World& world, const Camera& camera,
                                 std::vector<Cell>& kept) const {
  const Culler culler(world, camera);
  const std::vector<Cell> in_range = culler.chunks_in_range();
  std::vector<Box> boxes;
  std::ranges::transform(in_range, std::back_inserter(boxes),
                         [&](const Cell& chunk) { return culler.box_of(chunk); });
  const std::vector<bool> is_kept = cull(camera, boxes);
  kept.clear();
  for (std::size_t index = 0; index < in_range.size(); ++index) {
    if (is_kept[index]) {
      kept.push_back(in_range[index]);
    }
  }
}

}  // namespace voxstep
