include("${CMAKE_CURRENT_LIST_DIR}/windows/resources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/quick.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/watched_calls.cmake")

# reel_use_assets(TARGET folder) makes a program, such as a game's test, load its assets from the folder.
# It also gives the program the inspector, live editing and exploring.
function(reel_use_assets target folder)
  if(REEL_SHIP)  # Which is no build for tests.
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
  endif()
  reel_add_manifest(${target})
  if(folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  endif()
  reel_watch_calls(${target})
  cmake_path(SET player NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web/replay.js")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_assets.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
namespace reel::detail {
bool develop_from(const char* asset_folder);
bool find_replay_player_at(const char* path);
extern const bool developing =
    develop_from(R"folder(@folder@)folder") && find_replay_player_at(R"folder(@player@)folder");
}
]])
  target_sources(${target} PRIVATE "${source}")
  # Unlike target_link_libraries, this goes with either of that command's forms.
  foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
    set_property(TARGET ${target} APPEND PROPERTY ${property} reel::dev)
  endforeach()
endfunction()

# Adds the target TARGET_ship, which leaves the game's archive in the folder REEL_SHIP.
function(reel_add_shipment target name assets icon version)
  if(EMSCRIPTEN)
    add_custom_target(${target}_ship ALL VERBATIM DEPENDS ${target}_web
      COMMAND ${CMAKE_COMMAND} -E copy "${REEL_WEB_OUTPUT}/${target}.zip" "${REEL_SHIP}/${name}-web.zip"
      COMMAND ${CMAKE_COMMAND} -E echo "Made ${name}-web.zip")
    return()
  endif()
  if(assets)
    cmake_path(ABSOLUTE_PATH assets)
  endif()
  set(reel "$<TARGET_FILE:reel::cli>")
  if(NOT TARGET reel::cli)
    set(reel "${REEL_PROGRAM}")
  endif()
  string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
  string(REGEX REPLACE "^AMD64$" x86_64 processor "${CMAKE_SYSTEM_PROCESSOR}")
  if(WIN32)
    if(icon)
      cmake_path(ABSOLUTE_PATH icon)
    elseif(assets AND EXISTS "${assets}/icon.png")
      set(icon "${assets}/icon.png")
    endif()
    list(APPEND version ${PROJECT_VERSION} 1.0)
    list(GET version 0 version)
    reel_add_manifest(${target})
    reel_add_identity(${target} "${name}" "${version}" "${icon}" "${reel}")
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/ENTRY:mainCRTStartup,-s>)
  elseif(APPLE)
    set(system macos)
  else()
    # An rpath, unlike a runpath, also finds the libraries that our libraries need.
    set_target_properties(${target} PROPERTIES BUILD_RPATH "$ORIGIN/lib")
    target_link_options(${target} PRIVATE -s LINKER:--as-needed,--disable-new-dtags)
  endif()

  reel_link_shaper(${target} "${assets}" shaper)
  set(licences "${CMAKE_BINARY_DIR}/reel_licences/${target}")
  file(REMOVE_RECURSE "${licences}")
  get_property(libraries GLOBAL PROPERTY reel_shipped_libraries)
  reel_write_licences("${licences}" ${libraries} ${shaper})
  get_property(pinned GLOBAL PROPERTY reel_pinned_libraries)
  add_custom_target(${target}_ship ALL VERBATIM DEPENDS ${target}
    COMMAND ${CMAKE_COMMAND} "-Dprogram=$<TARGET_FILE:${target}>" "-Dname=${name}" "-Dassets=${assets}" "-Dreel=${reel}"
            "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/${target}.ship" "-Ddist=${REEL_SHIP}" "-Dlicences=${licences}"
            -Dsystem=${system} -Dprocessor=${processor} "-Dhas_sdl=$<IN_LIST:sdl2,${pinned}>"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ship.cmake")
endfunction()

# reel_add_game(TARGET SOURCES file... [ASSETS folder] [NAME text] [PAGE file] [ICON file] [VERSION text]) is the one
# call that a game needs. NAME is the program's file name, if that is not TARGET. PAGE replaces the index.html of a
# browser build. ICON and VERSION are those of a shipped Windows program.
function(reel_add_game target)
  cmake_parse_arguments(PARSE_ARGV 1 game "" "ASSETS;NAME;PAGE;ICON;VERSION" "SOURCES")
  if(NOT DEFINED game_NAME)
    set(game_NAME ${target})
  endif()
  add_executable(${target} ${game_SOURCES})
  target_link_libraries(${target} PRIVATE reel::reel)
  if(EMSCRIPTEN)
    reel_add_web_game(${target} "${game_ASSETS}" "${game_PAGE}")
  elseif(NOT REEL_SHIP)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME "${game_NAME}")
  endif()
  if(REEL_SHIP)
    reel_add_shipment(${target} "${game_NAME}" "${game_ASSETS}" "${game_ICON}" "${game_VERSION}")
  elseif(NOT EMSCRIPTEN)
    reel_use_assets(${target} "${game_ASSETS}")
    if(REEL_QUICK)
      reel_build_quickly(${target})
    endif()
  endif()

  # `reel run` plays a project's first game.
  get_property(has_game GLOBAL PROPERTY reel_has_game)
  if(NOT has_game)
    set_property(GLOBAL PROPERTY reel_has_game TRUE)
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/reel_game.txt" CONTENT "$<TARGET_FILE:${target}>"
         CONDITION "$<OR:$<NOT:$<BOOL:${CMAKE_CONFIGURATION_TYPES}>>,$<CONFIG:Release>>")
  endif()
endfunction()
