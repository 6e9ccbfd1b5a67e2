add_dependencies(${target} sokoban text menus scenes tweens particles overlaps)
