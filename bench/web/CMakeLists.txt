set(REEL_WEB_OUTPUT ${PROJECT_BINARY_DIR}/web)
reel_add_game(sprites SOURCES sprites.cpp ASSETS assets)
target_compile_options(sprites PRIVATE -O2)
