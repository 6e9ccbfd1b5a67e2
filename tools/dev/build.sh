# Building, playing, installing and measuring on the desktop.

add_command 'play [GAME] [FLAGS]' 'Build and play bomber, platformer, brawler, horde or an example'
add_command 'build [TARGET...]' 'Build every program, or the ones named, into build/bin'
add_command 'install [PREFIX]' 'Install the library and the reel command, by default in /usr/local'
add_command 'deb' 'Make build/reel_VERSION_ARCH.deb'
add_command 'bench [FLAGS]' 'Measure Reel beside its peers; with --web, in Chromium; with --relay, the relay'

# configure FOLDER TYPE [CMAKE FLAGS]
configure() {
  local generator=()
  [[ -f $root/$1/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$root/$1" "${generator[@]}" -DCMAKE_BUILD_TYPE="$2" --log-level=WARNING "${@:3}"
}

# compile FOLDER [TARGET...]
compile() { cmake --build "$root/$1" -j "$jobs" ${2:+--target "${@:2}"}; }

# The tests' packages are not needed to play or install, so a first build leaves the tests out.
build_only() {
  need "${library_packages[@]}"
  [[ -f $root/build/build.ninja || -f $root/build/Makefile ]] || configure build Release -DREEL_BUILD_TESTS=OFF
  compile build "$@"
}

# Configuring again finds a Boost that has only just come.
build_command() {
  need "${serve_packages[@]}"
  [[ ! -f $root/build/CMakeCache.txt ]] || cmake "$root/build" --log-level=WARNING >/dev/null
  build_only reel_cli
}

command_install() {
  local prefix=${1:-/usr/local} as_root=()
  need make
  build_command
  mkdir -p "$prefix" 2>/dev/null && [[ -w $prefix ]] || as_root=(sudo)
  "${as_root[@]}" cmake --install "$root/build" --prefix "$prefix" >/dev/null
  echo "Installed $prefix/bin/reel. Start a game with: reel new DIR"
}

command_deb() {
  need dpkg-dev
  build_command
  cpack --config "$root/build/CPackConfig.cmake" -B "$root/build"
}

command_play() {
  local game=bomber
  if [[ $# -gt 0 && $1 != -* ]]; then
    game=$1
    shift
  fi
  if [[ ! -d $root/games/$game && ! -f $root/examples/$game.cpp ]]; then
    echo "dev: there is no game or example '$game'; see the folders games and examples" >&2
    exit 2
  fi
  build_only "$game"
  exec "$root/build/bin/$game" "$@"
}

build() {
  need "${build_packages[@]}"
  configure build Release -DREEL_BUILD_TESTS=ON
  compile build "$@"
}

command_build() { build "$@"; }

command_bench() {
  if [[ ${1:-} == --web ]]; then
    prepare_browser sprites_web
    exec node "$root/bench/web/compare.js"
  fi
  if [[ ${1:-} == --relay ]]; then
    build reel_cli relay_load
    need_node_modules
    exec node "$root/bench/relay/compare.js" "${@:2}"
  fi
  if [[ ${1:-} == --compile ]]; then
    need "${build_packages[@]}" make
    build_only reel_cli
    "$root/bench/compile/compare.sh"
    exec "$root/bench/compile/edit.sh" "$root/build"
  fi
  build bench
  exec "$root/build/bin/bench" "$@"
}
