add_dependencies(${target} walker hello bomber brawler)
