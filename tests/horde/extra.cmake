target_link_libraries(${target} PRIVATE horde_game)
reel_use_assets(${target} ${PROJECT_SOURCE_DIR}/games/horde/assets)
add_dependencies(${target} horde reel_cli)

if(NOT WIN32)
  add_test(NAME HordeLanguages COMMAND $<TARGET_FILE:reel_cli> languages --own
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/games/horde)
  set_tests_properties(HordeLanguages PROPERTIES LABELS once)
endif()
