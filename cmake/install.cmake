# The installed tree, which can be moved, and the .deb of it. The build folder has the same layout, so
# that `reel new`, `run` and `ship` work from there too.
include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/reel)

# The starter game borrows the platformer's art and sound.
set(starter ${PROJECT_BINARY_DIR}/share/reel/starter)
file(GLOB_RECURSE starter_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/starter starter/*)
foreach(file IN LISTS starter_files)
  configure_file(starter/${file} ${starter}/${file} COPYONLY)
endforeach()
foreach(file hero.png coin.png meadow_sky.png meadow_far.png meadow_tiles.png icon.png sounds/jump.wav
             sounds/coin.wav sounds/win.wav)
  cmake_path(GET file FILENAME name)
  configure_file(games/platformer/assets/${file} ${starter}/assets/${name} COPYONLY)
endforeach()
if(REEL_BUILD_TESTS)
  reel_add_game(starter SOURCES starter/main.cpp ASSETS ${starter}/assets)
endif()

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
install(DIRECTORY ${starter} ${PROJECT_BINARY_DIR}/share/reel/licences DESTINATION share/reel)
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
