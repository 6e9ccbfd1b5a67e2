# The installed tree, which can be moved, and the .deb of it. The build folder has the same layout, so
# that `reel new`, `run` and `ship` work from there too.
include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/reel)

# Lays out one start of `reel new`: the files in `source`, those that all starts share, and the art and sound
# that it borrows, which are the other arguments.
set(starters ${PROJECT_BINARY_DIR}/share/reel/starters)
function(reel_add_start start target source)
  set(from ${PROJECT_SOURCE_DIR}/${source})
  file(GLOB_RECURSE own CONFIGURE_DEPENDS RELATIVE ${from} ${from}/assets/* ${from}/tests/*)
  foreach(file main.cpp ${own})
    configure_file(${from}/${file} ${starters}/${start}/${file} COPYONLY)
  endforeach()
  foreach(file CMakeLists.txt .gitattributes .gitignore)
    configure_file(starter/${file} ${starters}/${start}/${file} COPYONLY)
  endforeach()
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${starters}/${start}/assets/${name} COPYONLY)
  endforeach()
  if(REEL_BUILD_TESTS)
    reel_add_game(${target} SOURCES ${source}/main.cpp ASSETS ${starters}/${start}/assets)
  endif()
endfunction()

set(fox games/platformer/assets)
set(bomber games/bomber/assets)
set(every_start ${fox}/icon.png ${fox}/sounds/coin.wav ${fox}/sounds/win.wav)
reel_add_start(platformer starter starter ${every_start} ${fox}/hero.png ${fox}/coin.png ${fox}/meadow_sky.png
               ${fox}/meadow_far.png ${fox}/meadow_tiles.png ${fox}/sounds/jump.wav)
reel_add_start(top-down starter_top_down starter/top-down ${every_start} ${bomber}/player1.png ${bomber}/wanderer.png
               ${bomber}/tiles.png ${fox}/coin.png ${fox}/sounds/hurt.wav)
reel_add_start(physics starter_physics starter/physics ${every_start} examples/assets/physics/ball.png
               ${fox}/meadow_sky.png ${fox}/meadow_tiles.png ${fox}/sounds/jump.wav ${fox}/sounds/land.wav)

configure_file(cmake/reelConfig.cmake ${package_folder}/reelConfig.cmake COPYONLY)
# Not tied to an architecture, as a browser build finds this package too.
write_basic_package_version_file(${package_folder}/reelConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
# A game must link the very releases whose headers the library was compiled with.
get_property(pinned GLOBAL PROPERTY reel_pinned_libraries)
file(CONFIGURE OUTPUT ${package_folder}/reelBuild.cmake CONTENT "set(reel_built_with_pinned ${pinned})
set(reel_built_with_shaper ${reel_has_shaper})
set(reel_program_name reel${CMAKE_EXECUTABLE_SUFFIX})
")
reel_write_licences(${PROJECT_BINARY_DIR}/share/reel/licences ${reel_game_headers})
# Windows makes links only in its developer mode; without one, `reel` works once it is installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/reel/source SYMBOLIC RESULT linked)

install(TARGETS reel reel_dev EXPORT reel_targets ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
install(TARGETS reel_cli EXPORT reel_targets RUNTIME DESTINATION bin)
install(EXPORT reel_targets NAMESPACE reel:: FILE reelTargets.cmake DESTINATION ${package_folder})
export(EXPORT reel_targets NAMESPACE reel:: FILE ${package_folder}/reelTargets.cmake)
install(FILES ${PROJECT_BINARY_DIR}/${package_folder}/reelConfig.cmake ${PROJECT_BINARY_DIR}/${package_folder}/reelBuild.cmake
              ${PROJECT_BINARY_DIR}/${package_folder}/reelConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY include/reel DESTINATION include)
install(DIRECTORY ${starters} ${PROJECT_BINARY_DIR}/share/reel/licences DESTINATION share/reel)
# A build for the browser or another system compiles the library with the user's own compiler.
install(FILES CMakeLists.txt LICENSE DESTINATION share/reel/source)
install(DIRECTORY cli cmake include src web DESTINATION share/reel/source PATTERN node_modules EXCLUDE)
# The manual, with whatever it links to.
install(FILES README.md LICENSE DESTINATION share/doc/reel)
install(FILES LICENSE DESTINATION share/doc/reel RENAME copyright)
install(DIRECTORY docs examples DESTINATION share/doc/reel)
file(GLOB game_pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} games/*/*.md)
foreach(page IN LISTS game_pages)
  cmake_path(GET page PARENT_PATH folder)
  install(FILES ${page} DESTINATION share/doc/reel/${folder})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Reel project")
set(CPACK_PACKAGE_DESCRIPTION "The library, its headers, and the reel command that starts, runs and ships a game.")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, cmake (>= 3.21), make, pkg-config, libsdl2-dev (>= 2.26), libhwy-dev, libstb-dev, \
libpugixml-dev, zlib1g-dev, libzstd-dev, libimgui-dev, libenet-dev, libgif-dev, libharfbuzz-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "emscripten, esbuild, g++-mingw-w64-x86-64-posix")
include(CPack)
