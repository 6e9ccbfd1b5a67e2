# Each game's headers are compiled apart from the others', as they have folders of the same names.
foreach(game bomber platformer brawler horde)
  add_library(bench_${game} OBJECT games/${game}.cpp)
  target_link_libraries(bench_${game} PRIVATE ${game}_game reel_private)
  target_link_libraries(bench PRIVATE bench_${game} ${game}_game)
  add_dependencies(bench ${game})
endforeach()
target_compile_definitions(bench PRIVATE
  GAMES_FOLDER="${PROJECT_SOURCE_DIR}/games" PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(bench hello reel_cli)

add_executable(relay_load EXCLUDE_FROM_ALL relay/load.cpp)
target_link_libraries(relay_load PRIVATE reel_private)
