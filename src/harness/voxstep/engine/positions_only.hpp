#pragma once

#include "voxstep/engine/profile.hpp"
#include "voxstep/sim/character.hpp"

namespace voxstep {

/// The base for a character of which only positions are known. It works out the rest of a Player
/// from them, so that the run is observed and audited like any other.
class PositionsOnlyCharacter : public Character {
 public:
  PositionsOnlyCharacter(const EngineProfile& profile, double cell_size)
      : profile_(profile), cell_size_(cell_size) {}

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override;
  MoveLimits limits(const CompletedMove& made) const override;
  bool reports_ground() const override { return false; }

 protected:
  /// A step, but for telling the listener.
  void move(Player& player, const Input& input, const Rules& rules, const World& world);

 private:
  /// Where the feet are after one more tick of `player`.
  virtual Vec3 next_position(const Player& player, const Input& input) = 0;
  /// Whether the game itself moved the player on a tick that has been made, as a respawn does.
  virtual bool is_teleport(Ticks /*tick*/) const { return false; }
  void infer_walls(Player& player, const Input& input, const Rules& rules);

  const EngineProfile& profile_;
  double cell_size_;
  Facing facing_;  ///< Kept, because most ticks do not turn.
  Vec3 push_{0};   ///< For how long each axis has been pushed one way, in seconds with its sign.
  Ticks jump_lasts_until_ = 0;  ///< Games let a press of jump take effect a little later.
  bool may_climb_ = false;      ///< The last move began in a liquid or on a ladder.
};

}  // namespace voxstep
