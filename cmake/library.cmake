# The library `reel::reel`; the development tools `reel::dev`, which a shipped game does not link; and
# `reel_private`, which also shows our own programs their insides.
file(GLOB_RECURSE reel_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.cpp)
set(reel_dev_sources ${reel_sources})
list(FILTER reel_dev_sources INCLUDE REGEX "/src/dev/")
list(REMOVE_ITEM reel_sources ${reel_dev_sources})
if(EMSCRIPTEN)
  list(FILTER reel_sources EXCLUDE REGEX "/src/(os/|assets/disk/|host/desktop/|session/(simulation|game_assets))")
elseif(WIN32)
  list(FILTER reel_sources EXCLUDE REGEX "/src/(host/web|os/posix)/")
else()
  list(FILTER reel_sources EXCLUDE REGEX "/src/(host/web|os/windows)/")
endif()

# A shipped game needs only what it links, if there is a `reel` command to pack its assets.
set(reel_has_tools TRUE)
if(EMSCRIPTEN OR (REEL_SHIP AND (REEL_PROGRAM OR CMAKE_CROSSCOMPILING)))
  set(reel_has_tools FALSE)
  find_program(REEL_PROGRAM reel NO_CMAKE_FIND_ROOT_PATH DOC "The desktop `reel` command, which packs assets")
  if(NOT REEL_PROGRAM)
    message(FATAL_ERROR "This build packs its assets with the desktop `reel` command: "
                        "put that on PATH, or name it with -DREEL_PROGRAM=FILE")
  endif()
endif()
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)

set(reel_has_shaper FALSE)
if(NOT EMSCRIPTEN AND NOT REEL_SHIP)
  reel_find_shaper(reel_has_shaper reel::lib_harfbuzz)
endif()
if(reel_has_shaper)
  list(FILTER reel_sources EXCLUDE REGEX "/src/draw/text/no_shaper")
else()
  list(FILTER reel_sources EXCLUDE REGEX "/src/draw/text/harfbuzz")
endif()

