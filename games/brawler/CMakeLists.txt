file(GLOB sources CONFIGURE_DEPENDS rules/*.cpp view/*.cpp screens/*.cpp)
add_library(brawler_game STATIC brawler.cpp ${sources})
target_include_directories(brawler_game PUBLIC .)
target_link_libraries(brawler_game PUBLIC reel::reel)

reel_add_game(brawler SOURCES main.cpp ASSETS assets)
target_link_libraries(brawler PRIVATE brawler_game)
