# The simulation. It knows nothing of JSON, files or the terminal.
add_library(voxstep_core STATIC
  voxstep/base/digest.cpp
  voxstep/math/angle.cpp
  voxstep/world/block_types.cpp
  voxstep/world/census.cpp
  voxstep/world/chunk.cpp
  voxstep/world/terrain.cpp
  voxstep/world/world.cpp
  voxstep/collision/column.cpp
  voxstep/collision/move.cpp
  voxstep/collision/probe.cpp
  voxstep/collision/ray.cpp
  voxstep/collision/slide.cpp
  voxstep/collision/step_up.cpp
  voxstep/collision/swept.cpp
  voxstep/view/camera.cpp
  voxstep/view/culling.cpp
  voxstep/view/frustum.cpp
  voxstep/sim/contacts.cpp
  voxstep/sim/controls.cpp
  voxstep/sim/edits.cpp
  voxstep/sim/event.cpp
  voxstep/sim/health.cpp
  voxstep/sim/interaction.cpp
  voxstep/sim/ledges.cpp
  voxstep/sim/motion.cpp
  voxstep/sim/parameters.cpp
  voxstep/sim/player.cpp
  voxstep/sim/player_view.cpp
  voxstep/sim/presets.cpp
  voxstep/sim/run_hash.cpp
  voxstep/sim/script.cpp
  voxstep/sim/simulation.cpp
  voxstep/sim/tick.cpp
  voxstep/observe/chunk_tracker.cpp
  voxstep/observe/columns.cpp
  voxstep/observe/observation.cpp
)
add_library(voxstep::core ALIAS voxstep_core)
target_compile_features(voxstep_core PUBLIC cxx_std_20)
target_include_directories(voxstep_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(voxstep_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(voxstep_core PUBLIC glm::glm)
# A fused multiply-add rounds once where other machines round twice. GCC's vectoriser fuses even
# with contraction off. The flags are public because the headers hold arithmetic too.
target_compile_options(voxstep_core
  PUBLIC -ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>
  PRIVATE -fno-math-errno)

# Files in, runs, and files out.
add_library(voxstep_harness STATIC
  voxstep/text/describe.cpp
  voxstep/text/encoding.cpp
  voxstep/text/printable.cpp
  voxstep/text/suggest.cpp
  voxstep/json/diagnostic.cpp
  voxstep/json/node.cpp
  voxstep/json/overrides.cpp
  voxstep/json/parse.cpp
  voxstep/json/relaxed.cpp
  voxstep/json/source.cpp
  voxstep/json/value.cpp
  voxstep/scenario/load.cpp
  voxstep/scenario/read_block_types.cpp
  voxstep/scenario/read_blocks.cpp
  voxstep/scenario/read_expectations.cpp
  voxstep/scenario/read_inputs.cpp
  voxstep/scenario/read_layers.cpp
  voxstep/scenario/read_parameters.cpp
  voxstep/scenario/read_scenario.cpp
  voxstep/scenario/read_wanted.cpp
  voxstep/scenario/read_world.cpp
  voxstep/scenario/world_files.cpp
  voxstep/harness/judge.cpp
  voxstep/harness/matching.cpp
  voxstep/harness/phrases.cpp
  voxstep/harness/run.cpp
  voxstep/harness/watch.cpp
  voxstep/output/json_reports.cpp
  voxstep/output/output_file.cpp
  voxstep/output/preset_table.cpp
  voxstep/output/run_folder.cpp
  voxstep/output/text_reports.cpp
  voxstep/output/trajectory_writer.cpp
)
target_link_libraries(voxstep_harness
  PUBLIC voxstep_core
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv)

add_executable(voxstep
  cli/arguments.cpp
  cli/cull.cpp
  cli/info.cpp
  cli/init.cpp
  cli/main.cpp
  cli/presets.cpp
  cli/raycast.cpp
  cli/run.cpp
)
target_compile_definitions(voxstep PRIVATE VOXSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(voxstep PRIVATE voxstep_harness CLI11::CLI11 fmt::fmt)
set_target_properties(voxstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