# A folder's files compile as one unit, which takes a third of the time, so their private names must differ.
# Each optional part stays a unit of its own, which the linker takes only if the game calls for it.
# So does each file that compiles a large library, which keeps that out of its neighbours' way.
option(REEL_UNITY "Compile each folder of the library as one unit" ON)
include(${CMAKE_CURRENT_LIST_DIR}/precompiled.cmake)
function(reel_add_library target)
  add_library(${target} STATIC ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${REEL_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(MSVC)
    target_compile_options(${target} PRIVATE /Gy /Gw)
  elseif(NOT MINGW)  # Whose linker keeps them all the same.
    target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  endif()
  list(FILTER ARGN EXCLUDE REGEX "(_part|/flags|/harfbuzz|/json|/no_shaper|/ogg|/solver_kernels|/truetype|/udp_transport)\\.cpp$")
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Unlike a private link, this is not passed on, so a game that finds Reel installed does not need the library.
function(reel_include_from target)
  foreach(library IN LISTS ARGN)
    target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
endfunction()

if(EMSCRIPTEN AND NOT PROJECT_IS_TOP_LEVEL)
  include(${CMAKE_CURRENT_LIST_DIR}/web_cache.cmake)
  reel_cached_web_library(reel_archive)
  # The target stays for its settings, and needs a source.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/nothing.cpp CONTENT "")
  add_library(reel STATIC ${PROJECT_BINARY_DIR}/nothing.cpp)
  target_link_libraries(reel PUBLIC ${reel_archive})
else()
  reel_add_library(reel ${reel_sources})
endif()
add_library(reel::reel ALIAS reel)
target_compile_features(reel PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, which would break replays between platforms.
if(MSVC)
  target_compile_options(reel PUBLIC /fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>
                         /utf-8 /permissive- $<$<CXX_COMPILER_ID:MSVC>:/Zc:preprocessor> /Zc:__cplusplus /bigobj /EHsc)
else()
  target_compile_options(reel PUBLIC -ffp-contract=off)
endif()
target_include_directories(reel PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# The pixel kernels and the physics are too slow to play with unless they are optimised, whatever the build type.
file(GLOB reel_kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/render/cpu/*.cpp
     ${PROJECT_SOURCE_DIR}/src/sim/physics/*.cpp)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC cannot align the stack for AVX on Windows (its bug 54412).
  set_source_files_properties(${reel_kernels} PROPERTIES COMPILE_OPTIONS "-O2;-Wa,-muse-unaligned-vector-move")
elseif(CMAKE_BUILD_TYPE STREQUAL "Threads")  # Which runs little of them. Any option keeps each a unit of its own.
  set_source_files_properties(${reel_kernels} PROPERTIES COMPILE_OPTIONS -O0)
elseif(NOT MSVC)  # Which refuses to optimise beside a debug build's checks.
  set_source_files_properties(${reel_kernels} PROPERTIES COMPILE_OPTIONS -O2)
endif()

add_library(reel_private INTERFACE)
target_include_directories(reel_private INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(reel_private INTERFACE reel)

if(EMSCRIPTEN)
  include(${CMAKE_CURRENT_LIST_DIR}/web.cmake)
  reel_build_for_web(reel)
else()
  find_package(Threads REQUIRED)
  reel_use_libraries(reel_game_links ${reel_game_libraries})
  reel_use_libraries(reel_game_includes ${reel_game_headers})
  target_link_libraries(reel PRIVATE ${reel_game_links} Threads::Threads)
  if(reel_has_shaper)
    target_link_libraries(reel PRIVATE reel::lib_harfbuzz)
  endif()
  reel_include_from(reel ${reel_game_includes})
  target_link_libraries(reel_private INTERFACE ${reel_game_links} ${reel_game_includes} Threads::Threads)
  # On Windows: the stack that other systems give, for a large state, and no DLL of the compiler's.
  if(MSVC)
    target_link_options(reel INTERFACE /STACK:8388608)
  elseif(WIN32)
    target_link_options(reel INTERFACE -static LINKER:--stack,8388608,--gc-sections)
    target_compile_options(reel PUBLIC -Wa,-mbig-obj)
  elseif(APPLE)
    target_link_options(reel INTERFACE LINKER:-dead_strip)
  else()
    target_link_options(reel INTERFACE LINKER:--gc-sections)
  endif()
endif()

if(reel_has_tools)
  reel_add_library(reel_dev ${reel_dev_sources})
  add_library(reel::dev ALIAS reel_dev)
  set_target_properties(reel_dev PROPERTIES EXPORT_NAME dev)
  reel_use_libraries(reel_tool_links ${reel_tool_libraries})
  reel_use_libraries(reel_tool_includes ${reel_tool_headers})
  target_link_libraries(reel_dev PUBLIC reel PRIVATE ${reel_tool_links} ${reel_game_links})
  target_link_libraries(reel_private INTERFACE reel_dev ${reel_tool_links} ${reel_tool_includes})
  reel_include_from(reel_dev ${reel_tool_includes})
endif()

set(reel_hot_units "")
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # The tests spend most of their time in these.
  set(reel_hot_units core input net)
  list(TRANSFORM reel_hot_units REPLACE ".+" "${PROJECT_BINARY_DIR}/CMakeFiles/reel.dir/Unity/unity_\\0_cxx.cxx")
  set_source_files_properties(${reel_hot_units} ${PROJECT_SOURCE_DIR}/src/dev/inspect/gif.cpp
                              PROPERTIES COMPILE_OPTIONS -O1)
  # With this one check, clang takes nine times as long over the file. ASan still sees every access.
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/sim/physics/solver_kernels.cpp
               APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()

if(NOT EMSCRIPTEN)
  reel_precompile_for_library(reel ${reel_hot_units})
endif()
if(reel_has_tools)
  reel_precompile_for_library(reel_dev)
endif()
