add_dependencies(${target} reel_cli walker)
