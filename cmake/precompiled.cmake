# Precompiled headers for Reel's own builds, whose many units would each spend a second or two on the same ones.
# A missing #include goes unnoticed with them, so clang-tidy and REEL_UNITY=OFF do without.
if(MSVC OR NOT REEL_UNITY OR NOT PROJECT_IS_TOP_LEVEL)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)  # In Reel's folders alone.
endif()

# reel_precompile_for_library(TARGET [UNIT...]) takes only the standard headers, so that a change to one of Reel's
# does not rebuild all of it. A source or a unit with options of its own cannot use them.
function(reel_precompile_for_library target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <optional> <span> <string> <variant> <vector>)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources ARGN)
    get_source_file_property(options ${source} COMPILE_OPTIONS)
    if(options)
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

# reel_add_shared_headers(TARGET LIBRARY HEADER...) is for the programs that link LIBRARY to REUSE_FROM.
function(reel_add_shared_headers target library)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${target} PRIVATE ${library})
  target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()
