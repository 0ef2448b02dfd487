#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "voxstep/harness/controller.hpp"

// `voxstep conform`, `fuzz` and `run` for a Controller in this process. Each throws
// std::runtime_error where the command would refuse its input.

namespace voxstep::harness {

/// Makes a player in a scene, which outlives that player.
using Factory = std::function<std::unique_ptr<Controller>(const Scene&)>;

/// The Factory for a class that is constructed from a Scene.
template <class Player>
std::unique_ptr<Controller> make(const Scene& scene) {
  return std::make_unique<Player>(scene);
}

/// As `--supports` has them.
struct Supports {
  bool boxes = false;
  bool liquids = false;
  bool climbables = false;
  bool rays = false;
  bool culling = false;
  bool edits = false;
  bool health = false;
  bool eyes = false;
};

struct Options {
  Supports supports{};
  bool double_precision = false;   ///< As `--precision double`.
  bool digital = false;            ///< As `--digital`.
  std::vector<std::string> set{};  ///< Each as `--set` takes it, such as "tick_rate=30,60".
  std::filesystem::path out{};     ///< For failures. If empty, the command's own folder.
  std::uint64_t seed = 1;
  std::size_t jobs =
      1;  ///< With more, or 0 for one a core, players run on several threads at once.
  std::uint64_t cases = 10'000;           ///< For `fuzz`, as is the next.
  std::vector<std::string> invariants{};  ///< If empty, "all".
};

struct Report {
  bool passed = false;  ///< Whether something was checked, and all of it held.
  std::string text;     ///< What it would print.
  std::string json;     ///< What it would print with `--json`.
};

inline std::ostream& operator<<(std::ostream& out, const Report& report) {
  return out << report.text;
}

Report conform(const Factory& factory, const Options& options = {});
Report fuzz(const Factory& factory, const Options& options = {});
Report run(const Factory& factory, const std::filesystem::path& scenario,
           const Options& options = {});

}  // namespace voxstep::harness
