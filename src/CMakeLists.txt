# Each part has an include root of its own, so it can include only the parts that it links.
function(voxstep_add_part part)
  add_library(voxstep_${part} STATIC)
  list(TRANSFORM ARGN PREPEND ${part}/voxstep/)
  voxstep_add_folders(voxstep_${part} ${ARGN})
  target_include_directories(voxstep_${part} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${part}>)
  target_compile_options(voxstep_${part} PRIVATE ${voxstep_part_flags})
endfunction()

voxstep_add_part(core base math world collision view sim motion motion/minecraft fast observe)
add_library(voxstep::core ALIAS voxstep_core)
# A tick's stages are small and in many files, and run twice as fast when compiled as one.
# The general search in `collision` stays apart, so that it is never inlined into them.
file(GLOB tick_sources core/voxstep/math/*.cpp core/voxstep/view/*.cpp core/voxstep/motion/*.cpp
                       core/voxstep/motion/minecraft/*.cpp core/voxstep/fast/*.cpp)
set_source_files_properties(${tick_sources} PROPERTIES UNITY_GROUP sim)
set_target_properties(voxstep_core PROPERTIES UNITY_BUILD ON EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(voxstep_core PUBLIC cxx_std_20)
target_include_directories(voxstep_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(voxstep_core PUBLIC glm::glm)
target_compile_options(voxstep_core INTERFACE ${voxstep_exact_math})

if(NOT VOXSTEP_BUILD_PROGRAM AND NOT voxstep_has_harness)
  return()
endif()

voxstep_add_part(formats system text io json trace maps maps/minecraft scenario scenario/keys)
voxstep_embed(voxstep_formats formats/voxstep/maps/minecraft/tables)
target_link_libraries(voxstep_formats
  PUBLIC voxstep_core "$<BUILD_INTERFACE:${VOXSTEP_FMT_TARGET};nlohmann_json::nlohmann_json;Threads::Threads>")
if(WIN32)
  voxstep_add_folders(voxstep_formats formats/voxstep/system/windows)
else()
  voxstep_add_folders(voxstep_formats formats/voxstep/system/posix)
  target_link_libraries(voxstep_formats PRIVATE $<BUILD_INTERFACE:Iconv::Iconv>)
endif()
if(VOXSTEP_GZIP)
  target_compile_definitions(voxstep_formats PRIVATE VOXSTEP_GZIP)
  target_link_libraries(voxstep_formats PRIVATE $<BUILD_INTERFACE:ZLIB::ZLIB>)
endif()

voxstep_add_part(harness engine behaviour measure audit judge run route diff suite)
target_link_libraries(voxstep_harness PUBLIC voxstep_formats)

if(VOXSTEP_FUZZER)
  voxstep_add_folders(voxstep_harness harness/voxstep/fuzz harness/voxstep/conform)

  # voxstep::harness. It hides the parts that it links, so their flags do not reach a game's code.
  add_library(voxstep_linked STATIC)
  add_library(voxstep::harness ALIAS voxstep_linked)
  voxstep_add_folders(voxstep_linked harness/voxstep/harness)
  target_include_directories(voxstep_linked PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/harness>)
  target_compile_options(voxstep_linked PRIVATE ${voxstep_part_flags})
  target_compile_features(voxstep_linked PUBLIC cxx_std_20)
  target_link_libraries(voxstep_linked PRIVATE voxstep_harness)
  set_target_properties(voxstep_linked PROPERTIES EXPORT_NAME harness)
endif()

if(NOT VOXSTEP_BUILD_PROGRAM)
  # Built only for a project that links them.
  set_target_properties(voxstep_formats voxstep_harness voxstep_linked PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

voxstep_add_part(search sweep solve reach)
target_link_libraries(voxstep_search PUBLIC voxstep_harness)

voxstep_add_part(visual plot replay)
target_link_libraries(voxstep_visual PUBLIC voxstep_harness)
voxstep_embed(voxstep_visual visual/voxstep/replay/page)
if(voxstep_has_renderer)
  voxstep_add_folders(voxstep_visual visual/voxstep/render)
  voxstep_embed(voxstep_visual visual/voxstep/render/shaders)
  target_include_directories(voxstep_visual SYSTEM PRIVATE ${EPOXY_INCLUDE_DIR} ${EGL_INCLUDE_DIR} ${STB_INCLUDE_DIR})
  target_link_libraries(voxstep_visual PRIVATE ${EPOXY_LIBRARY} PNG::PNG ${CMAKE_DL_LIBS})
else()
  voxstep_add_folders(voxstep_visual visual/voxstep/render/absent)
endif()

add_executable(voxstep)
voxstep_add_folders(voxstep cli)
# The manifest allows paths of over 260 characters.
if(MSVC)
  target_sources(voxstep PRIVATE formats/voxstep/system/windows/program.manifest)
elseif(WIN32)
  target_sources(voxstep PRIVATE formats/voxstep/system/windows/program.rc)
endif()
target_compile_options(voxstep PRIVATE ${voxstep_part_flags})
target_include_directories(voxstep PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(voxstep PRIVATE VOXSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(voxstep PRIVATE voxstep_search voxstep_visual CLI11::CLI11)
set_target_properties(voxstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Building the program leaves all that `cmake --install` needs.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_command(TARGET voxstep POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND voxstep schema > scenario.schema.json
    COMMAND voxstep schema --world > world.schema.json)
endif()

if(VOXSTEP_FUZZER)
  target_compile_definitions(voxstep PRIVATE VOXSTEP_FUZZER)
  add_dependencies(voxstep voxstep_linked)
else()
  set_source_files_properties(cli/fuzz.cpp cli/conform.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
