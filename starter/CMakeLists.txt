cmake_minimum_required(VERSION 3.21)
project(game CXX)

find_package(reel 0.2 REQUIRED)
reel_add_game(game NAME "Starter" SOURCES main.cpp ASSETS assets)

# `ctest --test-dir build` plays tests/win.txt with every tick run twice, then plays its recording.
enable_testing()
add_test(NAME wins COMMAND game --headless --ticks 1200 --sync-test --record win.replay
                                --script "${PROJECT_SOURCE_DIR}/tests/win.txt")
add_test(NAME replays COMMAND game --headless --strict --replay win.replay)
# It also lets the game play itself until it wins, which fails if the level cannot be won or the game goes wrong.
add_test(NAME can_be_won COMMAND game --explore 600 --until won --workers 1 --ticks 5000000)
set_tests_properties(wins PROPERTIES FIXTURES_SETUP recorded)
set_tests_properties(replays PROPERTIES FIXTURES_REQUIRED recorded)
set_tests_properties(wins replays PROPERTIES PASS_REGULAR_EXPRESSION " won" FAIL_REGULAR_EXPRESSION "error")
