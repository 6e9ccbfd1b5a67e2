# Building for the browser, and testing there.

add_command 'web [--serve]' 'Build build/web/GAME.zip for every game and example, and a gallery'
add_suite browser 'The games as wasm, in Chromium'
add_suite rooms 'A match of five minutes with every mishap, and one of four platforms through nginx'
add_suite ship-web 'Two new games shipped for the browser, which share one build of Reel'

build_web() {
  need "${library_packages[@]}" "${serve_packages[@]}" python3 esbuild
  need_emscripten
  local source programs=()
  for source in "$root"/games/*/CMakeLists.txt; do programs+=("$(basename "${source%/*}")"); done
  for source in "$root"/examples/*.cpp; do programs+=("$(basename "$source" .cpp)"); done
  # The desktop build packs the assets, and takes the gallery's pictures.
  [[ -f $root/build/CMakeCache.txt ]] || configure build Release -DREEL_BUILD_TESTS=OFF
  compile build reel_cli "${programs[@]}"
  configure build-web MinSizeRel -DREEL_PROGRAM="$root/build/bin/reel" -DREEL_WEB_OUTPUT="$root/build/web" \
    -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" --no-warn-unused-cli
  compile build-web
  python3 "$root/web/gallery.py" "$root/build/bin" "$root/build/web"
  echo "dev: the zips and the gallery are in build/web"
}

command_web() {
  if [[ $# -gt 0 && $* != --serve ]]; then
    echo "dev: web takes only --serve, not '$*'" >&2
    exit 2
  fi
  build_web
  if (($# > 0)); then exec python3 -u -m http.server --bind 127.0.0.1 --directory "$root/build/web" "${REEL_PORT:-8000}"; fi
}

# prepare_browser TARGET...
prepare_browser() {
  build_web
  compile build-web "$@"
  need chromium
  need_node_modules
}

suite_browser() {
  need fonts-dejavu-core fonts-noto-core libharfbuzz-bin
  prepare_browser probe_web late_web glyphs_web bitmap_glyphs_web
  node --test "$root"/tests/browser/*.test.js
}

suite_rooms() {
  need firefox-esr nginx-light openssl libnss3-tools
  prepare_browser bomber_web
  prepare_wine
  node --test "$root"/tests/browser/long/*.test.js
}

suite_ship-web() {
  need make
  need_emscripten
  build_only reel_cli
  "$root/tests/install/ship_web.sh" "$root/build"
}
