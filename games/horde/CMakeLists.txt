file(GLOB sources CONFIGURE_DEPENDS rules/*.cpp view/*.cpp screens/*.cpp)
add_library(horde_game STATIC horde.cpp ${sources})
target_include_directories(horde_game PUBLIC .)
target_link_libraries(horde_game PUBLIC reel::reel)

reel_add_game(horde SOURCES main.cpp ASSETS assets)
target_link_libraries(horde PRIVATE horde_game)
