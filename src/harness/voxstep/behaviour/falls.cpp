#include <fmt/format.h>

#include "voxstep/behaviour/behaviours.hpp"
#include "voxstep/behaviour/probes.hpp"
#include "voxstep/behaviour/surroundings.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::behaviour {
namespace {

/// A game may notice a landing a tick early, or as many ticks late as this.
constexpr std::size_t latest_damage = 3;

struct Fall {
  std::size_t start = 0;    ///< The tick on which it was at its highest.
  std::size_t contact = 0;  ///< The last tick at full speed. The next one ends on the ground.
  double peak = 0;
  double takeoff = 0;  ///< Games measure a jump off a ledge from the peak, or from here.
  double damage = 0;
  bool is_deadly = false;
  bool was_unhurt = true;
};

std::string price_of(double damage) {
  return std::isinf(damage) ? "kills" : "costs " + rounded(damage);
}

class FallAudit {
 public:
  explicit FallAudit(const PlayedRun& run)
      : run_(run), testbed_(run.testbed), path_(run.recording.path), health_(run.recording.health) {
    // Under the lowest block, a game may do what it likes to the player.
    const double bottom =
        run.world.floor_y().value_or(run.world.bounds().min.y * testbed_.cell()) - testbed_.cell();
    for (; last_ < run.recording.ticks() && path_[last_ + 1].y > bottom; ++last_) {
      unexplained_.push_back(health_[last_] > 0 ? std::max(0.0, health_[last_] - health_[last_ + 1])
                                                : 0);
    }
    find_falls();
  }

  Finding judge() const {
    for (std::size_t tick = 1; tick + 2 <= last_; ++tick) {
      if (unexplained_[tick] > 0) {
        return blame_timing(tick);
      }
    }
    Finding finding;
    int left = 8;
    for (const Fall& fall : falls_) {
      const bool is_long = fall.takeoff - landing_of(fall).y >= 1.5 * testbed_.cell();
      if (fall.contact + latest_damage <= last_ &&
          (fall.damage > 0 || (is_long && fall.was_unhurt)) && left-- > 0) {
        finding = compare_with_plain_drops(fall);
      }
      if (finding.violation) {
        return finding;
      }
    }
    return {finding.is_checked ||
            (last_ > 2 && path_[last_] != path_.front() && is_hurt_by_falls(testbed_))};
  }

 private:
  double drop_in(std::size_t tick) const { return path_[tick - 1].y - path_[tick].y; }

  bool is_contact(std::size_t tick) const {
    const double fastest = std::max(drop_in(tick), tick > 1 ? drop_in(tick - 1) : 0);
    return drop_in(tick) > rounding_a_tick(testbed_, path_[tick]) &&
           drop_in(tick + 1) < fastest / 2;
  }

  /// If the last tick at full speed ended on the ground, the next may already be a jump.
  const Vec3& landing_of(const Fall& fall) const {
    return path_[drop_in(fall.contact + 1) > 0 ? fall.contact + 1 : fall.contact];
  }

  /// Whether another long fall follows this contact so soon that their damage cannot be told apart.
  bool is_crowded(std::size_t contact) const {
    const std::size_t end = std::min(contact + latest_damage + 2, last_);
    double peak = path_[contact + 1].y;
    for (std::size_t tick = contact + 2; tick <= end; ++tick) {
      peak = std::max(peak, path_[tick].y);
      if (peak - path_[tick].y > 2 * testbed_.cell()) {
        return true;
      }
    }
    return false;
  }

  /// Whether it may have landed and slid off again in this tick, and then falls on too fast for its
  /// positions to show that.
  bool may_skim(std::size_t tick) const {
    return drop_in(tick) > 0 && drop_in(tick + 1) > testbed_.cell() / 2 &&
           passes_over_block(testbed_, run_.world, path_[tick - 1], path_[tick]);
  }

  void find_falls() {
    Fall fall{.peak = path_.front().y, .takeoff = path_.front().y};
    bool is_unhurt = true;
    for (std::size_t tick = 1; tick < last_ && health_[tick - 1] > 0; ++tick) {
      const bool is_new = falls_.empty() || tick > falls_.back().contact + latest_damage;
      const bool lands = is_new && is_contact(tick);
      if ((lands && is_crowded(tick)) || may_skim(tick)) {
        last_ = tick - 1;
        return;
      }
      if (lands) {
        fall.contact = tick;
        fall.was_unhurt = is_unhurt;
        for (std::size_t at = std::max(tick, std::size_t{2}) - 1;
             at <= std::min(tick + latest_damage, last_); ++at) {
          fall.damage += std::exchange(unexplained_[at], 0);
          fall.is_deadly = fall.is_deadly || health_[at] <= 0;
        }
        is_unhurt = is_unhurt && fall.damage == 0;
        falls_.push_back(fall);
        fall = {.start = tick + 1, .peak = path_[tick + 1].y, .takeoff = path_[tick + 1].y};
        continue;
      }
      if (path_[tick].y >= fall.peak) {
        fall.peak = path_[tick].y;
        fall.start = tick;
      }
      fall.takeoff = is_supported(testbed_, run_.world, path_[tick]) ? path_[tick].y : fall.takeoff;
    }
  }

