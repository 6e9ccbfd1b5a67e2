add_dependencies(${target} reel_cli)
if(REEL_BUILD_PROGRAMS)
  add_dependencies(${target} aseprite sheet)
endif()
