add_test(NAME Install.FromNewToShipped COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/installed.sh ${PROJECT_BINARY_DIR})
add_test(NAME Install.ByFetchContent COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/fetched.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(Install.FromNewToShipped Install.ByFetchContent PROPERTIES LABELS once TIMEOUT 2400)
set_tests_properties(Install.ByFetchContent PROPERTIES PROCESSORS 2)