  Finding blame_timing(std::size_t tick) const {
    const std::string loss =
        fmt::format("on tick {} the player lost {} health", tick, rounded(unexplained_[tick]));
    const auto fall = std::find_if(falls_.rbegin(), falls_.rend(), [&](const Fall& it) {
      return it.contact < tick && it.peak - landing_of(it).y > 2 * testbed_.cell();
    });
    if (fall != falls_.rend()) {
      return violated(
          Invariant::fall_damage_fits, tick + 2, "late",
          fmt::format("{}, {} after it landed", loss,
                      counted(static_cast<std::int64_t>(tick - fall->contact - 1), "tick")));
    }
    return violated(Invariant::fall_damage_fits, tick + 2, "no_fall", loss + ", and did not land");
  }

  Finding compare_with_plain_drops(const Fall& fall) const {
    const Vec3& landed = landing_of(fall);
    const Cell landing = run_.world.cell_at(landed + Vec3(0, testbed_.cell() / 2, 0));
    const double floor = landing.y * testbed_.cell();
    // A drop from the spawn can be made again exactly. Any other lands at another point of a tick.
    const bool is_exact = fall.start == 0 && std::abs(landed.y - floor) < testbed_.touch();
    const double doubt = is_exact ? 0 : testbed_.cell() / 4 + drop_in(fall.contact);
    const double most = fall.peak - (is_exact ? floor : landed.y) + doubt;
    const double least = std::min(fall.peak, fall.takeoff) - (is_exact ? floor : landed.y) - doubt;
    const double seconds =
        2 * static_cast<double>(fall.contact - fall.start) / testbed_.tick_rate() + 2;
    const auto plain = [&](double height) {
      return plain_drop_damage(testbed_, landing,
                               is_exact && height == most ? fall.peak : floor + height, seconds);
    };
    const auto blame = [&](std::string_view sort, double height, double damage) {
      return violated(Invariant::fall_damage_fits, fall.contact + latest_damage, sort,
                      fmt::format("a fall of {} cost {} health, and a plain drop of {} {}",
                                  rounded(fall.peak - landed.y), rounded(fall.damage),
                                  rounded(height), price_of(damage)));
    };
    const double tie = 1e-3 * std::abs(health_.front());
    if (const auto damage = fall.damage > 0 ? plain(most) : std::nullopt;
        damage && fall.damage > *damage + tie) {
      return blame("more", most, *damage);
    }
    bool hurts = fall.damage > 0;
    // After one blow a game may spare the player for a while, and death cuts a loss short.
    for (const double share : {1.0, 0.8, 0.5, 0.25}) {
      const bool is_fair = fall.was_unhurt && !fall.is_deadly && least > 0 && !run_.spawn.health;
      const auto damage = is_fair ? plain(least * share) : std::nullopt;
      if (damage && fall.damage < *damage - tie) {
        return blame(share == 1 ? "less" : "longer", least * share, *damage);
      }
      hurts = hurts || damage.value_or(0) > 0;
    }
    return is_exact && fall.was_unhurt && !run_.spawn.health
               ? compare_with_other_rates(fall, landing, seconds, hurts)
               : Finding{hurts};
  }

  /// Another rate lands at another point of a tick, and drag gives it another top speed.
  Finding compare_with_other_rates(const Fall& fall, const Cell& landing, double seconds,
                                   bool hurts) const {
    const auto [lowest, highest] = std::ranges::minmax(rates_to_compare(run_));
    const double own = testbed_.tick_rate();
    const double rate = own / lowest > highest / own ? lowest : highest;
    if (rate == own) {
      return {hurts};
    }
    const double floor = landing.y * testbed_.cell();
    const double doubt =
        testbed_.cell() / 4 + 2 * drop_in(fall.contact) * std::max(1.0, own / rate);
    const double tie = 1e-3 * std::abs(health_.front());
    for (const double start : {fall.peak + doubt, std::max(floor, fall.peak - doubt)}) {
      const auto damage = plain_drop_damage(testbed_.at_rate(rate), landing, start, seconds);
      if (damage && (start > fall.peak ? fall.damage > 1.25 * *damage + tie
                                       : !fall.is_deadly && std::min(*damage, health_.front()) >
                                                                1.25 * fall.damage + tie)) {
        return violated(
            Invariant::fall_damage_fits, fall.contact + latest_damage, "rate",
            fmt::format("a fall of {} cost {} health at {} Hz, and a drop of {} {} at {} Hz",
                        rounded(fall.peak - floor), rounded(fall.damage), own,
                        rounded(start - floor), price_of(*damage), rate));
      }
    }
    return {hurts};
  }

  const PlayedRun& run_;
  const Testbed& testbed_;
  const std::vector<Vec3>& path_;
  const std::vector<double>& health_;
  std::size_t last_ = 0;
  std::vector<double> unexplained_{
      0};  ///< For each tick, a loss of health that no landing is near.
  std::vector<Fall> falls_;
};

}  // namespace

Finding check_fall_damage(const PlayedRun& run) {
  // How water and ladders break a fall is each game's own choice.
  if (run.testbed.mode() != Mode::walk || run.world.may_have(Trait::liquid) ||
      run.world.may_have(Trait::climbable) || run.spawn.velocity.y != 0) {
    return {};
  }
  // So is what Minecraft's slime, hay and cobwebs do to one.
  if (!traits_of(run.testbed.physics().motion).is_tunable &&
      run.world.may_have(Trait::own_material)) {
    return {};
  }
  // voxstep's own player may land and leave again within the substeps of one tick.
  if (run.testbed.has(Ability::parameters) &&
      run.testbed.physics().max_dt * run.testbed.tick_rate() < 1) {
    return {};
  }
  return FallAudit(run).judge();
}

}  // namespace voxstep::behaviour
