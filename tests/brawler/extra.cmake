target_link_libraries(${target} PRIVATE brawler_game)
reel_use_assets(${target} ${PROJECT_SOURCE_DIR}/games/brawler/assets)
add_dependencies(${target} brawler)

add_test(NAME BrawlerProject COMMAND /usr/bin/python3 ${CMAKE_CURRENT_LIST_DIR}/test_project.py $<TARGET_FILE:brawler>)
set_tests_properties(BrawlerProject PROPERTIES LABELS once)
