#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/engine/profile.hpp"
#include "voxstep/fuzz/aims.hpp"
#include "voxstep/fuzz/scenes.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

inline constexpr std::array moving_keys{Action::forward, Action::back, Action::left, Action::right,
                                        Action::jump};

/// A draft, and its world with the blocks in.
struct FuzzCase {
  Draft draft;
  World world;
  Invariants waived{};  ///< Those that the fuzzer's own choices for this case would break.
};

/// The few choices that shape a case. The rest follows from `details`.
struct CaseOutline {
  std::size_t preset = 0;
  SceneKind scene = SceneKind::room;
  double tick_rate = 60;
  double cell_size = 1;
  bool odd_body = false;
  bool odd_physics = false;
  bool extreme_speed = false;
  std::uint64_t details = 0;
};

/// All the cases that a campaign may try.
class CaseSpace {
 public:
  /// Made-up worlds. An override pins what it names. Throws InputError.
  CaseSpace(const Overrides& overrides, const Actions& allowed, EngineProfile engine);
  /// Inputs in the user's own level, whose failures will be saved in `folder`.
  CaseSpace(const ScenarioFile& level, const std::filesystem::path& folder,
            const Overrides& overrides, const Actions& allowed, EngineProfile engine);

  /// Cases take these aims by turns. A level has only its own scene, and so takes none.
  void aim_at(std::vector<Aim> aims) { aims_ = std::move(aims); }
  FuzzCase make(const CaseOutline& outline, std::uint64_t index) const;
  /// A second on an open floor, which any engine can play.
  Draft plain_case(const Actions& held) const;
  /// The draft of a case that broke this invariant, with its blocks or a reference to them.
  Draft draft_to_save(const FuzzCase& failing, Invariant invariant) const;

  /// The first preset, or the level's settings, with what is pinned.
  const Draft& tuning() const { return bases_.front(); }
  const std::vector<SceneKind>& scenes() const { return scenes_; }
  const Actions& allowed() const { return allowed_; }
  /// The first of `moving_keys` that is allowed.
  std::optional<Action> moving_key() const;
  /// Those that the engine may be asked for, in rising order.
  const std::vector<double>& tick_rates() const { return tick_rates_; }
  bool is_level() const { return level_.has_value(); }
  bool has_pinned(std::string_view path) const { return pinned_.contains(path); }
  /// Whether the shrinker must leave a setting alone. `path` is as `--set` has it.
  bool is_fixed(std::string_view path) const { return is_level() || has_pinned(path); }

 private:
  void read_own_keys(const Overrides& overrides);
  void settle_tick_rates(const Overrides& overrides);
  void fit_to_motion();
  void note_pin(const Override& change);
  void vary_physics(const CaseOutline& outline, Draft& draft, Rng& rng) const;
  void tune_unpinned(Aim aim, Physics& physics, Rng& rng) const;
  Invariants waived_for(const Draft& draft, const Draft& base) const;
  FuzzCase make_in_level(double tick_rate, Rng& rng) const;
  FuzzCase make_aimed(const CaseOutline& outline, Aim aim, std::uint64_t number) const;
  Ticks draw_length(Rng& rng) const;

  std::vector<Draft> bases_;  ///< One for each preset, with the overrides applied.
  std::optional<World> level_;
  std::shared_ptr<const Json>
      level_json_;  ///< None for a placed level, whose file has it elsewhere.
  bool level_is_imported_ = false;
  std::vector<double> tick_rates_;
  std::set<std::string, std::less<>> pinned_;
  std::optional<Cell> origin_;
  EngineProfile engine_;
  Actions allowed_;
  std::vector<Aim> aims_{Aim::anything};
  std::vector<SceneKind> scenes_;
  BlockTypes types_;  ///< With any Minecraft blocks of the palette.
  std::vector<BlockId> palette_;
  bool palette_is_given_ = false;
  bool edits_ = true;
  std::optional<Ticks> ticks_;
  std::map<double, World> blank_worlds_;  ///< By cell size.
};

/// Each with its weight.
inline constexpr auto fuzzed_tick_rates = std::to_array<std::pair<std::size_t, double>>(
    {{3, 60}, {4, 20}, {3, 10}, {2, 30}, {1, 15}, {1, 50}, {1, 144}, {1, 240}});
inline constexpr std::array fuzzed_cell_sizes{1.0, 0.5, 2.0, 0.3, 0.7};

/// The overrides that are not the fuzzer's own: `fuzz.KEY`, or a list of tick rates.
Overrides scenario_overrides(Overrides overrides);

// case_source.cpp
CaseOutline outline_of(std::uint64_t seed, std::uint64_t index, std::span<const SceneKind> scenes);
using CaseSource = std::function<FuzzCase(std::uint64_t index)>;
/// Case `index` depends on nothing but the seed and the index. The space must outlive the source.
CaseSource case_source(const CaseSpace& space, std::uint64_t seed);

}  // namespace voxstep
