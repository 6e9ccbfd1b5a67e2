# reel_use_assets(TARGET folder) makes a program, such as a game's test, load its assets from the folder.
function(reel_use_assets target folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_assets.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
namespace reel::detail {
bool develop_from(const char* asset_folder);
extern const bool developing = develop_from(R"folder(@folder@)folder");
}
]])
  target_sources(${target} PRIVATE ${source})
endfunction()

# reel_add_game(NAME SOURCES file... [ASSETS folder] [PAGE file]) is the one call that a game needs.
# PAGE replaces the index.html of a browser build.
function(reel_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "" "ASSETS;PAGE" "SOURCES")
  add_executable(${name} ${game_SOURCES})
  target_link_libraries(${name} PRIVATE reel::reel)
  if(EMSCRIPTEN)
    reel_add_web_game(${name} "${game_ASSETS}" "${game_PAGE}")
  elseif(game_ASSETS)
    reel_use_assets(${name} "${game_ASSETS}")
  endif()
endfunction()
