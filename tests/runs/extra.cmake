file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */runs.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH game)
  add_test(NAME PinnedRuns.${game} COMMAND tests/runs/check.sh $<TARGET_FILE:${game}> tests/${list}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
set_tests_properties(PinnedRuns.horde PROPERTIES LABELS once)  # Its whole runs would take many minutes under the sanitizers.
