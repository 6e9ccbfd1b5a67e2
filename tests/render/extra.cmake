add_executable(same_pixels ${CMAKE_CURRENT_LIST_DIR}/portable/same_pixels.cpp)
target_link_libraries(same_pixels PRIVATE reel_private)
add_test(NAME render.every_instruction_set_and_thread_count_equals_the_reference COMMAND same_pixels 300)
set_tests_properties(render.every_instruction_set_and_thread_count_equals_the_reference
                     PROPERTIES SKIP_RETURN_CODE 77)
