file(GLOB sources CONFIGURE_DEPENDS rules/*.cpp view/*.cpp screens/*.cpp)
add_library(platformer_game STATIC platformer.cpp ${sources})
target_include_directories(platformer_game PUBLIC .)
target_link_libraries(platformer_game PUBLIC reel::reel)

reel_add_game(platformer SOURCES main.cpp ASSETS assets)
target_link_libraries(platformer PRIVATE platformer_game)
