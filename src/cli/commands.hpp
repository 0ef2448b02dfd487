#pragma once

#include <array>
#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/outputs.hpp"
#include "cli/terminal.hpp"

namespace voxstep::cli {

using CommandMaker = std::unique_ptr<Command>();

// Each is in the file of its name.
CommandMaker make_run_command, make_test_command, make_diff_command, make_fuzz_command,
    make_conform_command, make_measure_command, make_sweep_command, make_solve_command,
    make_reach_command, make_plot_command, make_replay_command, make_snapshot_command,
    make_check_command, make_cull_command, make_raycast_command, make_info_command,
    make_presets_command, make_schema_command, make_init_command;

/// In the order of `--help`.
constexpr std::array command_makers{make_run_command,      make_test_command,  make_diff_command,
#ifdef VOXSTEP_FUZZER
                                    make_conform_command,  make_fuzz_command,
#endif
                                    make_measure_command,  make_sweep_command, make_solve_command,
                                    make_reach_command,    make_plot_command,  make_replay_command,
                                    make_snapshot_command, make_check_command, make_cull_command,
                                    make_raycast_command,  make_info_command,  make_presets_command,
                                    make_schema_command,   make_init_command};

}  // namespace voxstep::cli
