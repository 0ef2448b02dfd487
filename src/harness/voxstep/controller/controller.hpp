#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "voxstep/controller/request.hpp"
#include "voxstep/io/child_process.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/event.hpp"

namespace voxstep {

struct ControllerSettings {
  std::string command;
  Features features;
  double timeout = 10;  ///< Seconds for each answer.
};

/// The controller crashed, hung or answered nonsense. It has been ended.
class ControllerError : public InputError {
 public:
  using InputError::InputError;
};

/// Where a controller put the feet after each tick.
struct ControllerRun {
  std::vector<Vec3> positions;
  std::optional<Violation> second_answer;  ///< How it differed, if one was asked for and did.
};

/// The user's own movement code. Any number of threads may ask it at once: it starts a process for
/// each that finds none idle.
class Controller {
 public:
  explicit Controller(ControllerSettings settings) : settings_(std::move(settings)) {}

  const ControllerSettings& settings() const { return settings_; }
  /// The options that name it, for a command that the user can repeat.
  std::string options() const;
  /// Throws ControllerError, or InputError if the case cannot be sent.
  ControllerRun play(const ControllerCase& run, bool twice);

 private:
  std::unique_ptr<ChildProcess> take_process();

  ControllerSettings settings_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<ChildProcess>> idle_;
};

/// Makes a Player of a controller's positions, so that it is observed and audited like our own.
class Puppet {
 public:
  explicit Puppet(const ControllerRun& run) : run_(run) {}

  /// In place of `step`.
  void operator()(Player& player, const Input& input, const Rules& rules, World& world,
                  Listener& listener);

 private:
  const ControllerRun& run_;
  Vec3 push_{0};  ///< For how long each axis has been pushed one way, in seconds with its sign.
};

}  // namespace voxstep
