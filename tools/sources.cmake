# Adds every .cpp in the named folders to a target. Under CMAKE_UNITY_BUILD each folder compiles as
# one unit, which reads the library headers once and takes a third of the time.
# CMAKE_UNITY_BUILD_BATCH_SIZE=0 makes a unit of each whole target instead.
function(voxstep_add_folders target)
  if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  endif()
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    get_filename_component(group ${folder} NAME)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()

# Compiles each file in a folder into a target as text: page.css becomes voxstep::embedded::page_css.
function(voxstep_embed target folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(definitions "")
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    # As a list of characters, since MSVC takes no string literal of over 16 kB.
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${bytes})
    string(APPEND definitions "constexpr char ${name}_bytes[]{${bytes}};\n"
           "extern const std::string_view ${name}(${name}_bytes, sizeof(${name}_bytes));\n")
  endforeach()
  string(MAKE_C_IDENTIFIER ${folder} unit)
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/${unit}.cpp)
  file(CONFIGURE OUTPUT ${unit} @ONLY
       CONTENT "#include <string_view>\nnamespace voxstep::embedded {\n@definitions@}\n")
  target_sources(${target} PRIVATE ${unit})
endfunction()
