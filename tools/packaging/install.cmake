# What `cmake --install` and CPack put where.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/voxstep)
install(TARGETS voxstep_core EXPORT voxstepTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT voxstepTargets NAMESPACE voxstep:: DESTINATION ${package_folder})
write_basic_package_version_file(voxstepConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set(harness_libraries "")
if(VOXSTEP_FMT_TARGET STREQUAL fmt::fmt)
  list(APPEND harness_libraries fmt)
endif()
if(VOXSTEP_GZIP)
  list(APPEND harness_libraries z)
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/voxstepConfig.cmake voxstepConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/voxstepConfig.cmake ${PROJECT_BINARY_DIR}/voxstepConfigVersion.cmake
        DESTINATION ${package_folder})
install(DIRECTORY src/core/voxstep TYPE INCLUDE FILES_MATCHING PATTERN *.hpp
        PATTERN xxh3.hpp EXCLUDE PATTERN fast EXCLUDE PATTERN motion EXCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(FILES src/formats/voxstep/maps/minecraft/LICENSE.txt RENAME LICENSE-minecraft-data TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(NOT VOXSTEP_BUILD_PROGRAM)
  return()
endif()

if(voxstep_has_harness)
  install(TARGETS voxstep_linked voxstep_harness voxstep_formats EXPORT voxstepHarnessTargets
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT voxstepHarnessTargets NAMESPACE voxstep:: DESTINATION ${package_folder})
  install(FILES src/harness/voxstep/harness.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/voxstep)
  install(FILES src/harness/voxstep/harness/controller.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/voxstep/harness)
endif()

set(data_folder ${CMAKE_INSTALL_DATADIR}/voxstep)
install(TARGETS voxstep)
install(DIRECTORY scenarios DESTINATION ${data_folder})
install(DIRECTORY tools/controllers DESTINATION ${data_folder})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/completion.bash RENAME voxstep
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  install(FILES ${PROJECT_BINARY_DIR}/scenario.schema.json ${PROJECT_BINARY_DIR}/world.schema.json
          DESTINATION ${data_folder})
endif()

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The voxstep developers")
set(CPACK_PACKAGE_DESCRIPTION "It steps a player through a voxel world from a JSON scenario, and checks,\nfuzzes, sweeps and plots the result.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libglm-dev, libfmt-dev, zlib1g-dev")
if(voxstep_has_renderer)
  # Loaded only by `snapshot`, so the linker does not know of them.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libopengl0, libegl-mesa0, libgl1-mesa-dri")
endif()
include(CPack)
