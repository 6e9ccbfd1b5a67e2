# Building for Windows with MinGW-w64, and testing under Wine.

add_command 'windows [GAME...]' 'Build build/windows/GAME.zip for every game, or the ones named'
add_suite windows "The games' zips under Wine: their pinned runs, and one in a window"
add_suite windows-all "Every game in a window, saves, online play, the tools and the library's tests, under Wine"

wine_packages=(wine wine64 xvfb x11-xkb-utils xdotool libgl1 libgl1-mesa-dri python3-pil)

list_games() {
  local file
  for file in "$root"/games/*/CMakeLists.txt; do basename "${file%/*}"; done
}

# configure_windows FOLDER TYPE [CMAKE FLAGS]
configure_windows() {
  need g++-mingw-w64-x86-64-posix
  configure "$@" -DCMAKE_TOOLCHAIN_FILE="$root/cmake/windows/mingw.cmake" --no-warn-unused-cli
}

command_windows() {
  local game games=("$@")
  (($# > 0)) || mapfile -t games < <(list_games)
  for game in "${games[@]}"; do
    if [[ ! -d $root/games/$game && ! -f $root/examples/$game.cpp ]]; then
      echo "dev: there is no game or example '$game'; see the folders games and examples" >&2
      exit 2
    fi
  done
  build_only reel_cli
  configure_windows build-windows Release -DREEL_BUILD_TESTS=OFF -DREEL_SHIP="$root/build-windows/dist" \
    -DREEL_PROGRAM="$root/build/bin/reel"
  compile build-windows "${games[@]/%/_ship}"
  mkdir -p "$root/build/windows"
  for game in "${games[@]}"; do cp "$root/build-windows/dist/$game-windows-x86_64.zip" "$root/build/windows/$game.zip"; done
  echo "dev: the zips are in build/windows"
}

prepare_wine() {
  local games
  mapfile -t games < <(list_games)
  export REEL_SOURCES=${REEL_SOURCES:-debian}
  need "${wine_packages[@]}"
  command_windows "${games[@]}"
  build_only "${games[@]}"
}

suite_windows() {
  prepare_wine
  /usr/bin/python3 -B "$root/tests/windows/test_zips.py" -v Quick
  "$root/tests/physics/portable/same_steps.sh" windows
}

suite_windows-all() {
  prepare_wine
  /usr/bin/python3 -B "$root/tests/windows/test_zips.py" -v
  need clang lld llvm
  configure_windows build-windows-dev Dev -DCMAKE_PROJECT_reel_INCLUDE="$root/tests/windows/quick_link.cmake"
  compile build-windows-dev tests
  /usr/bin/python3 -B "$root/tests/windows/test_development.py" -v
}
