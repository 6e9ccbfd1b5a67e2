# The peers are linked into this program alone.
find_package(PkgConfig REQUIRED)
pkg_check_modules(bench_peers REQUIRED QUIET IMPORTED_TARGET pixman-1 sfml-graphics)
find_library(BOX2D_LIBRARY box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE reel_private PkgConfig::bench_peers ${BOX2D_LIBRARY})
include(extra.cmake OPTIONAL)
