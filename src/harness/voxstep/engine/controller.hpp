#pragma once

#include <memory>

#include "voxstep/engine/kinds.hpp"

namespace voxstep {

/// The user's own movement code, started by the shell command in `settings.argument` and spoken to
/// in the protocol of docs/controllers.md.
std::unique_ptr<Engine> make_controller(const EngineSettings& settings);

}  // namespace voxstep
