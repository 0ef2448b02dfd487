#pragma once

#include "voxstep/system/interrupts.hpp"

namespace voxstep {

/// As remove_on_signal, for a group of processes.
SignalCleanup kill_on_signal(int process_group);

}  // namespace voxstep
