# Finds the libraries of a desktop build, and lists their targets in `reel_dependencies`.
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(reel_libraries REQUIRED QUIET IMPORTED_TARGET GLOBAL
                  imgui stb sdl2 glesv2 egl libhwy pugixml zlib libzstd libenet libgif)
set(reel_dependencies PkgConfig::reel_libraries Threads::Threads)
