# Each folder is one test program, test_FOLDER. Its extra.cmake, if it has one, adds to `target`.
reel_use_libraries(googletest googletest)
include(GoogleTest)

set(system posix)
if(WIN32)
  set(system windows)
endif()
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/${system}/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC reel_private ${googletest})
target_compile_definitions(test_support PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# It replaces operator new, which blinds some of ASan's checks, so only the programs that count get it.
add_library(test_counting OBJECT support/counting/allocations.cpp)
target_compile_features(test_counting PRIVATE cxx_std_20)

# Optimising GoogleTest's macros takes longer than the tests run.
add_compile_options(-O0)
reel_add_shared_headers(test_headers test_support <gtest/gtest.h> <filesystem> <reel/reel.hpp>)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders support CMakeLists.txt)
foreach(folder IN LISTS folders)
  set(target test_${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)  # These drive an X server or use POSIX's sockets.
    list(FILTER sources EXCLUDE REGEX "/(inspect/programs_test|input/desktop_test|net/bad_line|relay/[^/]*|window/[^/]*)\\.cpp$")
  endif()
  if(sources)
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE test_support)
    target_precompile_headers(${target} REUSE_FROM test_headers)
    reel_add_manifest(${target})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/allocation_test.cpp)
      target_link_libraries(${target} PRIVATE test_counting)
    endif()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 PROPERTIES TIMEOUT 900)
  endif()
  if(sources OR NOT WIN32)  # The scripts are for POSIX too.
    include(${folder}/extra.cmake OPTIONAL)
  endif()
endforeach()

# The test programs, and those that they run.
get_directory_property(programs BUILDSYSTEM_TARGETS)
list(FILTER programs INCLUDE REGEX "^test_")
add_custom_target(tests)
add_dependencies(tests ${programs})
