file(GLOB sources CONFIGURE_DEPENDS rules/*.cpp view/*.cpp screens/*.cpp)
add_library(bomber_game STATIC bomber.cpp ${sources})
target_include_directories(bomber_game PUBLIC .)
target_link_libraries(bomber_game PUBLIC reel::reel)

reel_add_game(bomber SOURCES main.cpp ASSETS assets)
target_link_libraries(bomber PRIVATE bomber_game)
