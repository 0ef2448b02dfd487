#include <algorithm>
#include <cstddef>
#include <mutex>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/engine/kinds.hpp"
#include "voxstep/engine/positions_only.hpp"
#include "voxstep/io/child_process.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

std::string stderr_excerpt(const ChildProcess& process) {
  std::string text;
  for (const std::string_view line : split_at(process.errors(), "\n")) {
    text += line.empty() ? "" : "\n    " + printable(line);
  }
  return text.empty() ? "its standard error was empty" : "its standard error:" + text;
}

EngineProfile controller_profile(const EngineSettings& settings) {
  EngineProfile profile = positions_only_profile("controller");
  profile.options = " --controller " + shell_word(settings.argument);
  for (const Feature feature : settings.features.members()) {
    profile.abilities.add(feature == Feature::boxes ? Ability::boxes : Ability::liquids);
    profile.options += fmt::format(" --supports {}", name_of(feature));
  }
  if (settings.timeout != EngineSettings().timeout) {
    profile.options += fmt::format(" --timeout {}", settings.timeout);
  }
  return profile;
}

/// Any number of threads may ask it at once: it starts a process for each that finds none idle.
class Controller final : public Engine {
 public:
  explicit Controller(const EngineSettings& settings)
      : Engine(controller_profile(settings)), settings_(settings) {}

  std::unique_ptr<Character> spawn(const RunSetup& setup) const override;

  std::vector<Vec3> positions_for(const Request& request) const {
    const std::string line = request_line(request, settings_.features);
    std::unique_ptr<Worker> worker = take_worker();
    try {
      std::string answer = worker->process.ask(line, ChildProcess::Seconds(settings_.timeout),
                                               (1U << 22U) + 256 * request.inputs.size());
      // Most runs are asked for twice in a row, and the same answer need not be parsed again.
      if (answer != worker->answer || worker->positions.size() != request.inputs.size()) {
        worker->positions = parse_answer(answer, std::ssize(request.inputs));
        worker->answer = std::move(answer);
      }
    } catch (const ChildProcess::Fault& fault) {
      worker->process.end(ChildProcess::Seconds(0.05));
      throw EngineError(
          Place{}, fmt::format("the controller {} {}", in_quotes(settings_.argument), fault.what()),
          "it must answer each line on its standard input with one line, flushed, and log only to "
          "standard error\n  " +
              stderr_excerpt(worker->process));
    }
    const std::scoped_lock lock(mutex_);
    return idle_.emplace_back(std::move(worker))->positions;
  }

 private:
  struct Worker {
    explicit Worker(const std::string& command) : process(command) {}

    ChildProcess process;
    std::string answer;  ///< Its last, from which `positions` were read.
    std::vector<Vec3> positions;
  };

  std::unique_ptr<Worker> take_worker() const {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
      return std::make_unique<Worker>(settings_.argument);
    }
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
  }

  EngineSettings settings_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Worker>> idle_;
};

bool same_inputs(const Input& a, const Input& b) {
  return a.held == b.held && a.forward == b.forward && a.strafe == b.strafe && a.yaw == b.yaw &&
         a.pitch == b.pitch && a.commands == b.commands;
}

/// The protocol has no saved state. So this asks for the whole plan at once, and asks again from
/// the spawn whenever the run departs from what was last asked for.
class ControlledCharacter final : public PositionsOnlyCharacter {
 public:
  ControlledCharacter(const Controller& controller, const RunSetup& setup)
      : PositionsOnlyCharacter(controller.profile(), setup.world.cell_size()),
        controller_(controller) {
    ask({setup.world, setup.rules, setup.spawn, inputs_of(setup.plan, setup.spawn)});
  }

  void play(const TickBatch& batch) override {
    ask_unless_known(batch.player, batch.inputs);
    Character::play(batch);
  }

  std::unique_ptr<Character> fork() const override {
    return std::make_unique<ControlledCharacter>(*this);
  }

 private:
  struct Exchange {
    Request request;
    std::vector<Vec3> positions;
  };

  void ask(Request request) {
    std::vector<Vec3> positions = controller_.positions_for(request);
    last_ = std::make_shared<Exchange>(Exchange{std::move(request), std::move(positions)});
  }

  void ask_unless_known(const Player& player, std::span<const Input> inputs) {
    const auto asked =
        std::span(last_->request.inputs).subspan(static_cast<std::size_t>(player.tick));
    if (std::ranges::mismatch(inputs, asked, same_inputs).in1 != inputs.end()) {
      Request request = last_->request;
      request.inputs.resize(static_cast<std::size_t>(player.tick));
      request.inputs.insert(request.inputs.end(), inputs.begin(), inputs.end());
      ask(std::move(request));
    }
  }

  Vec3 next_position(const Player& player, const Input& input) override {
    ask_unless_known(player, {&input, 1});
    return last_->positions[static_cast<std::size_t>(player.tick)];
  }

  const Controller& controller_;
  std::shared_ptr<const Exchange> last_;
};

std::unique_ptr<Character> Controller::spawn(const RunSetup& setup) const {
  return std::make_unique<ControlledCharacter>(*this, setup);
}

std::unique_ptr<Engine> make_controller(const EngineSettings& settings) {
  return std::make_unique<Controller>(settings);
}

}  // namespace

EngineKind controller_kind() {
  return {.name = "controller",
          .value_name = "CMD",
          .help = "Let your own movement code, started by this command, move the player",
          .make = make_controller,
          .speaks_protocol = true};
}

}  // namespace voxstep
