target_link_libraries(${target} PRIVATE bomber_game)
reel_use_assets(${target} ${PROJECT_SOURCE_DIR}/games/bomber/assets)
add_dependencies(${target} bomber)
