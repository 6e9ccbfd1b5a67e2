# Built as a user's game would be, with a page of its own, and kept out of the site.
set(REEL_WEB_OUTPUT ${PROJECT_BINARY_DIR}/web)
reel_add_game(probe SOURCES probe.cpp ASSETS ${PROJECT_SOURCE_DIR}/examples/assets PAGE page.html)
reel_add_game(faulty SOURCES ${PROJECT_SOURCE_DIR}/tests/explore/programs/faulty.cpp)
