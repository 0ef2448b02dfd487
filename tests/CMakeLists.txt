include(GoogleTest)

add_library(voxstep_test_support STATIC)
voxstep_add_folders(voxstep_test_support support)
target_include_directories(voxstep_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(voxstep_test_support PUBLIC
  VOXSTEP_HAS_GZIP=$<BOOL:${VOXSTEP_GZIP}> VOXSTEP_HAS_RENDERER=$<BOOL:${voxstep_has_renderer}>
  VOXSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}" VOXSTEP_PROGRAM_DIR="$<TARGET_FILE_DIR:voxstep>")
target_link_libraries(voxstep_test_support
  PUBLIC voxstep_harness GTest::gtest_main ${VOXSTEP_FMT_TARGET} nlohmann_json::nlohmann_json)

set(folders core properties harness allocation cli)
if(VOXSTEP_FUZZER)
  list(APPEND folders fuzz)
endif()
if(voxstep_has_renderer)
  list(APPEND folders render)
endif()
find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp)
if(VALIJSON_INCLUDE_DIR)
  # A compiler with a root of its own, as conda's has, cannot see the system's headers.
  include(CheckIncludeFileCXX)
  set(CMAKE_REQUIRED_INCLUDES ${VALIJSON_INCLUDE_DIR})
  check_include_file_cxx(valijson/exceptions.hpp VALIJSON_IS_USABLE)
endif()
if(VALIJSON_IS_USABLE)
  include_directories(SYSTEM ${VALIJSON_INCLUDE_DIR})
  list(APPEND folders schema)
else()
  message(STATUS "Leaving out the schema's tests: valijson (Debian: libvalijson-dev) was not found")
endif()

# A program named FOLDER_tests for each folder.
foreach(folder IN LISTS folders)
  add_executable(${folder}_tests)
  voxstep_add_folders(${folder}_tests ${folder})
  target_link_libraries(${folder}_tests PRIVATE voxstep_test_support)
  add_dependencies(${folder}_tests voxstep)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endforeach()

target_link_libraries(properties_tests PRIVATE rapidcheck rapidcheck_gtest)

add_test(NAME Package.WorksOutsideTheCheckout COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check.sh ${PROJECT_BINARY_DIR}
  -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
