# The simulation. It knows nothing of JSON, files or the terminal.
add_library(voxstep_core STATIC)
voxstep_add_folders(voxstep_core ${voxstep_core_folders})
add_library(voxstep::core ALIAS voxstep_core)
# A tick's stages are small and in many files, and run twice as fast when compiled as one.
file(GLOB collision_sources voxstep/collision/*.cpp)
set_source_files_properties(${collision_sources} PROPERTIES UNITY_GROUP sim)
set_target_properties(voxstep_core PROPERTIES UNITY_BUILD ON EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(voxstep_core PUBLIC cxx_std_20)
target_include_directories(voxstep_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(voxstep_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(voxstep_core PUBLIC glm::glm)

# A fused multiply-add rounds once where other machines round twice. GCC's vectoriser fuses even
# with contraction off. The flags are public because the headers hold arithmetic too.
target_compile_options(voxstep_core
  PRIVATE -fno-fast-math -fno-math-errno -fno-semantic-interposition
  PUBLIC -ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)

if(NOT VOXSTEP_BUILD_PROGRAM)
  return()
endif()

# Files in, runs, and files out.
add_library(voxstep_harness STATIC)
voxstep_add_folders(voxstep_harness
  voxstep/text voxstep/json voxstep/system voxstep/audit voxstep/trace voxstep/import voxstep/scenario
  voxstep/controller voxstep/harness voxstep/output
  voxstep/schema voxstep/plot voxstep/search voxstep/suite)
target_link_libraries(voxstep_harness
  PUBLIC voxstep_core Threads::Threads
  PRIVATE ${VOXSTEP_FMT_TARGET} nlohmann_json::nlohmann_json Iconv::Iconv)
target_compile_options(voxstep_harness PRIVATE -fno-math-errno)
voxstep_embed(voxstep_harness voxstep/plot/page)

if(VOXSTEP_GZIP)
  target_compile_definitions(voxstep_harness PRIVATE VOXSTEP_GZIP)
  target_link_libraries(voxstep_harness PRIVATE ZLIB::ZLIB)
endif()

add_executable(voxstep)
voxstep_add_folders(voxstep cli)
target_compile_definitions(voxstep PRIVATE VOXSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(voxstep PRIVATE voxstep_harness CLI11::CLI11 ${VOXSTEP_FMT_TARGET})
set_target_properties(voxstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(voxstep_has_renderer)
  voxstep_add_folders(voxstep_harness voxstep/render)
  voxstep_embed(voxstep_harness voxstep/render/shaders)
  target_include_directories(voxstep_harness SYSTEM PRIVATE ${EPOXY_INCLUDE_DIR} ${EGL_INCLUDE_DIR} ${STB_INCLUDE_DIR})
  target_link_libraries(voxstep_harness PRIVATE ${EPOXY_LIBRARY} PNG::PNG ${CMAKE_DL_LIBS})
else()
  voxstep_add_folders(voxstep_harness voxstep/render/absent)
endif()

if(VOXSTEP_FUZZER)
  voxstep_add_folders(voxstep_harness voxstep/fuzz)
  target_link_libraries(voxstep_harness PRIVATE rapidcheck)
  target_compile_definitions(voxstep PRIVATE VOXSTEP_FUZZER)
else()
  set_source_files_properties(cli/fuzz.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
