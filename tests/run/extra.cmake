add_executable(walker run/programs/walker.cpp)
target_link_libraries(walker PRIVATE reel_private)
add_dependencies(${target} walker hello)
