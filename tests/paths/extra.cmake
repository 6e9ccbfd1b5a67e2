target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bench/moving_ai.cpp)
target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bench)
# The tests themselves are never optimised, so they cannot tell whether the library is.
target_compile_definitions(${target} PRIVATE OPTIMISED_LIBRARY=$<CONFIG:Release>)
