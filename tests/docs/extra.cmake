add_test(NAME Manual COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/docs/test_docs.py ${CMAKE_CXX_COMPILER})
set_tests_properties(Manual PROPERTIES LABELS once)
