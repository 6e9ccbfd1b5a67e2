reel_add_game(faulty SOURCES ${CMAKE_CURRENT_LIST_DIR}/programs/faulty.cpp)
add_dependencies(${target} faulty platformer bomber brawler)
# Long searches run only where they are quick.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  target_compile_definitions(${target} PRIVATE SEARCHES_ARE_QUICK)
endif()
